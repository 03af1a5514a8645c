"""Cuts each kind of input into batches, and a batch into records. Parsing is left to whichever process tags it."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any, NamedTuple

from timex.cli.sources import Columns, Source
from timex.corpus.jsonl import parse_record, parse_ref
from timex.dates import AmbiguousDate, Reference, read_date
from timex.errors import InputError
from timex.folding import fold
from timex.tagger import Default

Blocks = Iterable[tuple[int, str]]

TEXT_COLUMNS = ("text", "content", "文本", "内容", "正文")
DATE_COLUMNS = ("ref", "date", "日期")
_DELIMITERS = ",\t;|"
_HEADER_SEARCH_LINES = 30
_BATCH_CHARACTERS = 2**17
_LARGEST_CELL = 2**24
_LEAD_IN = 4000


class Record(NamedTuple):
    line: int
    text: str
    ref: Reference | Default
    """`Default.NOW` where the record has none of its own."""
    fields: dict[str, Any] | None = None
    """All that a JSON Lines record or a table's row holds."""
    as_written: str | None = None
    """The JSON that `fields` was read from."""


@lru_cache(maxsize=1024)
def _date_in_cell(cell: str, month_first: bool | None) -> Reference:
    try:
        return read_date(cell.strip(), month_first=month_first) if cell.strip() else None
    except AmbiguousDate as error:
        raise ValueError(f"{error}, or give --date-order") from error


@dataclass
class TextBatch:
    source: Source
    first_line: int
    block: str
    lead_in: str
    """The lines just before, from which a process can work out what this block may refer back to."""

    def records(self) -> Iterator[Record]:
        yield Record(self.first_line, self.block, Default.NOW)


@dataclass
class JsonBatch:
    source: Source
    first_line: int
    block: str
    columns: Columns

    def records(self) -> Iterator[Record]:
        text_key, date_key = self.columns.text or "text", self.columns.date or "ref"
        for number, line in enumerate(self.block.split("\n"), self.first_line):
            if not line or line.isspace():
                continue
            try:
                fields = parse_record(line)
                text = fields.get(text_key, 0)
                if not isinstance(text, str) and text is not None and text == text:  # NaN is an empty cell
                    raise ValueError(f'"{text_key}" must be a string or null; name another key with --text-column')
                ref = self._ref(fields[date_key]) if date_key in fields else Default.NOW
            except ValueError as error:
                raise InputError.at(self.source.name, number, str(error)) from error
            yield Record(number, text if isinstance(text, str) else "", ref, fields, line)

    def _ref(self, written: object) -> Reference:
        return _date_in_cell(written, self.columns.month_first) if isinstance(written, str) else parse_ref(written)


@dataclass
class TableBatch:
    source: Source
    header: list[str]
    text_column: int
    date_column: int | None
    month_first: bool | None
    rows: list[tuple[int, list[str]]]

    def records(self) -> Iterator[Record]:
        width = len(self.header)
        for number, row in self.rows:
            row += [""] * (width - len(row))
            try:
                if any(row[width:]):
                    raise ValueError(
                        f"{len(row)} cells under {width} headings; quote any cell that holds the delimiter"
                    )
                column = self.date_column
                ref = Default.NOW if column is None else _date_in_cell(row[column], self.month_first)
            except ValueError as error:
                raise InputError.at(self.source.name, number, str(error)) from error
            fields = dict(zip(self.header, row, strict=False))
            fields.pop("", None)
            yield Record(number, row[self.text_column], ref, fields)


Batch = TextBatch | JsonBatch | TableBatch


def batches(source: Source, blocks: Blocks, columns: Columns) -> Iterator[Batch]:
    if source.kind == "csv":
        yield from _table_batches(source, blocks, columns)
    elif source.kind == "jsonl":
        yield from (JsonBatch(source, line, block, columns) for line, block in blocks)
    else:
        lead_in = ""
        for line, block in blocks:
            yield TextBatch(source, line, block, lead_in)
            lead_in = (lead_in + block)[-_LEAD_IN:].partition("\n")[2]


def _column(header: list[str], wanted: str | None, usual: tuple[str, ...]) -> int | None:
    names = [fold(name).strip() for name in header]
    return next((names.index(name) for name in ([fold(wanted).strip()] if wanted else usual) if name in names), None)


def _find_header(source: Source, lines: list[str], columns: Columns) -> tuple[int, str, list[str], int]:
    """The header is the first line that names the text column, and the delimiter is the one that sets it apart."""
    for number, line in enumerate(line[:_LARGEST_CELL] for line in lines):
        for delimiter in "\t" * (source.path.suffix.lower() == ".tsv") + _DELIMITERS:
            header = [name.strip() for name in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
            if (text_column := _column(header, columns.text, TEXT_COLUMNS)) is not None:
                return number, delimiter, header, text_column
    wanted = columns.text or " or ".join(TEXT_COLUMNS)
    cause = f"no column is headed {wanted}; name one with --text-column. The file starts {lines[0].strip()[:80]!r}"
    raise InputError.at(source.name, 1, cause)


def _table_batches(source: Source, blocks: Blocks, columns: Columns) -> Iterator[TableBatch]:
    csv.field_size_limit(_LARGEST_CELL)
    lines = (line for _, block in blocks for line in io.StringIO(block, newline="\n"))
    opening = list(islice(lines, _HEADER_SEARCH_LINES))
    if not "".join(opening).strip():
        return
    above, delimiter, header, text_column = _find_header(source, opening, columns)
    date_column = _column(header, columns.date, DATE_COLUMNS)
    if columns.date and date_column is None:
        raise InputError.at(
            source.name, above + 1, f"no column is headed {columns.date}; there are {', '.join(header)}"
        )
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise InputError.at(source.name, above + 1, f"more than one column is headed {repeated[0]}")

    is_padded = f"{delimiter} " in opening[above]
    reader = csv.reader(
        chain(opening[above + 1 :], lines), delimiter=delimiter, skipinitialspace=is_padded, strict=True
    )
    batch_of = partial(TableBatch, source, header, text_column, date_column, columns.month_first)
    rows: list[tuple[int, list[str]]] = []
    size, number = 0, above + 2
    try:
        for row in reader:
            if (cells := "".join(row)).strip():
                rows.append((number, row))
                size += len(cells) + len(row)
            number = above + 2 + reader.line_num
            if size > _BATCH_CHARACTERS:
                yield batch_of(rows)
                rows, size = [], 0
    except csv.Error as error:
        yield batch_of(rows)
        raise InputError.at(source.name, number, f"malformed row: {error}; check its quotation marks") from error
    yield batch_of(rows)
