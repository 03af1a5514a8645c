"""What delimited files and workbooks share: a header somewhere near the top, and rows under it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from timex.cli.batches import BATCH_CHARACTERS, PAUSE, TablePart
from timex.cli.columns import TEXT_NAMES, Columns
from timex.errors import InputError

Row = tuple[int, list[str]]
"""The number of its first line, and its cells."""

HEADER_SEARCH_LINES = 30
_LIKE_DATA = re.compile(r"^[\d\s./:-]+$|\d{4}|[，。！？]")


def find_header(candidates: Sequence[list[str]], columns: Columns) -> int | None:
    """The first that names the text column, unless that is a title and a fuller row of headings follows."""
    headings = [[cell.strip() for cell in cells if cell.strip()] for cells in candidates]
    naming = [place for place, names in enumerate(headings) if columns.among(names).text]
    if not naming:
        return None

    def merit(place: int) -> tuple[bool, int]:
        keys = columns.among(headings[place])
        return bool(keys.date or keys.vague_dates), len(headings[place])

    first, *others = naming
    return max([first, *(place for place in others if not any(map(_LIKE_DATA.search, headings[place])))], key=merit)


def no_header(columns: Columns) -> str:
    return f"no column is headed {columns.text or ' or '.join(TEXT_NAMES)}; name one with --text-column"


def table_parts(
    source: str, header_row: Row, rows: Iterable[Row | None], columns: Columns
) -> Iterator[TablePart | None]:
    line, header = header_row[0], [name.strip() for name in header_row[1]]
    if columns.wants_date and not columns.among(header).date:
        raise InputError.at(source, line, f"no column is headed {columns.date}; there are {', '.join(header)}")
    if len(set(names := list(filter(None, header)))) < len(names):
        repeated, _ = Counter(names).most_common(1)[0]
        raise InputError.at(source, line, f"more than one column is headed {repeated}")

    part = TablePart(source, columns, header, [], 0)
    try:
        for row in rows:
            if row and (cells := "".join(row[1])).strip():
                part.rows.append(row)
                part.size += len(cells) + len(row[1])
            if row is None or part.size > BATCH_CHARACTERS:
                yield part
                part = TablePart(source, columns, header, [], 0)
            if row is None:
                yield PAUSE
    except InputError:
        yield part
        raise
    yield part
