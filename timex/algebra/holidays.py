"""Working days, trading days and public holidays, from the `holidays` library. Days are ordinals."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from timex.errors import NoValue

EXCHANGES = {"CN": "XSHG", "TW": "XTAI", "HK": "XHKG"}

OFFICE_HOLIDAYS = {"CN": ("public",), "TW": ("public",), "HK": ("optional",), "MO": ("optional", "government")}
"""The library's categories that close offices. In Hong Kong and Macao, "public" is only the labour law's minimum."""

FIRST_YEARS = {"CN": 2001, "TW": 2001, "HK": 2007, "MO": 1982}
"""Before these the week had six working days, or the library has no record of the days off."""

ARRANGED_YEARLY = "CN"
"""The one region whose government swaps days around holidays by a yearly notice. Elsewhere the law fixes them."""


class Reach(NamedTuple):
    """How many days from a statutory holiday a notice may free a weekday, and may claim a weekend day for it."""

    bridging: int
    make_up: int


LONG_HOLIDAY_REACH = Reach(bridging=5, make_up=11)
SINGLE_DAY_REACH = Reach(bridging=1, make_up=5)
BRIDGED_WEEKDAYS = (2, 4)
"""A single day's holiday is bridged to the weekend only from a Tuesday or a Thursday."""


class Year(NamedTuple):
    holidays: dict[int, str]
    working_days: list[int]


class Swap(NamedTuple):
    """The days around a holiday that a notice still to come may change."""

    holiday: int
    days: frozenset[int]
    is_even: bool
    """Whether the number of working days among them is known already."""


def is_working_day(day: int, region: str, *, trading: bool = False) -> bool:
    working_days = _year(_year_of(day), region, trading).working_days
    for swap in _swaps(day, day, region, trading):
        if day in swap.days:
            raise _unpublished(swap)
    return day in working_days


def add_working_days(day: int, count: int, region: str, *, trading: bool = False) -> int:
    if not count:
        return day
    result = _count_from(day, count, region, trading)
    counted = range(day + 1, result + 1) if count > 0 else range(result, day)
    for swap in _swaps(counted[0], counted[-1], region, trading):
        crossed = [swapped in counted for swapped in swap.days]
        if any(crossed) and not (all(crossed) and swap.is_even and result not in swap.days):
            raise _unpublished(swap)
    return result


def published_until(region: str) -> int:
    """The day after the last year whose days off are settled."""
    calendar = _calendar(region, False)
    last_year = max(calendar.special_public_holidays) if region == ARRANGED_YEARLY else calendar.end_year
    return _new_year(last_year + 1)


def days_off(day: int, region: str) -> tuple[int, int] | None:
    """The run of days off, end excluded, that a festival on this day brings."""
    known = range(_new_year(_years(region, False).start), published_until(region))
    if day not in known:
        return None

    def holiday(day: int) -> str:
        return _year(_year_of(day), region, False).holidays.get(day, "") if day in known else ""

    def is_off(day: int) -> bool:
        return day not in _year(_year_of(day), region, False).working_days if day in known else _is_weekend(day)

    # Hong Kong and Macao rest on the day after the festival's night.
    if "following mid-autumn" in holiday(day + 1).lower().replace(" the ", " "):
        day += 1
    if not is_off(day):
        return None
    start, end = day, day + 1
    while is_off(start - 1):
        start -= 1
    while is_off(end):
        end += 1
    return (start, end) if any(map(holiday, range(start, end))) else None


def _count_from(day: int, count: int, region: str, trading: bool) -> int:
    """Counts as though no swap were still to come."""
    if day + count < _new_year(FIRST_YEARS[region]):  # so that an archive never loads the library
        raise NoValue(f"no {'trading' if trading else 'working'} days are known before {FIRST_YEARS[region]}")
    years = _years(region, trading)
    # The result lies at least `count` days away, so a huge count fails here before any year is loaded.
    if not _new_year(years.start) <= day + count < _new_year(years.stop):
        raise _unknown(years, trading)
    year = _year_of(day + (1 if count > 0 else -1))
    days = _year(year, region, trading).working_days
    place = bisect_right(days, day) + count - 1 if count > 0 else bisect_left(days, day) + count
    while place >= len(days):
        place, year = place - len(days), year + 1
        days = _year(year, region, trading).working_days
    while place < 0:
        year -= 1
        days = _year(year, region, trading).working_days
        place += len(days)
    return days[place]


