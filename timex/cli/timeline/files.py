"""A timeline as a file."""

from collections.abc import Iterable, Iterator, Sequence

from timex.cli.tagged import Tagged
from timex.cli.timeline.rows import Row
from timex.cli.writers import Writer
from timex.cli.writers.records import JsonLines, as_json
from timex.cli.writers.table import BYTE_ORDER_MARK, Csv, cell

_ROWS_AT_A_TIME = 1000


def listed(writer: Csv | JsonLines, rows: Sequence[Row]) -> Iterator[bytes]:
    yield _encoded(BYTE_ORDER_MARK + writer.joined([Row._fields]) if isinstance(writer, Csv) else writer.head)
    for first in range(0, len(rows), _ROWS_AT_A_TIME):
        some = rows[first : first + _ROWS_AT_A_TIME]
        text = writer.joined(map(_cells, some)) if isinstance(writer, Csv) else writer.joined(map(_object, some))
        yield writer.in_order(_encoded(text))
    yield _encoded(writer.tail)


def page(writer: Writer, documents: Iterable[Tagged]) -> Iterator[bytes]:
    yield _encoded(writer.head)
    for document in documents:
        yield _encoded(writer.render_document(document))
    yield _encoded(writer.tail)


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _object(row: Row) -> str:
    start, end = (side and side.isoformat() for side in (row.start, row.end))
    return as_json(row._asdict() | {"start": start, "end": end, "id": row.id or None})


def _cells(row: Row) -> tuple[object, ...]:
    start, end = (side and cell(side.isoformat(" ")) for side in (row.start, row.end))
    words = cell(row.text), cell(row.sentence)
    place = cell(row.source), row.line, cell(row.id)
    basis = row.value, row.anchor, row.anchor_value, " ".join(row.assumed)
    return row.when, start, end, "true" if row.inferred else "false", *words, *place, *basis
