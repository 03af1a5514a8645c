"""A timeline as a table on the terminal."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from timex.cli.terminal import Styled, on_one_line, say
from timex.cli.timeline.rows import Row

_WIDEST_WHEN = len("2024-05-20 15:00 – 17:00")
_BASIS_WIDTH = len("inferred")
_NARROWEST_SENTENCE = 30
_ROWS_AT_A_TIME = 500


def show(rows: Sequence[Row]) -> None:
    """A terminal wraps each sentence in its column. A pipe gets one line for each row, which grep can find."""
    width = max([len("when"), *(min(len(row.when), _WIDEST_WHEN) for row in rows)])
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    say(Styled(f"{_lead('when', 'date is', width)}sentence (source)", bold=True))
    for first in range(0, len(rows), _ROWS_AT_A_TIME):
        lines = (("\n", *_line(row, width, columns)) for row in rows[first : first + _ROWS_AT_A_TIME])
        say(*islice(chain.from_iterable(lines), 1, None))


def _line(row: Row, width: int, columns: int | None) -> Iterable[str | Styled]:
    lead = _lead(row.when, "inferred" if row.inferred else "written", width)
    source = f" ({row.source}:{row.line})"
    if columns is None:
        return [lead + on_one_line(row.sentence + source)]
    before, words, after = on_one_line(row.sentence).partition(on_one_line(row.text))
    parts = Styled(before), Styled(words, "cyan"), Styled(after), Styled(on_one_line(source), "bright_black")
    indent = len(_lead("", "", width))
    return lead, *_wrapped(parts, len(lead), indent if columns - indent >= _NARROWEST_SENTENCE else 2, columns)


def _lead(when: str, basis: str, width: int) -> str:
    return f"{when:{width}}  {basis:{_BASIS_WIDTH}}  "


def _wrapped(parts: Sequence[Styled], used: int, indent: int, columns: int) -> Iterator[str | Styled]:
    """The parts from column `used` on, in lines that start at column `indent`. Chinese may break anywhere."""
    from rich.cells import get_character_cell_size

    new_line = "\n" + " " * indent
    if used > indent:
        yield new_line
    used = indent
    for part in parts:
        start = 0
        for position, size in enumerate(map(get_character_cell_size, part.text)):
            if used + size > columns:
                yield from (part._replace(text=part.text[start:position]), new_line)
                start, used = position, indent
            used += size
        yield part._replace(text=part.text[start:])
