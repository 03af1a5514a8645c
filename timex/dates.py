"""Reads a document's date as programs, corpora and spreadsheets write it."""

import re
from datetime import date, datetime, timedelta, timezone
from functools import partial
from typing import TypeVar

from timex.folding import fold

Reference = date | None
"""A reference time: a datetime, a date whose time of day is unknown, or nothing at all."""

CHINA = timezone(timedelta(hours=8))
"""For an instant that comes with no clock of its own. Taiwan, Hong Kong and Macao keep the same time."""

_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_UNIX_TIME = re.compile(r"(1[0-9]{9})(?:[0-9]{3}|\.[0-9]+)?")
"""Seconds or milliseconds, from 2001 to 2033."""
_REPUBLIC_YEAR = r"(?:(?:中华)?民国\s*([0-9]{1,3})|(1[0-9]{2}|0[0-9]{2}))(?=\s*[-/.年])"
_REPUBLIC_YEAR_0 = 1911
_DEFAULTS = datetime(2000, 1, 1, 0), datetime(2001, 3, 2, 1)
_LONGEST_DATE = 64
_YEARS = range(200, 9800)
_Date = TypeVar("_Date", bound=date)


class AmbiguousDate(ValueError):
    """Nothing says which number is the day and which the month."""


def read_date(text: str, *, month_first: bool | None = None) -> date:
    """A date, or a datetime if the text has a time. 01/02/2024 is refused unless `month_first` settles it."""
    if unix_time := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(unix_time[1]), CHINA)
    try:
        try:
            found = date.fromisoformat(text) if len(text) <= len("2024-05-15") else datetime.fromisoformat(text)
        except ValueError:
            found = _read_loose_date(fold(text).strip().lstrip("'"), month_first)
    except (ValueError, OverflowError) as error:
        is_ambiguous = isinstance(error, AmbiguousDate)
        cause = "can be read in more than one order" if is_ambiguous else "is not a whole date"
        message = f"{text[:_LONGEST_DATE]!r} {cause}; write it like 2024-05-15 or 2024-05-15T10:00"
        raise (AmbiguousDate if is_ambiguous else ValueError)(message) from None
    return in_range(found)


def in_range(ref: _Date) -> _Date:
    """The years at the ends of the calendar are placeholders in real data, and leave no room to count from."""
    if ref.year not in _YEARS:
        raise ValueError(f"the reference time {ref} is not between the years {_YEARS.start} and {_YEARS.stop}")
    return ref


def _read_loose_date(text: str, month_first: bool | None) -> date:
    from dateutil.parser import parse

    if len(text) > _LONGEST_DATE or re.fullmatch(r"[0-9]{6}", text):  # six digits may be 202405 or 240515
        raise ValueError(text)
    if re.fullmatch(r"[2-6][0-9]{4}(\.[0-9]+)?", text):
        moment = _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86_400))
        return moment if "." in text else moment.date()

    text = _as_dateutil_reads(text)
    may_start_with_day = bool(re.match(r"[0-9]{1,2}[-/.][0-9]", text))
    read = partial(parse, text, tzinfos=_offset)
    # A field that the text leaves out shows as a difference between two defaults.
    one, other = (read(default=day, dayfirst=may_start_with_day and month_first is False) for day in _DEFAULTS)
    if one.date() != other.date():
        raise ValueError(text)
    if may_start_with_day and month_first is None:
        readings = {one.date(), read(dayfirst=True).date(), read(yearfirst=True).date()}
        if len(readings) > 1:
            raise AmbiguousDate
    return one if one.hour == other.hour else one.date()


def _as_dateutil_reads(text: str) -> str:
    text = re.sub(r"^(1[0-9]{2})([01][0-9])([0-3][0-9])$", r"\1/\2/\3", text)
    if republic := re.match(_REPUBLIC_YEAR, text):
        text = f"{_REPUBLIC_YEAR_0 + int(republic[1] or republic[2])}{text[republic.end() :]}"
    text = re.sub(r"^([0-9]{8})-(?=[0-9]{2}:)", r"\1 ", text.upper())
    text = re.sub(r"([0-9]+)\s*年\s*([0-9]+)\s*月\s*([0-9]+)\s*[日号]", r"\1-\2-\3 ", text)
    text = re.sub(r"([0-9]+)[时点](?:([0-9]+)分)?(?:([0-9]+)秒)?", lambda m: ":".join(m.groups("00")), text)
    text = re.sub(r"([上下])午\s*([0-9:]+)", lambda m: f"{m[2]} {'AM' if m[1] == '上' else 'PM'}", text)
    text = re.sub(r"(GMT|UTC)(?=[-+])", "", text)  # dateutil would put GMT+8 west of Greenwich, as POSIX does
    return re.sub(r"\(?(星期|周)[一二三四五六日天]\)?", " ", text)


def _offset(_name: str | None, seconds: int | None) -> timezone | None:
    """A name alone, such as CST, may be any of several zones, so the time is left as its clock showed it."""
    return None if seconds is None else timezone(timedelta(seconds=seconds))
