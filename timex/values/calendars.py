"""The lunar calendar and the solar terms, from a table, and China's working days. Each loads on first use."""

from bisect import bisect_left, bisect_right
from datetime import date, datetime, timedelta
from functools import cache
from itertools import chain
from pathlib import Path

from timex.values.period import NoValue

YEARS = range(2, 2500)
"""The years in the table, a row each."""

Month = tuple[datetime, datetime]
"""A lunar month's first day and the next one's."""


@cache
def _table() -> list[str]:
    return Path(__file__).with_name("chinese_years.tsv").read_text(encoding="utf-8").split("\n")[1:]


def _row(year: int) -> list[str]:
    if year not in YEARS:
        raise NoValue(f"the Chinese calendar is known only from {YEARS[0]} to {YEARS[-1]}")
    return _table()[year - YEARS.start].split("\t")


@cache
def _lunar_months(year: int) -> dict[int, Month]:
    """A year's months in order, by number. A leap month is negative."""
    new_year, lengths, _ = _row(year)
    months, number, start = {}, 0, datetime.fromisoformat(new_year)
    for length in map(int, lengths.split()):
        number += length > 0
        end = start + timedelta(abs(length))
        months[number if length > 0 else -number], start = (start, end), end
    return months


def lunar_month(year: int, month: int) -> Month | None:
    """None if the year lacks that month."""
    return _lunar_months(year).get(month)


def lunar_month_near(moment: datetime, offset: int) -> Month:
    """The lunar month that lies `offset` months from the one that holds a moment."""
    reach = 1 + abs(offset) // 12
    years = range(moment.year - 1 - reach * (offset < 0), moment.year + 1 + reach * (offset > 0))
    months = [month for year in years for month in _lunar_months(year).values()]
    return months[bisect_right(months, moment, key=lambda month: month[1]) + offset]


def solar_term(year: int, place: int) -> datetime:
    """The day in China of a year's nth term, from 小寒 (1) to 冬至 (24). Each month has two."""
    day = _row(year)[2].split()[place - 1]
    return datetime(year, (place + 1) // 2, int(day))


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
