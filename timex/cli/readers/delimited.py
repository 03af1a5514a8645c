"""Reads CSV and TSV."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from itertools import product

from timex.cli.batches import PAUSE, TablePart
from timex.cli.columns import Columns
from timex.cli.readers.streams import Blocks
from timex.cli.readers.tables import HEADER_SEARCH_LINES, Row, find_header, no_header, table_parts
from timex.errors import InputError

_DELIMITERS = ",\t;|"
_LARGEST_CELL = 2**24
_LONGEST_HEADER = 2**16


class _Lines:
    """Lines to feed a CSV reader, which can be looked at first and put back."""

    def __init__(self, blocks: Blocks) -> None:
        self._blocks = blocks
        self.waiting = deque[str]()
        self.taken: list[str] = []
        self.is_paused = self.has_ended = False

    def read_more(self) -> None:
        try:
            block = next(self._blocks)
        except StopIteration:
            self.has_ended = True
        else:
            self.is_paused = block is None
            self.waiting.extend(io.StringIO(block, newline="\n"))

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        while not self.waiting:
            if self.has_ended:
                raise StopIteration
            self.read_more()
        self.taken.append(self.waiting.popleft())
        return self.taken[-1]

    def keep_first_taken(self) -> None:
        self.waiting.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]


def _header(lines: list[str], delimiters: str, columns: Columns) -> tuple[int, str, list[str]] | None:
    """Its place among the lines, the delimiter that sets the text column apart, and its cells."""
    places = list(product(range(min(len(lines), HEADER_SEARCH_LINES)), delimiters))
    readings = [
        next(csv.reader([lines[place][:_LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True), [])
        for place, delimiter in places
    ]
    found = find_header(readings, columns)
    return None if found is None else (*places[found], readings[found])


def has_tabbed_header(text: str, columns: Columns) -> bool:
    """A lone heading does not count, because a document may have a line that says only 正文."""
    found = _header(text.split("\n", HEADER_SEARCH_LINES), "\t", columns)
    return found is not None and (len(list(filter(str.strip, found[2]))) > 1 or bool(columns.text))


def delimited_parts(source: str, blocks: Blocks, columns: Columns, *, is_tsv: bool) -> Iterator[TablePart | None]:
    csv.field_size_limit(_LARGEST_CELL)
    lines, delimiters = _Lines(blocks), "\t" * is_tsv + _DELIMITERS
    while len(lines.waiting) < HEADER_SEARCH_LINES and not lines.has_ended:
        lines.read_more()
        if lines.is_paused and _header(list(lines.waiting), delimiters, columns):
            break
    opening = list(lines.waiting)
    if lines.has_ended and not "".join(opening).strip():
        return
    if not (found := _header(opening, delimiters, columns)):
        raise InputError.at(source, 1, f"{no_header(columns)}. The file starts {opening[0].strip()[:80]!r}")
    above, delimiter, header = found
    for _ in range(above + 1):
        next(lines)
    rows = _rows(source, lines, above + 2, delimiter, len(header), is_padded=f"{delimiter} " in opening[above])
    yield from table_parts(source, (above + 1, header), rows, columns)


def _rows(
    source: str, lines: _Lines, number: int, delimiter: str, width: int, *, is_padded: bool
) -> Iterator[Row | None]:
    """Some programs quote TSV as CSV is quoted, and to others a quotation mark is only text."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=is_padded, strict=True)
    while lines.waiting or not lines.has_ended:
        if not lines.waiting:
            if lines.is_paused:
                yield PAUSE
            lines.read_more()
            continue
        lines.taken.clear()
        try:
            cells = next(reader)
        except csv.Error as error:
            if delimiter != "\t":
                raise InputError.at(source, number, f"malformed row: {error}; check its quotation marks") from error
            cells = []
        if delimiter == "\t" and (not cells or _are_whole_rows(lines.taken, width)):
            lines.keep_first_taken()
            cells = lines.taken[0].removesuffix("\n").split("\t")
        yield number, cells
        number += len(lines.taken)


def _are_whole_rows(lines: list[str], width: int) -> bool:
    """Whether what was read as one row, by a quotation mark that opens a cell, is several."""
    return len(lines) > 1 and width > 1 and all(line.count("\t") == width - 1 for line in lines if line.strip())
