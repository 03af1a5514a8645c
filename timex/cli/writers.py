"""The output formats. Each renders a batch by itself, so that any process can do it."""

import csv
import html
import io
import json
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

import click
import orjson

from timex.cli.batches import Record
from timex.cli.terminal import TYPE_COLOURS
from timex.corpus import markup
from timex.dates import Reference
from timex.tagger import Default
from timex.values.result import Timex

_CONTEXT = 15
_FORMULA_STARTS = frozenset("=+-@＝＋－＠")


Tagged = tuple[Record, str | None, list[Timex]]
"""A record, its reference time as written, and its expressions."""


_iso_without_zone = lru_cache(maxsize=4096)(datetime.isoformat)


def _iso(moment: datetime, separator: str) -> str:
    """Aware times are not cached, because one instant in two zones would be one key."""
    return moment.isoformat(separator) if moment.tzinfo else _iso_without_zone(moment, separator)


def _id_of(record: Record) -> str:
    name = record.fields.get("id") if record.fields else None
    return "" if name is None else str(name)


class Writer:
    """A plain text file is one document, whose lines are its records. Any other record is a document of its own."""

    head = tail = ""

    def document(self, name: str, ref: str | None) -> tuple[str, str]:
        """What stands before and after a document's text."""
        return "", ""

    def text(self, text: str, found: list[Timex]) -> str:
        raise NotImplementedError

    def render(self, source: str, batch: Iterable[Tagged]) -> str:
        pieces: list[str] = []
        for record, ref, found in batch:
            if record.fields is None:
                pieces.append(self.text(record.text, found))
            else:
                before, after = self.document(_id_of(record) or f"{source}:{record.line}", ref)
                pieces += before, self.text(record.text, found), after
        return "".join(pieces)

    def in_order(self, rendered: bytes) -> bytes:
        """Any last touch that depends on what came before."""
        return rendered


class Timex2(Writer):
    _tag = staticmethod(markup.timex2)

    def __init__(self, *, is_single: bool, colour: bool) -> None:
        self._colour = colour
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


def _json_line(fields: dict[str, Any]) -> str:
    try:
        return orjson.dumps(fields, option=orjson.OPT_APPEND_NEWLINE).decode()
    except orjson.JSONEncodeError:  # it is ten times as fast, but refuses lone surrogates and very large integers
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n"


class JsonLines(Writer):
    def render(self, source: str, batch: Iterable[Tagged]) -> str:
        lines = []
        for (line, text, own_ref, fields, _), ref, found in batch:
            if fields is None:
                if text.isspace():
                    continue
                fields = {"source": source, "line": line, "text": text.removesuffix("\n"), "ref": ref}
            # So that the output is a corpus whatever the columns were called.
            fields.setdefault("text", text)
            if own_ref is not Default.NOW:
                fields.setdefault("ref", ref)
            fields["spans"] = [timex.to_dict() for timex in found]
            lines.append(_json_line(fields))
        return "".join(lines)


def _cell(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    return f"'{text}" if text.lstrip()[:1] in _FORMULA_STARTS or text[:1] in ("\t", "\r") else text


class Csv(Writer):
    # The byte-order mark is what tells Excel that the file is UTF-8.
    head = (
        "\ufeffsource,line,id,start,end,text,type,value,mod,"
        "interval_start,interval_end,range_start,range_end,rule,reason,context\r\n"
    )

    def render(self, source: str, batch: Iterable[Tagged]) -> str:
        output, source = io.StringIO(), _cell(source)
        rows = csv.writer(output)
        for record, _, found in batch:
            if found:
                place = source, record.line, _cell(_id_of(record))
                rows.writerows([place + _cells(timex, record.text) for timex in found])
        return output.getvalue()


def _cells(timex: Timex, text: str) -> tuple[object, ...]:
    start, end, bounds = timex.start, timex.end, timex.range
    interval = (_iso(timex.interval[0], " "), _iso(timex.interval[1], " ")) if timex.interval else (None, None)
    meaning = timex.type, timex.value, timex.mod, *interval
    extras = bounds and bounds.start, bounds and bounds.end, timex.recurrence and timex.recurrence.rule
    context = text[max(0, start - _CONTEXT) : end + _CONTEXT].replace("\n", " ").strip()
    return start, end, _cell(timex.text), *meaning, *extras, timex.reason and _cell(timex.reason), _cell(context)


def _html_text(text: str, *, quote: bool = False) -> str:
    return html.escape(text, quote=quote).replace("\0", "␀")


@lru_cache(maxsize=4096)
def _meaning_attributes(kind: str, *details: str | None) -> str:
    meaning = " ".join([kind, *filter(None, details)])
    return f'class="{kind}" tabindex="0" data-value="{_html_text(meaning, quote=True)}"'


def _mark(timex: Timex) -> str:
    attributes = _meaning_attributes(timex.type, timex.value, timex.mod, timex.reason)
    if timex.interval and timex.value != "PRESENT_REF":
        start, end = _iso(timex.interval[0], "T"), _iso(timex.interval[1], "T")
        attributes += f' data-from="{start[: markup.WALL_CLOCK]}" data-to="{end[: markup.WALL_CLOCK]}"'
    if note := timex.recurrence.rule if timex.recurrence else timex.range and f"in {timex.range.text}":
        attributes += f' data-note="{_html_text(note, quote=True)}"'
    return f"<mark {attributes}>{_html_text(timex.text)}</mark>"


class Html(Writer):
    def __init__(self) -> None:
        self.head, self.tail = (
            Path(__file__).with_name("page.html").read_text(encoding="utf-8").split("<!-- documents -->")
        )

    def document(self, name: str, ref: str | None) -> tuple[str, str]:
        return f"<article><h2>{_html_text(name)} <small>{ref or 'date unknown'}</small></h2><p>", "</p></article>\n"

    def text(self, text: str, found: list[Timex]) -> str:
        return markup.inline(text, found, _mark, _html_text)


FORMATS = ("timex2", "timeml", "jsonl", "csv", "html")


def writer_for(name: str, *, is_single: bool, colour: bool) -> Writer:
    if name in ("timex2", "timeml"):
        return (Timex2 if name == "timex2" else TimeML)(is_single=is_single, colour=colour)
    return {"jsonl": JsonLines, "csv": Csv, "html": Html}[name]()


def written(ref: Reference) -> str | None:
    return ref.isoformat() if ref else None
