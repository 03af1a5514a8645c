"""Wall-clock moments as whole seconds from 0001-01-01, which unlike datetimes reach back before the year 1."""

from bisect import bisect_right
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import accumulate

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
SECONDS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": WEEK}
MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12, "decade": 120, "century": 1200}

# The Gregorian calendar repeats every 400 years, so one cycle of month starts serves for all time.
_MONTH_LENGTHS = [
    days * DAY
    for year in range(400)
    for days in (31, 28 + (year % 4 == 0 and (year % 100 > 0 or year == 0)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
]
_YEAR_ZERO = -366 * DAY
_MONTH_STARTS = list(accumulate(_MONTH_LENGTHS, initial=0))
_CYCLE_MONTHS, _CYCLE = len(_MONTH_LENGTHS), _MONTH_STARTS[-1]


@lru_cache(maxsize=4096)
def month_start(month: int) -> int:
    """Months are counted from January of the year 0, which is 1 BC."""
    return _YEAR_ZERO + month // _CYCLE_MONTHS * _CYCLE + _MONTH_STARTS[month % _CYCLE_MONTHS]


@lru_cache(maxsize=4096)
def month_of(moment: int) -> int:
    moment -= _YEAR_ZERO
    return moment // _CYCLE * _CYCLE_MONTHS + bisect_right(_MONTH_STARTS, moment % _CYCLE) - 1


def year_of(moment: int) -> int:
    return month_of(moment) // 12


def weekday_of(moment: int) -> int:
    """From Monday, 1, to Sunday, 7."""
    return moment // DAY % 7 + 1


def midnight(moment: int) -> int:
    return moment - moment % DAY


def floor(moment: int, unit: str) -> int:
    if unit in SECONDS:
        return moment - moment % SECONDS[unit]
    month = month_of(moment)
    return month_start(month - month % MONTHS[unit])


def add(moment: int, unit: str, count: int) -> int:
    """A month after 31 January is the last day of February."""
    if unit in SECONDS:
        return moment + SECONDS[unit] * count
    month = month_of(moment)
    target = month + MONTHS[unit] * count
    last_day = month_start(target + 1) - DAY
    return min(month_start(target) + moment - month_start(month), last_day + moment % DAY)


def from_ordinal(day: int) -> int:
    return (day - 1) * DAY


def to_ordinal(moment: int) -> int:
    return moment // DAY + 1


def from_date(day: date) -> int:
    """The wall clock of a date or datetime."""
    clock = day.hour * HOUR + day.minute * MINUTE + day.second if isinstance(day, datetime) else 0
    return from_ordinal(day.toordinal()) + clock


LAST = from_date(datetime.max)


@lru_cache(maxsize=4096)
def to_datetime(moment: int) -> datetime:
    """For moments from 0 to `LAST`."""
    return datetime.min + timedelta(0, moment)
