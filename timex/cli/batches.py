"""The parts that readers cut a file into, and the batches in which parts are tagged.

Parsing a part into records is left to whichever process tags it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from timex.cli.columns import TEXT_NAMES, Columns
from timex.corpus.jsonl import parse_record
from timex.dates import Reference
from timex.errors import InputError
from timex.tagger import Default

BATCH_CHARACTERS = 2**17
PAUSE = None
"""In any stream of input, this says that a pipe has gone quiet, so what has come must be answered now."""
_PART_OVERHEAD = 64


class Record(NamedTuple):
    line: int
    text: str
    ref: Reference | Default
    """`Default.NOW` where the record has none of its own."""
    fields: dict[str, Any] | None = None
    """All that a JSON record or a table's row holds."""
    as_written: str | None = None
    """The JSON that `fields` was read from."""


@dataclass
class TextPart:
    """Whole lines of a document: all of it, unless it is long or comes slowly."""

    source: str
    file_name: str
    written: date | None
    """The date in the file's metadata."""
    first_line: int
    block: str
    opening: str
    lead_in: str
    """The document's first lines and those just before the block, from which a process can guess its context."""

    @property
    def size(self) -> int:
        return len(self.block)

    def records(self) -> Iterator[Record]:
        yield Record(self.first_line, self.block, self.written or Default.NOW)


@dataclass
class JsonPart:
    source: str
    columns: Columns
    objects: list[tuple[int, str]]
    """Each as written, after its line number."""

    @property
    def size(self) -> int:
        return sum(len(written) for _, written in self.objects)

    def records(self) -> Iterator[Record]:
        for number, written in self.objects:
            try:
                fields = parse_record(written)
                keys = self.columns.among(fields)
                text, ref = self._text(fields, keys.text), self.columns.date_of(fields, keys)
            except ValueError as error:
                raise InputError.at(self.source, number, str(error)) from error
            yield Record(number, text, ref, fields, written)

    def _text(self, fields: dict[str, Any], key: str | None) -> str:
        text = fields[key] if key else 0
        if isinstance(text, str):
            return text
        if text is None or text != text:  # NaN is an empty cell
            return ""
        key = key or self.columns.text or TEXT_NAMES[0]
        raise ValueError(f'"{key}" must be a string or null; name another key with --text-column')


@dataclass
class TablePart:
    source: str
    columns: Columns
    header: list[str]
    rows: list[tuple[int, list[str]]]
    size: int

    def records(self) -> Iterator[Record]:
        keys, width = self.columns.among(self.header), len(self.header)
        assert keys.text
        for number, row in self.rows:
            row += [""] * (width - len(row))
            fields = dict(zip(self.header, row, strict=False))
            fields.pop("", None)
            try:
                if any(row[width:]):
                    raise ValueError(
                        f"{len(row)} cells under {width} headings; quote any cell that holds the delimiter"
                    )
                ref = self.columns.date_of(fields, keys)
            except ValueError as error:
                raise InputError.at(self.source, number, str(error)) from error
            yield Record(number, fields[keys.text], ref, fields)


Part = TextPart | JsonPart | TablePart
Batch = list[Part]


def continuation(part: Part) -> TextPart | None:
    """The part, if it goes on with a document and so needs the context that the part before leaves."""
    return part if isinstance(part, TextPart) and part.first_line > 1 else None


def batches(parts: Iterable[Part | None]) -> Iterator[Batch | None]:
    """Small files share a batch. A continuation can only be a batch's first part."""
    batch: Batch = []
    size = 0
    try:
        for part in parts:
            if batch and (part is None or continuation(part) or size >= BATCH_CHARACTERS):
                yield batch
                batch, size = [], 0
            if part is None:
                yield PAUSE
            else:
                batch.append(part)
                size += part.size + _PART_OVERHEAD
    except InputError:
        if batch:  # what was read before the fault still comes out
            yield batch
        raise
    if batch:
        yield batch
