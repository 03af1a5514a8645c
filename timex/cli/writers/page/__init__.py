"""The text, a list of its dates and a timeline as one self-contained page. Its script reads all from the markup."""

import html
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from timex import Timex
from timex.cli.terminal import visible
from timex.cli.writers.base import MarkupWriter
from timex.timeline.dated import Sentence, dated_sentences
from timex.timeline.entries import Entry

_SCRIPTS = ("axis.js", "chart.js", "list.js", "page.js")
_PARAGRAPH_CHARACTERS = 2000
"""A browser lays out only the paragraphs in view, so a long text is cut into many, at a line's end if it has any."""
_ANCHORS = {
    "reference": "the document's date",
    "document": "the document's date",
    "mention": "an earlier date",
    "range": "the other end of its range",
}


class Page(MarkupWriter):
    def __init__(self, *, is_single: bool, on_screen: bool) -> None:
        super().__init__(is_single=is_single, on_screen=on_screen)
        page = _part("page.html").replace("/* style */", _part("page.css"))
        page = page.replace("/* script */", "\n".join(map(_part, _SCRIPTS)))
        self.head, self.tail = page.split("<!-- documents -->")

    def document(self, name: str, ref: str | None) -> tuple[str, str]:
        return f"<article><h2>{_escaped(name)} <small>{ref or ''}</small></h2>", "</article>\n"

    def text(self, text: str, found: list[Timex]) -> str:
        pieces, paragraph_start = ["<p>"], 0
        marker = _Marker(text, found)
        for sentence in dated_sentences(text, found):
            length = sentence.start - paragraph_start
            if length > _PARAGRAPH_CHARACTERS * (1 if text[sentence.start - 1] == "\n" else 4):
                pieces.append("</p><p>")
                paragraph_start = sentence.start
            pieces += _sentence(sentence, marker)
        return "".join([*pieces, "</p>"]) if text else ""


def _part(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _escaped(text: str) -> str:
    return visible(html.escape(text))


class _Marker:
    """Hands out a text piece by piece, with its expressions marked."""

    def __init__(self, text: str, found: list[Timex]) -> None:
        self._text, self._waiting, self._reached = text, found[::-1], 0

    def up_to(self, end: int) -> str:
        marked = ""
        while self._waiting and self._waiting[-1].end <= end:
            timex = self._waiting.pop()
            marked += _escaped(self._text[self._reached : timex.start]) + _mark(timex)
            self._reached = timex.end
        start, self._reached = self._reached, end
        return marked + _escaped(self._text[start:end]) if start < end else marked


def _sentence(sentence: Sentence, marker: _Marker) -> Iterable[str]:
    if not sentence.entries:
        return [marker.up_to(sentence.end)]
    pieces = ["<span>"]
    for entry in sentence.entries:
        pieces += marker.up_to(entry.start), f"<span {_entry_attributes(entry)}>", marker.up_to(entry.end), "</span>"
    return [*pieces, marker.up_to(sentence.end), "</span>"]


def _entry_attributes(entry: Entry) -> str:
    start, end = entry.stretch
    attributes = f'data-when="{entry.when}"'
    if start:
        attributes += f' data-start="{start.isoformat()}"'
    if end:
        attributes += f' data-end="{end.isoformat()}"'
    if cause := entry.inferred_by:
        attributes += f' data-inferred="{_why_inferred(cause.anchor, cause.anchor_value, cause.assumed)}"'
    return attributes


@lru_cache(maxsize=4096)
def _why_inferred(anchor: str | None, anchor_value: str | None, assumed: tuple[str, ...]) -> str:
    counted = f"counted from {_ANCHORS[anchor]}, {anchor_value}" if anchor in _ANCHORS else None
    guessed = f"assumed: {', '.join(assumed)}" if assumed else None
    return _escaped("; ".join(filter(None, [counted, guessed])))


@lru_cache(maxsize=4096)
def _meaning_attributes(kind: str, *details: str | None) -> str:
    meaning = " ".join([kind, *filter(None, details)])
    return f'class="{kind}" tabindex="0" data-value="{_escaped(meaning)}"'


def _mark(timex: Timex) -> str:
    attributes = _meaning_attributes(timex.type, timex.value, timex.mod, timex.reason)
    if timex.recurrence and (rule := timex.recurrence.rule):
        attributes += f' data-rule="{rule}"'
    return f"<mark {attributes}>{_escaped(timex.text)}</mark>"
