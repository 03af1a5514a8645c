"""The lunar calendar, the solar terms and China's working days, each from a library that loads on first use."""

from bisect import bisect_left, bisect_right
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from timex.values.period import NoValue

_JULIAN_DAY_OF_ORDINAL_0 = 1_721_424.5
_LUNAR_YEARS = range(2, 9998)


def _gregorian(julian_day: Any) -> datetime:
    """By way of the day count, because the library's own dates are Julian before 1582."""
    return datetime.fromordinal(int(julian_day.get_day() - _JULIAN_DAY_OF_ORDINAL_0))


def _check(year: int) -> None:
    if year not in _LUNAR_YEARS:
        raise NoValue("the Chinese calendar is not known for that year")


@lru_cache(maxsize=4096)
def _lunar_months(year: int) -> list[int]:
    """A year's months in order. A leap month is negative."""
    from tyme4py.lunar import LunarYear

    _check(year)
    leap = LunarYear.from_year(year).get_leap_month()
    return [signed for month in range(1, 13) for signed in (month, -month)[: 1 + (month == leap)]]


@lru_cache(maxsize=2**15)
def _month_start(year: int, month: int) -> datetime:
    from tyme4py.lunar import LunarMonth

    return _gregorian(LunarMonth.from_ym(year, month).get_first_julian_day())


@lru_cache(maxsize=4096)
def _month_bounds(year: int, month: int) -> tuple[datetime, datetime]:
    from tyme4py.lunar import LunarMonth

    start, months = _month_start(year, month), _lunar_months(year)
    if month == months[-1]:  # calendar reforms leave gaps between years
        return start, start + timedelta(days=LunarMonth.from_ym(year, month).get_day_count())
    return start, _month_start(year, months[months.index(month) + 1])


def lunar_month(year: int, month: int) -> tuple[datetime, datetime] | None:
    """A month's first day and the next month's, or None if the year lacks it."""
    return _month_bounds(year, month) if month in _lunar_months(year) else None


def lunar_month_near(moment: datetime, offset: int) -> tuple[datetime, datetime]:
    """The lunar month that lies `offset` months from the one that holds a moment."""
    reach = 1 + abs(offset) // 12
    years = range(moment.year - 1 - reach * (offset < 0), moment.year + 1 + reach * (offset > 0))
    names = [(year, month) for year in years for month in _lunar_months(year)]
    # The lunar year starts within a month of 5 February, so the search can start close.
    guess = names.index((moment.year, 1)) + (moment - datetime(moment.year, 2, 5)).days // 30
    near = max(0, guess - 2), min(len(names) - 1, guess + 2)
    return _month_bounds(*names[bisect_right(names, moment, *near, key=lambda name: _month_bounds(*name)[1]) + offset])


@lru_cache(maxsize=4096)
def solar_term(year: int, place: int) -> datetime:
    """The day in China of a year's nth term, from 小寒 (1) to 冬至 (24)."""
    from tyme4py.solar import SolarTerm

    _check(year)
    return _gregorian(SolarTerm.from_index(year, place).get_julian_day())


@cache
def _working_days(trading: bool) -> tuple[range, list[int]]:
    """The days that the official calendar covers, and the working ones among them, as ordinals."""
    from chinese_calendar import holidays, workdays

    covered = range(date(min(holidays).year, 1, 1).toordinal(), date(max(holidays).year + 1, 1, 1).toordinal())
    weekdays = chain.from_iterable(covered[(weekday - covered.start) % 7 :: 7] for weekday in range(1, 6))
    days = set(weekdays).difference(map(date.toordinal, holidays))
    # Markets stay shut on the weekend days that the calendar makes working days.
    return covered, sorted(days if trading else days.union(map(date.toordinal, workdays)))


def add_working_days(moment: datetime, count: int, *, trading: bool = False) -> datetime:
    if not count:
        return moment
    covered, days = _working_days(trading)
    today = moment.toordinal()
    place = bisect_right(days, today) + count - 1 if count > 0 else bisect_left(days, today) + count
    if today + (1 if count > 0 else -1) not in covered or not 0 <= place < len(days):
        first, last = (date.fromordinal(covered[end]).year for end in (0, -1))
        raise NoValue(f"China's official working days are known only from {first} to {last}")
    return moment + timedelta(days=days[place] - today)
