"""The text as one self-contained page."""

import html
from functools import lru_cache
from pathlib import Path

from timex import Timex
from timex.cli.terminal import visible
from timex.cli.writers.base import MarkupWriter
from timex.corpus import markup


def _html_text(text: str, *, quote: bool = False) -> str:
    return visible(html.escape(text, quote=quote))


@lru_cache(maxsize=4096)
def _meaning_attributes(kind: str, *details: str | None) -> str:
    meaning = " ".join([kind, *filter(None, details)])
    return f'class="{kind}" tabindex="0" data-value="{_html_text(meaning, quote=True)}"'


def _mark(timex: Timex) -> str:
    attributes = _meaning_attributes(timex.type, timex.value, timex.mod, timex.reason)
    if timex.interval and timex.value != "PRESENT_REF":
        start, end = timex.interval[0].isoformat(), timex.interval[1].isoformat()
        attributes += f' data-from="{start[: markup.WALL_CLOCK]}" data-to="{end[: markup.WALL_CLOCK]}"'
    if note := timex.recurrence.rule if timex.recurrence else timex.range and f"in {timex.range.text}":
        attributes += f' data-note="{_html_text(note, quote=True)}"'
    return f"<mark {attributes}>{_html_text(timex.text)}</mark>"


class Page(MarkupWriter):
    def __init__(self, *, is_single: bool, on_screen: bool) -> None:
        super().__init__(is_single=is_single, on_screen=on_screen)
        self.head, self.tail = (
            Path(__file__).with_name("page.html").read_text(encoding="utf-8").split("<!-- documents -->")
        )

    def document(self, name: str, ref: str | None) -> tuple[str, str]:
        return f"<article><h2>{_html_text(name)} <small>{ref or 'date unknown'}</small></h2><p>", "</p></article>\n"

    def text(self, text: str, found: list[Timex]) -> str:
        return markup.inline(text, found, _mark, _html_text)
