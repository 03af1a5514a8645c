"""Tables, colour and progress. rich loads only when one of them is shown."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

import click

from timex.corpus.document import Corpus

TYPE_COLOURS = {"DATE": "cyan", "TIME": "green", "DURATION": "yellow", "SET": "magenta"}
_LONG_RUN_BYTES = 2 * 2**20
_WIDEST_COLUMN = 44
_ERASE_LINE = "\r\x1b[K"


def takes_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def say(line: str = "", *, err: bool = False) -> None:
    """Print as UTF-8 whatever the locale, with colour only on a terminal."""
    stream = sys.stderr if err else sys.stdout
    line = line if takes_colour(stream) else click.unstyle(line)
    if err and stream.isatty():  # a progress bar may be standing there
        line = _ERASE_LINE + line
    click.echo(line.encode(errors="backslashreplace"), err=err)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns aligned by their width on screen, numbers to the right. An overlong cell is never cut."""
    from rich.cells import cell_len

    table = [list(headings), *([str(cell) for cell in row] for row in rows)]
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
        say(click.style(line.rstrip(), bold=True) if number == 0 else line.rstrip())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def report_reading(corpus: Corpus, *, err: bool = False) -> None:
    say(f"Read {counted(corpus.expressions, 'expression')} in {counted(len(corpus.documents), 'document')}.", err=err)
    for note, count in corpus.notes.items():
        say(f"  {note[0].upper()}{note[1:]}: {count:,}", err=err)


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
