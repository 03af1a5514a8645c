"""Finds a record's text and date among its columns or keys."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from reprlib import repr as abridged
from typing import NamedTuple

from timex.dates import AmbiguousDate, Reference, read_date
from timex.folding import fold
from timex.tagger import Default

TEXT_NAMES = ("text", "content", "文本", "内容", "正文")
_DATE_NAMES = (
    *("ref", "date", "日期", "发布时间", "发布日期", "发表时间"),
    *("published_at", "publish_time", "publish_date", "pub_date", "created_at"),
)
_VAGUE_NAMES = ("datetime", "time", "时间", "timestamp")
"""These may as well hold a time of day or a length, so a cell of theirs counts only if it looks like a date."""
_LIKE_A_DATE = re.compile(r"\d\s*[-/.年]\s*\d+\s*[-/.月]\s*\d")
_EMPTY = frozenset(
    ["", "null", "none", "nil", "nan", "nat", "na", "n/a", "#n/a", "\\n", "-", "--", "—", "/", "无", "未知"]
)
_ZERO_DATE = "0000-00-00"
_SHORTEST_NUMERIC_DATE = 10_000_000


class Keys(NamedTuple):
    """The columns to read, spelled as the file spells them."""

    text: str | None
    date: str | None
    vague_dates: tuple[str, ...]


class Columns(NamedTuple):
    """What the user calls the text and the date, if anything, and how the dates are written."""

    text: str | None
    date: str | None
    month_first: bool | None

    @property
    def wants_date(self) -> bool:
        return self.date not in (None, "none")

    def among(self, names: Iterable[str]) -> Keys:
        return _find_keys(self, tuple(names))

    def date_of(self, fields: Mapping[str, object], keys: Keys) -> Reference | Default:
        """`Default.NOW` if the record has no place for one. Raises ValueError with the cause."""
        if keys.date:
            return _read_cell(fields[keys.date], self.month_first)
        for key in keys.vague_dates:
            try:
                if found := _read_cell(fields[key], self.month_first):
                    return found
            except ValueError:
                if _LIKE_A_DATE.search(str(fields[key])):
                    raise
        return Default.NOW


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", fold(name))


@lru_cache(maxsize=256)
def _find_keys(columns: Columns, names: tuple[str, ...]) -> Keys:
    spelled = {_plain(name): name for name in reversed(names)}

    def present(*wanted: str) -> tuple[str, ...]:
        return tuple(name if name in names else spelled[_plain(name)] for name in wanted if _plain(name) in spelled)

    texts = present(columns.text) if columns.text else present(*TEXT_NAMES)
    dates = present(columns.date) if columns.date else present(*_DATE_NAMES)
    return Keys(next(iter(texts), None), next(iter(dates), None), () if columns.date else present(*_VAGUE_NAMES))


def _read_cell(cell: object, month_first: bool | None) -> Reference:
    if isinstance(cell, str):
        return _read_written(cell, month_first)
    if cell is None or cell != cell:  # NaN
        return None
    if isinstance(cell, int | float) and cell >= _SHORTEST_NUMERIC_DATE:
        return _read_written(str(cell).removesuffix(".0"), month_first)
    raise ValueError(f'the date must be a string such as "2024-05-15", a Unix time or null, not {abridged(cell)}')


@lru_cache(maxsize=1024)
def _read_written(cell: str, month_first: bool | None) -> Reference:
    cell = cell.strip()
    if cell.lower() in _EMPTY or cell.startswith(_ZERO_DATE):
        return None
    try:
        return read_date(cell, month_first=month_first)
    except AmbiguousDate as error:
        raise ValueError(f"{error}, or give --date-order") from error
    except ValueError as error:
        raise ValueError(f"{error}, or give another --date-column, or --date-column none") from error
