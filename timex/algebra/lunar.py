"""The lunar calendar and the solar terms, from a table that loads on first use."""

from bisect import bisect_right
from datetime import date
from functools import cache

from timex.algebra import moments
from timex.algebra.moments import DAY, from_date, month_start
from timex.errors import NoValue
from timex.paths import beside, text_of

YEARS = range(2, 2500)
"""The years in the table, a row each."""

Month = tuple[int, int]
"""The start of a lunar month, and of the next."""


@cache
def _table() -> list[str]:
    return text_of(beside(__file__, "chinese_years.tsv")).split("\n")[1:]


def _row(year: int) -> list[str]:
    if year not in YEARS:
        raise NoValue(f"the Chinese calendar is known only from {YEARS[0]} to {YEARS[-1]}")
    return _table()[year - YEARS.start].split("\t")


@cache
def _months_of(year: int) -> dict[int, Month]:
    """A year's months in order, by number. A leap month is negative."""
    new_year, lengths, _ = _row(year)
    months, number, start = {}, 0, from_date(date.fromisoformat(new_year))
    for length in map(int, lengths.replace("?", "").split()):
        number += length > 0
        end = start + DAY * abs(length)
        months[number if length > 0 else -number], start = (start, end), end
    return months


def month(year: int, number: int) -> Month:
    months = _months_of(year)
    if number not in months:
        raise NoValue(f"that lunar year has no {'leap ' * (number < 0)}month {abs(number)}")
    if "?" in (lengths := _row(year)[1]) and "?" in lengths.split()[list(months).index(number)]:
        raise NoValue("the dates of that lunar month are in doubt")
    return months[number]


def year_of(moment: int) -> int:
    year = moments.year_of(moment)
    return year - (year in YEARS and moment < _months_of(year)[1][0])


def month_near(moment: int, offset: int) -> Month:
    """The lunar month that lies `offset` months from the one that holds a moment."""
    year, reach = year_of(moment), (abs(offset) + 11) // 12
    years = range(year - reach * (offset < 0), year + 1 + reach * (offset > 0))
    months = [(start, year, number) for year in years for number, (start, _) in _months_of(year).items()]
    return month(*months[bisect_right(months, (moment + 1,)) - 1 + offset][1:])


def solar_term(year: int, place: int) -> int:
    """The day in China of a year's nth solar term. Each Gregorian month has two."""
    day = int(_row(year)[2].split()[place - 1])
    return month_start(12 * year + (place - 1) // 2) + DAY * (day - 1)