@cache
def _year(year: int, region: str, trading: bool) -> Year:
    if year not in (years := _years(region, trading)):
        raise _unknown(years, trading)
    # The next New Year's Day may move a day of this December.
    calendar = _calendar(region, trading, years=(year, year + 1))
    holidays = {
        day.toordinal(): name
        for day, name in calendar.items()
        if not all("afternoon" in each.lower() for each in calendar.get_list(day))
    }
    # Markets stay shut on the weekend days that offices work.
    make_up_days = set() if trading else {day.toordinal() for day in calendar.weekend_workdays}
    days = range(_new_year(year), _new_year(year + 1))
    return Year(
        holidays, [day for day in days if day not in holidays and (day in make_up_days or not _is_weekend(day))]
    )


def _swaps(first: int, last: int, region: str, trading: bool) -> Iterator[Swap]:
    """The swaps still to come that may touch the days from `first` to `last`."""
    if region == ARRANGED_YEARLY:
        first_year = _year_of(max(first, published_until(region)))
        for year in range(first_year, _year_of(last + SINGLE_DAY_REACH.make_up) + 1):
            yield from _swaps_in(year, trading)


@cache
def _swaps_in(year: int, trading: bool) -> list[Swap]:
    calendar = _calendar(ARRANGED_YEARLY, False, years=(year,), observed=False)
    statutory = {day.toordinal(): len(calendar.get_list(day)) for day in sorted(calendar)}
    swaps = []
    for _, numbered in groupby(enumerate(statutory), key=lambda pair: pair[1] - pair[0]):
        run = [day for _, day in numbered]
        if len(run) == 1 and date.fromordinal(run[0]).isoweekday() not in BRIDGED_WEEKDAYS:
            continue
        reach = LONG_HOLIDAY_REACH if len(run) > 1 else SINGLE_DAY_REACH
        days = {day for day in _around(run, reach.bridging) if not _is_weekend(day)}
        if not trading:
            days.update(filter(_is_weekend, _around(run, reach.make_up)))
        # Markets make up no day, and the library leaves out the day owed when two holidays coincide.
        is_even = not trading and all(statutory[day] == 1 for day in run)
        swaps.append(Swap(run[0], frozenset(days.difference(statutory)), is_even))
    return swaps


@cache
def _years(region: str, trading: bool) -> range:
    calendar = _calendar(region, trading)
    return range(max(FIRST_YEARS[region], calendar.start_year), calendar.end_year + 1)


@cache
def _calendar(region: str, trading: bool, years: tuple[int, ...] = (), observed: bool = True) -> Any:
    import holidays

    if not trading:
        categories = OFFICE_HOLIDAYS[region]
        return holidays.country_holidays(
            region, years=years, observed=observed, categories=categories, language="en_US"
        )
    if region not in EXCHANGES:
        raise NoValue(f"the region {region} has no stock exchange, and so no trading days")
    return holidays.financial_holidays(EXCHANGES[region], years=years, language="en_US")


def _unknown(years: range, trading: bool) -> NoValue:
    return NoValue(f"{'trading' if trading else 'working'} days are known only from {years[0]} to {years[-1]}")


def _unpublished(swap: Swap) -> NoValue:
    return NoValue(f"the days off around the holiday of {date.fromordinal(swap.holiday)} are not yet published")


def _around(run: list[int], reach: int) -> range:
    return range(run[0] - reach, run[-1] + reach + 1)


def _is_weekend(day: int) -> bool:
    return day % 7 in (6, 0)


def _new_year(year: int) -> int:
    return date(year, 1, 1).toordinal()


def _year_of(day: int) -> int:
    return date.fromordinal(min(max(day, 1), date.max.toordinal())).year
