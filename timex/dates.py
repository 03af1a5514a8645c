"""Reads a document's date as programs, corpora and spreadsheets write it."""

import re
from datetime import date, datetime, timedelta
from typing import TypeVar

from timex.folding import fold

Reference = date | None
"""A reference time: a datetime, a date whose time of day is unknown, or nothing at all."""

_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_LONGEST_DATE = 64
_YEARS = range(200, 9800)
_Date = TypeVar("_Date", bound=date)


def read_date(text: str, *, month_first: bool = False) -> date:
    """A date, or a datetime if the text has a time. Refuses 01/02/2024 unless the format fixes the order."""
    try:
        try:
            found = date.fromisoformat(text) if len(text) <= len("2024-05-15") else datetime.fromisoformat(text)
        except ValueError:
            found = _read_loose_date(fold(text).strip().lstrip("'"), month_first)
    except (ValueError, OverflowError) as error:
        cause = error.args[0] if isinstance(error, _Ambiguous) else "is not a whole date"
        raise ValueError(f"{text[:_LONGEST_DATE]!r} {cause}; write it like 2024-05-15 or 2024-05-15T10:00") from None
    return in_range(found)


def in_range(ref: _Date) -> _Date:
    """The years at the ends of the calendar are placeholders in real data, and leave no room to count from."""
    if ref.year not in _YEARS:
        raise ValueError(f"the reference time {ref} is not between the years {_YEARS.start} and {_YEARS.stop}")
    return ref


class _Ambiguous(ValueError):
    pass


def _read_loose_date(text: str, month_first: bool) -> date:
    from dateutil.parser import parse

    if len(text) > _LONGEST_DATE:
        raise ValueError(text)
    if re.fullmatch(r"[2-6][0-9]{4}(\.[0-9]+)?", text):
        moment = _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86_400))
        return moment if "." in text else moment.date()

    text = re.sub(r"^([0-9]{8})-(?=[0-9]{2}:)", r"\1 ", text)
    text = re.sub(r"([0-9]+)\s*年\s*([0-9]+)\s*月\s*([0-9]+)\s*[日号]", r"\1-\2-\3 ", text)
    text = re.sub(r"([0-9]+)[时点]([0-9]+)分(?:([0-9]+)秒)?", lambda m: f"{m[1]}:{m[2]}:{m[3] or 0}", text)
    text = re.sub(r"([上下])午\s*([0-9:]+)", lambda m: f"{m[2]} {'am' if m[1] == '上' else 'pm'}", text)
    text = re.sub(r"\(?(星期|周)[一二三四五六日天]\)?", " ", text).upper()
    # A field that the text leaves out shows as a difference between two defaults.
    one, other = (parse(text, default=datetime(2000 + n, 1 + 2 * n, 1 + n, n)) for n in (0, 1))
    if one.date() != other.date():
        raise ValueError(text)
    if not month_first and re.match(r"[0-9]{1,2}[-/.][0-9]", text):
        readings = {parse(text, dayfirst=True).date(), parse(text, yearfirst=True).date(), one.date()}
        if len(readings) > 1:
            raise _Ambiguous("can be read in more than one order")
    return one if one.hour == other.hour else one.date()
