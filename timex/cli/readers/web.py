"""Reads a saved page with lxml: the text that a browser would show, and the date on which it was published."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta

from lxml import etree

from timex.dates import CHINA, read_date

_UNSEEN = frozenset(["title", "script", "style", "template", "noscript", "rt", "rp", "select", "iframe", "datalist"])
_HIDING_STYLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
"""Not `visibility`, by which some sites hide a whole article until a script has run."""
_BLOCKS = frozenset(
    re.findall(
        r"\w+",
        """address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure footer
        form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table textarea tr ul""",
    )
)
_CELLS = "td", "th"
_DATE_TAGS = (
    *("articlepublishedtime", "ogarticlepublishedtime", "datepublished", "pubdate", "publishdate", "publishtime"),
    *("ogpublishedtime", "ogreleasedate", "firstpublishedtime", "bytedancepublishedtime", "weiboarticlecreateat"),
    *("citationpublicationdate", "dctermsissued", "dcdateissued", "dctermscreated", "dctermsdate", "dcdate", "date"),
)
"""By their letters alone, the most telling first. The time of the last change is not among them."""
_LINKED_DATA_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_EARLY_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
"""A browser reads on after these, but some versions of lxml do not."""
_SPACE = re.compile(r"[ \t\n\f\r]+")
_WRAP_IN_CHINESE = re.compile(r"(?<=[\u3000-\u9fff\uff00-\uffef])[ \t]*\n[ \t\n]*(?=[\u3000-\u9fff\uff00-\uffef])")


class _Page:
    """A target for lxml's parser. It builds no tree, so no page is nested too deeply."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.dates: dict[str, str] = {}
        self._cells: list[str] = []
        self._pieces: list[str] = []
        self._linked_data: list[str] = []
        self._hidden_depth = self._preformatted_depth = 0
        self._is_linked_data = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "meta" or attributes.get("itemprop") == "datePublished":
            name = attributes.get("property") or attributes.get("name") or attributes.get("itemprop") or ""
            written = attributes.get("content") or attributes.get("datetime") or ""
            self.dates.setdefault(re.sub("[^a-z]", "", name.lower()), written)
        self._is_linked_data = attributes.get("type") == "application/ld+json"
        is_hidden = tag in _UNSEEN or "hidden" in attributes or _HIDING_STYLE.search(attributes.get("style", ""))
        if self._hidden_depth or (is_hidden and tag not in ("html", "body")):
            self._hidden_depth += 1
        elif tag in _BLOCKS:
            self._end_line()
            self._preformatted_depth += tag == "pre"

    def end(self, tag: str) -> None:
        if self._hidden_depth:
            self._hidden_depth -= 1
        elif tag in _CELLS:
            self._end_cell()
        elif tag in _BLOCKS:
            self._end_line()
            self._preformatted_depth -= tag == "pre"

    def data(self, text: str) -> None:
        if not self._hidden_depth:
            self._pieces.append(text)
        elif self._is_linked_data:
            self._linked_data.append(text)

    def close(self) -> None:
        self._end_line()
        if found := _LINKED_DATA_DATE.search("".join(self._linked_data)):
            self.dates.setdefault("datepublished", found[1])

    def _end_cell(self) -> None:
        text = "".join(self._pieces)
        if self._preformatted_depth:
            self._cells.append(text.strip("\n"))
        else:
            self._cells.append(_SPACE.sub(" ", _WRAP_IN_CHINESE.sub("", text)).strip(" "))
        self._pieces = []

    def _end_line(self) -> None:
        self._end_cell()
        if (line := "\t".join(self._cells).rstrip("\t")).strip():
            self.lines.append(line + "\n")
        self._cells = []


def read_page(markup: str) -> tuple[str, date | None]:
    page = _Page()
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)  # type: ignore[arg-type]
    parser.feed(_EARLY_END.sub("", markup).encode(errors="replace") or b" ")
    parser.close()
    return "".join(page.lines), _published(page.dates)


def _published(dates: dict[str, str]) -> date | None:
    for name in _DATE_TAGS:
        with suppress(KeyError, ValueError):
            found = read_date(dates[name].strip())
            if isinstance(found, datetime) and found.utcoffset() == timedelta():
                return found.astimezone(CHINA)  # sites state the instant in UTC, but 今天 is by the writer's clock
            return found
    return None
