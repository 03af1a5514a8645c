"""A timeline as a table on the terminal."""

import shutil
import sys
from collections.abc import Iterator, Sequence

from timex.cli.terminal import Styled, on_one_line, say
from timex.cli.timeline.rows import Row

_WIDEST_WHEN = len("2024-05-20 15:00 – 17:00")
_BASIS_WIDTH = len("inferred")
_NARROWEST_SENTENCE = 30


def show(rows: Sequence[Row]) -> None:
    """A terminal wraps each sentence in its column. A pipe gets one line for each row, which grep can find."""
    width = max([len("when"), *(min(len(row.when), _WIDEST_WHEN) for row in rows)])
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    say(Styled(f"{_lead('when', 'date is', width)}sentence (source)", bold=True))
    indent = len(_lead("", "", width))
    for row in rows:
        lead = _lead(row.when, "inferred" if row.inferred else "written", width)
        sentence, source = on_one_line(row.sentence), on_one_line(f" ({row.source}:{row.line})")
        if columns is None:
            say(lead + sentence + source)
        else:
            before, words, after = sentence.partition(on_one_line(row.text))
            parts = Styled(before), Styled(words, "cyan"), Styled(after), Styled(source, "bright_black")
            say(lead, *_wrapped(parts, len(lead), indent if columns - indent >= _NARROWEST_SENTENCE else 2, columns))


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
