"""Tells a hard wrap inside a paragraph from the end of a heading, a list item or a table row."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from timex.matching.layout import SEAM_SIDE

_NEW_ITEM = re.compile(
    r"\u3000|[-*+#>] |[•●■◆①-⑳]|[(（]?(?:\d{1,2}|[一二三四五六七八九十]{1,3})[、)）]|\d{1,2}[.．](?!\d)"
    r"|[^\W\d]{1,6}[:：](?![“「])"
)
"""An indented paragraph, a bullet, a numbered item or a field of a form."""
_STAMP = re.compile(r"\W?\d+[-/.:年月]")
_HEADING = re.compile(r"#.*|(?:[^，。]*[\s:：(（\[])?\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}[^，。]{0,16}")
"""A heading in Markdown, or a line that holds a date and little else."""
_PROSE = re.compile(r"[，。、；！？]|,[^\x00-\x7f]")
_SPACES = " \r\u3000"
_SENTENCE_ENDS = "。！？!?；;"
_PARAGRAPH_ENDS = (*_SENTENCE_ENDS, *"…”」.")
_NARROWEST_PAGE = 10
_RAGGEDNESS = 2
"""By how many characters the full lines of a paragraph may differ."""


class Break(NamedTuple):
    """A line break that may be a wrap, with any spaces around it."""

    start: int
    end: int
    ends_full_line: bool
    """Of prose, so that the layout alone shows it to be a wrap."""
    seam: str
    """The text on both sides, joined, if it is left to that to tell."""


def possible_wraps(text: str) -> Iterator[Break]:
    lines, offset = text.split("\n"), 0
    for number, whole in enumerate(lines[:-1]):
        offset += len(whole) + 1
        line = whole.strip(_SPACES)
        if line and line[-1] not in _SENTENCE_ENDS and _may_run_on(line, following := lines[number + 1].strip(" \r")):
            start = offset - 1 - len(whole) + len(whole.rstrip(_SPACES))
            end = offset + lines[number + 1].index(following)
            above = lines[number - 1].strip(_SPACES) if number else ""
            is_full = _is_full_line(above, line, following)
            yield Break(start, end, is_full, "" if is_full else _seam(line, following))


def _seam(line: str, following: str) -> str:
    """Any two numbers would pass for one, and two lines that end in numbers are a list, so those have none."""
    if line[-1].isdigit() and (following[0].isdigit() or following[-1].isdigit()):
        return ""
    return line[-SEAM_SIDE:].rjust(SEAM_SIDE, "\n") + following[:SEAM_SIDE].ljust(SEAM_SIDE, "\n")


def _may_run_on(line: str, following: str) -> bool:
    return bool(following) and not (_NEW_ITEM.match(following) or _has_columns(line) or _has_columns(following))


def _has_columns(line: str) -> bool:
    return "\t" in line or "|" in line or "  " in line or "\u3000\u3000" in line or "\r" in line


def _is_full_line(above: str, line: str, following: str) -> bool:
    if len(line) < _NARROWEST_PAGE:
        return False
    is_level_with_above = _are_level(line, above)
    is_last_but_one = len(following) < len(line) and following.endswith(_PARAGRAPH_ENDS)
    if not (is_level_with_above or is_last_but_one or _are_level(line, following)):
        return False
    is_in_prose = is_level_with_above and not _STAMP.match(above) and above[-1] not in _SENTENCE_ENDS
    if not is_in_prose and (_HEADING.fullmatch(line) or (_STAMP.match(line) and _STAMP.match(following))):
        return False
    return _PROSE.search(above + line + following) is not None


def _are_level(line: str, other: str) -> bool:
    """Lines are wrapped by their count of characters, or by their width."""
    return abs(len(line) - len(other)) <= _RAGGEDNESS or abs(_width(line) - _width(other)) <= 2 * _RAGGEDNESS


def _width(line: str) -> int:
    return 2 * len(line) - len(line.encode("ascii", "ignore"))
