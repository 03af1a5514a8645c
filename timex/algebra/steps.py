"""Each step takes a period to another, and a point in time is an origin with steps folded over it.

A step's `parent` is the unit that it picks from, and so what a text leaves out when it starts with that step.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from timex.algebra import lunar
from timex.algebra.length import Length, Unit, WorkingDay
from timex.algebra.moments import (
    DAY,
    HOUR,
    MINUTE,
    MONTHS,
    SECONDS,
    add,
    floor,
    midnight,
    month_of,
    month_start,
    weekday_of,
)
from timex.algebra.period import CLOCK, DATE, DAY_OF_MONTH, FISCAL_START, MONTH, YEAR, Period
from timex.errors import NoValue

_MOST_OF_A_YEAR = 340 * DAY


class Step(Protocol):
    @property
    def parent(self) -> str: ...

    def apply(self, period: Period) -> Period: ...

    def __hash__(self) -> int: ...


Steps = tuple[Step, ...]


def follow(steps: Iterable[Step], period: Period) -> Period:
    for step in steps:
        period = _taken(step, period)
    return period


@lru_cache(maxsize=4096, typed=True)
def _taken(step: Step, period: Period) -> Period:
    """The days of one month share the steps to that month."""
    return step.apply(period)


def day_at(period: Period, start: int, *, needs_year: bool = False) -> Period:
    day = period.at(start, start + DAY, "day", DAY_OF_MONTH)
    return day._replace(unknown=DATE) if needs_year and period.unknown & (YEAR | MONTH) else day


def _clipped(found: Period, parent: Period) -> Period:
    """What lies in a parent that is only part of its unit, as the second half or the last ten days are."""
    start, end = max(found.start, parent.start), min(found.end, parent.end)
    if start >= end:
        raise NoValue(f"that part of the {parent.unit} holds no such {found.unit}")
    return found._replace(start=start, end=end)


class Shift(NamedTuple):
    """The whole unit that lies a number of units away: tomorrow, last month."""

    parent: str
    by: int

    def apply(self, period: Period) -> Period:
        return period.shifted(self.parent, self.by)


class Offset(NamedTuple):
    """A length away: in three days. The result has the grain of `parent`."""

    length: Length
    by: int
    """1 for later, -1 for earlier."""
    parent: str

    @classmethod
    def of(cls, length: Length, sign: int) -> "Offset":
        return cls(length, sign, length.finest_unit)

    def apply(self, period: Period) -> Period:
        if self.parent == "year":
            return period.shifted("year", self.by * int(self.length.parts[0][1] or 0))
        if period.unknown and self.length.working:
            return day_at(period, midnight(period.start), needs_year=True)
        moment = self.length.added_to(period.start, self.by)
        return period.at(moment, moment + 1, "second").shifted("minute" if self.parent == "hour" else self.parent, 0)


def shift(unit: Unit, by: int) -> Shift | Offset:
    if isinstance(unit, WorkingDay):
        return Offset.of(Length.of(abs(by), unit), 1 if by > 0 else -1)
    if unit not in SECONDS and unit not in MONTHS:
        raise NoValue("that unit has no place in the calendar")
    return Shift(unit, by)


class InYear(NamedTuple):
    """A numbered month, quarter, half or season. A leap month is negative."""

    unit: str
    number: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        unit, number, _ = self
        if period.lunar and unit == "month":
            return self._lunar_month(period)
        size = 3 if unit == "season" else MONTHS[unit]
        if not 1 <= number <= 12 // size:
            raise NoValue(f"a year has no {unit} {number}")
        opening = month_of(period.start)
        if period.label == "FY" and unit in ("quarter", "half"):
            first, label = opening + (number - 1) * size, f"FY{year_ending(period)}-{unit[0].upper()}{number}"
        else:
            first, label = opening - opening % 12 + (number - 1) * size + 2 * (unit == "season"), ""
            if unit == "month" and first < opening and month_start(first + 12) < period.end:
                first += 12  # a winter's January, or a fiscal year's
        found = period.at(month_start(first), month_start(first + size), unit, MONTH, label)
        return found if period.end - period.start > _MOST_OF_A_YEAR else _clipped(found, period)

    def _lunar_month(self, period: Period) -> Period:
        if period.unknown and abs(self.number) <= 12:
            return period.shifted("month", 0)._replace(unknown=DATE)
        return period.at(*lunar.month(period.year, self.number), "lunarmonth")


def year_ending(period: Period) -> int:
    return month_of(period.end - 1) // 12


class Fiscal(NamedTuple):
    """The fiscal year that ends in this calendar year. `first_month` is 0 if nobody has said."""

    first_month: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        first = month_of(period.start) - (13 - self.first_month) % 12 * bool(self.first_month)
        unknown = period.unknown | (0 if self.first_month else FISCAL_START)
        return Period(month_start(first), month_start(first + 12), "year", unknown, "FY")


class FiscalQuarter(NamedTuple):
    """The quarter of a fiscal year that lies a number of quarters away."""

    first_month: int
    by: int
    parent: str = "month"

    def apply(self, period: Period) -> Period:
        month = month_of(period.start) + 3 * self.by
        months_in = (month + 1 - self.first_month) % 12
        first = month - months_in
        year = period.at(month_start(first), month_start(first + 12), "year", label="FY")
        return InYear("quarter", months_in // 3 + 1).apply(year)


class DayOfMonth(NamedTuple):
    number: int
    parent: str = "month"

    def apply(self, period: Period) -> Period:
        is_month = period.unit in ("month", "lunarmonth")
        if not is_month or period.end - period.start < 28 * DAY:
            day = self.apply(period.shifted("lunarmonth" if period.lunar else "month", 0))
            return _clipped(day, period) if is_month else day
        start = period.start + DAY * (self.number - 1)
        if not period.start <= start < period.end:
            raise NoValue(f"that month has no day {self.number}")
        return day_at(period, start, needs_year=period.lunar)


class Weekday(NamedTuple):
    """A day of the week, or with `days` 2, the weekend. After a date it only has to agree."""

    number: int
    days: int = 1
    parent: str = "week"

    def apply(self, period: Period) -> Period:
        if period.unit == "day":
            if not period.unknown and not 0 <= weekday_of(period.start) - self.number < self.days:
                raise NoValue("the date does not fall on that day of the week")
            return period
        start = floor(period.start, "week") + DAY * (self.number - 1)
        found = period.at(start, start + DAY * self.days, "day" if self.days == 1 else "weekend")
        return found._replace(unknown=DATE, label="weekday") if period.unknown else found


class Nth(NamedTuple):
    """A unit or weekday by its place in the period, from the end if negative: the last Friday."""

    number: int
    unit: Unit | Weekday
    parent: str = "month"

    def apply(self, period: Period) -> Period:
        found = self._counted(period)
        if not self.number or not period.start <= (found.start + found.end) // 2 <= period.end:
            name = self.unit if isinstance(self.unit, str) else "such day"
            raise NoValue(f"that {period.unit} has no {name} number {self.number}")
        return found

    def _counted(self, period: Period) -> Period:
        number, unit, _ = self
        direction = 1 if number > 0 else -1
        edge = period.start if number > 0 else period.end - DAY
        if isinstance(unit, Weekday):
            gap = direction * (direction * (unit.number - weekday_of(edge)) % 7)
            start = edge + DAY * (gap + 7 * (number - direction))
            return unit.apply(period.at(start, start, "week"))
        if isinstance(unit, WorkingDay):
            start = edge if period.unknown else unit.added_to(edge - DAY * direction, number)
            return day_at(period, start, needs_year=True)
        if unit == "week":  # as in ISO 8601, a week belongs where its Thursday does
            return period.at(edge + 3 * DAY * direction, period.end, "day").shifted(unit, number - direction)
        is_placed = not period.lunar and (period.unit == "year" or not period.unknown & MONTH)
        return period.at(edge, period.end, "day", (MONTH | DAY_OF_MONTH) * is_placed).shifted(unit, number - direction)


class Take(NamedTuple):
    """A window at the start (1) or the end (-1) of the period: the first three quarters."""

    length: Length
    side: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        length, side, parent = self
        start, end = (Nth(side, "week").apply(period) if length.parts[0][0] == "week" else period)[:2]
        if length.is_exact and not (length.working and period.unknown):
            if side < 0:
                start = length.added_to(end, -1)
            else:  # working days are counted from the day before, and the last is included
                end = length.added_to(start - DAY, 1) + DAY if length.working else length.added_to(start, 1)
        if start >= end:
            raise NoValue("a window of no length holds no time")
        window = period.at(start, end, "window", label=length.iso)
        fits = length.finest_unit == parent == period.unit or end - start <= period.end - period.start
        return window if length.is_exact and fits else window._replace(unknown=DATE)


class Portion(NamedTuple):
    """Narrows the interval and keeps the value. It runs from one share of the period to another: the year's end."""

    first: int
    last: int
    shares: int = 3
    parent: str = "month"

    def apply(self, period: Period) -> Period:
        start, end = self._boundary(period, self.first - 1), self._boundary(period, self.last)
        if start >= end:
            raise NoValue(f"a {period.unit} is too short to have parts")
        return period._replace(start=start, end=end)

    def _boundary(self, period: Period, share: int) -> int:
        start, end, shares = period.start, period.end, self.shares
        if share in (0, shares):
            return end if share else start
        days = (end - start) // DAY
        months = round(days / 30.44)
        if months > 13:
            return min(add(start, "year", round(months // 12 * share / shares)), end)
        if months >= shares:  # a year's start and end are a quarter each
            return add(start, "month", (0, 3, 9)[share] if months >= 12 and shares == 3 else months * share // shares)
        if 28 <= days <= 31:
            return start + DAY * (30 * share // shares)
        return floor(start + (end - start) * share // shares, "day" if days >= shares else "second")


class SomeDay(NamedTuple):
    """One day in the period, and the text does not say which."""

    parent: str = "year"

    def apply(self, period: Period) -> Period:
        return _in_day(period, 0, DAY, "day", "")


class DayPart(NamedTuple):
    """A window of hours, such as the afternoon. `earliest` is the first hour that a clock time in it can mean."""

    code: str
    first_hour: int
    end_hour: int
    earliest: int
    parent: str = "day"

    def apply(self, period: Period) -> Period:
        return _in_day(period, self.first_hour * HOUR, self.end_hour * HOUR, "part", f"T{self.code}")

    def hour(self, written: int) -> int:
        """Eight at night is 20, and one at night is 25."""
        if written > 12 or (written == 0 and self.code != "NI"):
            return written
        return self.earliest + (written - self.earliest) % 12


class Clock(NamedTuple):
    hour: int
    minute: int | None = None
    second: int | None = None
    dial: str = ""
    """Set where the hour may lie in either half of the day: "spoken", or "formal" where it seldom does."""
    parent: str = "day"

    def apply(self, period: Period) -> Period:
        unit = "hour" if self.minute is None else "minute" if self.second is None else "second"
        start = self.hour * HOUR + (self.minute or 0) * MINUTE + (self.second or 0)
        return _in_day(period, start, start + SECONDS[unit], unit, "")


def _in_day(period: Period, start: int, end: int, unit: str, label: str) -> Period:
    if not period.is_within("day"):  # a time of day in May is on a day that the text does not give
        unknown = DAY_OF_MONTH if period.unit == "month" else DAY_OF_MONTH | MONTH
        period = period._replace(unknown=period.unknown | unknown)
    elif period.label.startswith("weekday"):
        label = f"weekday{label}"
    day = midnight(period.start)
    return period.at(day + start, day + end, unit, CLOCK, label)


class OneOf(NamedTuple):
    """Several weekdays or clock times, which only a set can have."""

    choices: Steps
    parent: str

    def apply(self, period: Period) -> Period:
        raise NoValue("it names several times")


class Same(NamedTuple):
    """The finer fields of another period, its model: today last year, the same period of 2020."""

    what: str
    """Which fields: those of the model's "period", "day" or "clock"."""
    days: int = 0
    """How far the day lies from the model's: -1 for yesterday last year."""
    model: Period | None = None
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        model = self.model
        if model is None or not model.is_within(period.unit) or model.unit == period.unit:
            return period
        if self.what == "month":
            model = model.shifted("month", 0) if model.is_within("month") else model
        elif self.what != "period":
            model = model.shifted("day" if self.what == "day" or model.unit == "day" else "minute", self.days)
        if period.unit in MONTHS:
            months = month_of(floor(period.start, period.unit)) - month_of(floor(model.start, period.unit))
            start = add(model.start, "month", months)
            end = start + model.end - model.start if model.is_within("week") else add(model.end, "month", months)
        else:
            distance = period.start - floor(model.start, period.unit if period.unit in SECONDS else "day")
            start, end = model.start + distance, model.end + distance
        return model._replace(start=start, end=end, unknown=model.unknown | period.unknown)
