"""Turns the numeric formats that patterns.tsv finds into the tokens of the same date or time in words."""

import re
from collections.abc import Callable
from functools import lru_cache

from timex.errors import NoValue
from timex.lexicon.tokens import Locale, Token, Tokens, number_token, read_token

_number = lru_cache(maxsize=1024)(number_token)
_FIELDS = re.compile("[0-9]+").findall
_YEAR, _MONTH, _DAY, _WEEK, _NTH = (
    read_token(written, Locale()) for written in ("unit:year", "unit:month", "unit:day", "count:week", "nth:1")
)


def _counted(fields: list[str], *units: Token) -> Tokens:
    return tuple(token for field, unit in zip(fields, units, strict=False) for token in (_number(field), unit))


def year_month_day(written: str) -> Tokens:
    return _counted(_FIELDS(written), _YEAR, _MONTH, _DAY)


def month_day(written: str) -> Tokens:
    return _counted(_FIELDS(written), _MONTH, _DAY)


def month_year(written: str) -> Tokens:
    return _counted(_FIELDS(written)[::-1], _YEAR, _MONTH)


def iso_week(written: str) -> Tokens:
    year, week = _FIELDS(written)
    return number_token(year), _YEAR, _NTH, number_token(week), _WEEK


def short_date(written: str) -> Tokens:
    """24/5/15 has the year first, as Chinese does. With the year last, the day must show itself."""
    first, second, last = fields = _FIELDS(written)
    if not (len(last) < 4 and len(first) == 2 and int(second) <= 12 and int(last) <= 31):
        if int(first) <= 12 and int(second) <= 12 and int(first) != int(second):
            raise NoValue(f"{written[: -len(last) - 1]} can be read with the day or the month first")
        fields = [last, second, first] if int(first) > 12 else [last, first, second]
    return _counted(fields, _YEAR, _MONTH, _DAY)


def clock(written: str) -> Tokens:
    return (Token("clock", _FIELDS(written)),)


def packed_clock(written: str) -> Tokens:
    return (Token("clock", re.findall("..", written)),)


def packed(written: str) -> Tokens:
    digits = written.replace("t", "")
    date = _counted([digits[:4], *re.findall("..", digits[4:8])], _YEAR, _MONTH, _DAY)
    return date + packed_clock(digits[8:]) if digits[8:] else date


def offset(written: str) -> Tokens:
    digits = "".join(_FIELDS(written)) or "0"
    hours, minutes = (int(digits[:-2]), int(digits[-2:])) if len(digits) > 2 else (int(digits), 0)
    if hours > 14 or minutes > 59:
        raise NoValue(f"there is no zone {written}")
    return (Token("zone", f"{'-' if '-' in written else '+'}{hours:02}:{minutes:02}"),)


READERS: dict[str, Callable[[str], Tokens]] = {
    **{read.__name__: read for read in (year_month_day, month_day, month_year, iso_week, short_date)},
    **{read.__name__: read for read in (clock, packed_clock, packed, offset)},
    "year_month": year_month_day,
    "western_offset": offset,
}
"""By the name of the pattern's group."""
