"""The text with TIMEX2 or TimeML tags in it."""

import sys
from itertools import count

import click

from timex import Timex
from timex.cli.terminal import TYPE_COLOURS, takes_colour
from timex.cli.writers.base import MarkupWriter
from timex.corpus import markup


class Timex2(MarkupWriter):
    _tag = staticmethod(markup.timex2)

    def __init__(self, *, is_single: bool, on_screen: bool) -> None:
        super().__init__(is_single=is_single, on_screen=on_screen)
        self._colour = on_screen and takes_colour(sys.stdout)
        if not is_single:
            self.head, self.tail = "<DOCS>\n", "</DOCS>\n"

    def document(self, name: str, ref: str | None) -> tuple[str, str]:
        return markup.timex2_document(name, ref)

    def text(self, text: str, found: list[Timex]) -> str:
        return markup.inline(text, found, self._coloured_tag if self._colour else self._tag)

    def _coloured_tag(self, timex: Timex) -> str:
        return click.style(self._tag(timex), fg=TYPE_COLOURS[timex.type])


class TimeML(Timex2):
    _tag = staticmethod(markup.timex3)
    _numbered = 0

    def document(self, name: str, ref: str | None) -> tuple[str, str]:
        return markup.timeml_document(name, ref)

    def in_order(self, rendered: bytes) -> bytes:
        first, *others = rendered.split(markup.NEXT_ID.encode())
        numbers, self._numbered = count(self._numbered + 1), self._numbered + len(others)
        return b"".join([first, *(b"%d%b" % numbered for numbered in zip(numbers, others, strict=False))])
