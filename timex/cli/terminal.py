"""Tables, colour and progress. rich loads only when one of them is shown."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TextIO

import click

TYPE_COLOURS = {"DATE": "cyan", "TIME": "green", "DURATION": "yellow", "SET": "magenta"}
_LONG_RUN_BYTES = 2 * 2**20
_WIDEST_COLUMN = 44
_ERASE_LINE = "\r\x1b[K"
_CONTROLS = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")
"""What a terminal would obey and not show, including the characters that reverse the text after them."""


class Styled(NamedTuple):
    """A part of a line that `say` sets off. Styles travel beside the text, because no escape in a text is obeyed."""

    text: str
    colour: str | None = None
    bold: bool = False


def visible(text: str) -> str:
    """Control characters spelled as JSON spells them, such as \\u001b. Tabs and line ends stay."""
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def takes_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def _shown(part: str | Styled, *, in_colour: bool) -> str:
    if isinstance(part, str):
        return visible(part)
    return click.style(visible(part.text), fg=part.colour, bold=part.bold) if in_colour else visible(part.text)


def say(*parts: str | Styled, err: bool = False) -> None:
    """Print a line as UTF-8 whatever the locale, with colour only on a terminal."""
    stream = sys.stderr if err else sys.stdout
    in_colour = takes_colour(stream)
    line = "".join(_shown(part, in_colour=in_colour) for part in parts)
    if err and stream.isatty():  # a progress bar may be standing there
        line = _ERASE_LINE + line
    click.echo(line.encode(errors="backslashreplace"), err=err)


def on_one_line(text: str) -> str:
    """A text as a table's cell shows it."""
    return visible(text).replace("\t", " ").replace("\r", "").replace("\n", "\\n")


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns aligned by their width on screen, numbers to the right. An overlong cell is never cut."""
    from rich.cells import cell_len

    table = [list(headings), *([on_one_line(str(cell)) for cell in row] for row in rows)]
    columns = list(zip(*table, strict=True))
    widths = [min(_WIDEST_COLUMN, max(map(cell_len, column))) for column in columns]
    numeric = [
        all(cell.lstrip("+-").replace(".", "").isdigit() or not cell for cell in column[1:]) for column in columns
    ]
    for number, row in enumerate(table):
        pads = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        line = "  ".join(
            pad + cell if right else cell + pad for cell, pad, right in zip(row, pads, numeric, strict=True)
        )
        say(Styled(line.rstrip(), bold=True) if number == 0 else line.rstrip())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


@contextmanager
def progress(total_bytes: int, *, wanted: bool) -> Iterator[Callable[[int], None]]:
    """A bar on stderr for a long run on a terminal. Yields the function that advances it."""
    if not wanted or total_bytes < _LONG_RUN_BYTES or not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, auto_refresh=False) as bar:
        task = bar.add_task("Tagging", total=total_bytes)
        yield lambda done: bar.update(task, advance=done, refresh=True)
