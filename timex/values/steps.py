"""The algebra. Each step takes a period to another, and a point in time is an origin with steps folded over it.

A step's `parent` is the unit that it picks from, and so what a text leaves out when it starts with that step.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from timex.values import calendars
from timex.values.length import CLOCK_UNITS, WORKING_UNITS, Length
from timex.values.period import CLOCK, DATE, DAY, MONTH, MONTHS, SPANS, YEAR, NoValue, Period, add, floor, midnight

_ONE_DAY = SPANS["day"]


class Step(Protocol):
    @property
    def parent(self) -> str: ...

    def apply(self, period: Period) -> Period: ...

    def _asdict(self) -> dict[str, Any]: ...

    def __hash__(self) -> int: ...


def follow(steps: Iterable[Step], period: Period) -> Period:
    for step in steps:
        period = _taken(step, period)
    return period


@lru_cache(maxsize=4096, typed=True)
def _taken(step: Step, period: Period) -> Period:
    """The days of one month share the step to that month."""
    return step.apply(period)


def _day(period: Period, start: datetime, *, needs_year: bool = False) -> Period:
    day = period.narrowed(start, start + _ONE_DAY, "day", DAY)
    return day._replace(unknown=DATE) if needs_year and period.unknown & (YEAR | MONTH) else day


class Shift(NamedTuple):
    """明天, 上个月: the whole unit that lies a number of units away."""

    unit: str
    by: int

    @property
    def parent(self) -> str:
        return "day" if self.unit in WORKING_UNITS else self.unit

    def apply(self, period: Period) -> Period:
        if self.unit in WORKING_UNITS:
            return Offset(Length.of([(self.unit, abs(self.by))]), 1 if self.by > 0 else -1).apply(period)
        return period.shifted(self.unit, self.by)


class Offset(NamedTuple):
    """三天后: a length away, at the grain of its finest unit."""

    length: Length
    sign: int

    @property
    def parent(self) -> str:
        return self.length.finest_unit

    def apply(self, period: Period) -> Period:
        unit, amount = self.length.parts[0]
        if self.parent == "year":
            return period.shifted(unit, self.sign * int(amount or 0))
        if period.unknown and self.length.working:
            return _day(period, midnight(period.start), needs_year=True)
        moment = self.length.added_to(period.start, self.sign)
        return period._replace(start=moment).shifted("minute" if self.parent == "hour" else self.parent, 0)


class InYear(NamedTuple):
    """5月, 二季度, 上半年, 夏天: a numbered part of the year. A leap month is negative."""

    unit: str
    number: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        if period.lunar and self.unit == "month":
            return self._lunar_month(period)
        months = 3 if self.unit == "season" else MONTHS[self.unit]
        if not 1 <= self.number <= 12 // months:
            raise NoValue(f"a year has no {self.unit} {self.number}")
        start = datetime(period.start.year, (self.number - 1) * months + (3 if self.unit == "season" else 1), 1)
        return period.narrowed(start, add(start, "month", months), self.unit, MONTH)

    def _lunar_month(self, period: Period) -> Period:
        if period.unknown and abs(self.number) <= 12:
            return period.shifted("month", 0)._replace(unknown=DATE)
        month = calendars.lunar_month(period.year, self.number)
        if month is None:
            raise NoValue(f"that lunar year has no {'leap ' * (self.number < 0)}month {abs(self.number)}")
        return period.narrowed(*month, "lunarmonth")


class DayOfMonth(NamedTuple):
    number: int
    parent: str = "month"

    def apply(self, period: Period) -> Period:
        if period.unit not in ("month", "lunarmonth"):
            period = period.shifted("month", 0)
        if not 1 <= self.number <= (period.end - period.start).days:
            raise NoValue(f"that month has no day {self.number}")
        return _day(period, period.start + _ONE_DAY * (self.number - 1), needs_year=period.lunar)


class Weekday(NamedTuple):
    """周三, or with `days` 2, the weekend. After a date it only has to agree."""

    number: int
    days: int = 1
    parent: str = "week"

    def apply(self, period: Period) -> Period:
        if period.unit == "day":
            if not period.unknown and not 0 <= period.start.isoweekday() - self.number < self.days:
                raise NoValue("the date does not fall on that day of the week")
            return period
        start = add(floor(period.start, "week"), "day", self.number - 1)
        unit = "day" if self.days == 1 else "weekend"
        return period.narrowed(start, add(start, "day", self.days), unit, label="weekday" if period.unknown else "")


class Nth(NamedTuple):
    """第二周, 最后一天, 最后一个周五: a unit or weekday by its place in the period, from the end if negative."""

    number: int
    unit: str
    weekday: Weekday | None = None
    parent: str = "month"

    def apply(self, period: Period) -> Period:
        forwards = self.number > 0
        edge = period.start if forwards else period.end - _ONE_DAY
        places = self.number - 1 if forwards else self.number + 1
        if self.weekday:
            gap = self.weekday.number - edge.isoweekday()
            start = add(edge, "day", (gap % 7 if forwards else -(-gap % 7)) + 7 * places)
            found = self.weekday.apply(period.narrowed(start, start, "week"))
        elif self.unit in WORKING_UNITS:
            if period.unknown:
                return _day(period, edge, needs_year=True)
            outside = period.start - _ONE_DAY if forwards else period.end
            found = Shift(self.unit, self.number).apply(period._replace(start=outside))
        else:
            # As in ISO 8601, a week belongs where its Thursday does.
            edge += _ONE_DAY * (3 if forwards else -3) * (self.unit == "week")
            found = period._replace(start=edge).shifted(self.unit, places)
            if self.unit != "week" and not period.lunar and not period.unknown & MONTH * (period.unit != "year"):
                found = found._replace(unknown=found.unknown & ~(MONTH | DAY))
        if not self.number or not period.start <= found.start + (found.end - found.start) / 2 <= period.end:
            raise NoValue(
                f"that {period.unit} has no {'such weekday' if self.weekday else self.unit} number {self.number}"
            )
        return found


class Take(NamedTuple):
    """前三季度, 最后五天: a window at the start (1) or end (-1) of the period."""

    length: Length
    side: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        edge = period
        if self.length.parts[0][0] == "week":
            edge = Nth(self.side, "week").apply(period)
        start, end = edge.start, edge.end
        if self.length.is_exact and not (self.length.working and period.unknown):
            start, end = sorted([bound := start if self.side > 0 else end, self.length.added_to(bound, self.side)])
        if start == end:
            raise NoValue("a window of no length holds no time")
        window = period.narrowed(start, end, "window", label=self.length.iso)
        fits = self.length.finest_unit == self.parent or end - start <= period.end - period.start
        return window if self.length.is_exact and fits else window._replace(unknown=DATE)


class Portion(NamedTuple):
    """年底, 中旬, 下半月: narrows the interval and keeps the value. It runs from one share of the period to another."""

    first: int
    last: int
    shares: int = 3
    parent: str = "month"

    def apply(self, period: Period) -> Period:
        start, end = (self._boundary(period, share) for share in (self.first - 1, self.last))
        if start == end:
            raise NoValue(f"a {period.unit} is too short to have parts")
        return period._replace(start=start, end=end)

    def _boundary(self, period: Period, share: int) -> datetime:
        if share == self.shares:
            return period.end
        if period.unit in ("month", "lunarmonth"):
            return period.start + _ONE_DAY * (30 * share // self.shares)
        months = round((period.end - period.start).days / 30.44)
        if months > 12:
            return add(period.start, "year", round(months // 12 * share / self.shares))
        if months >= self.shares:
            # A year's 初 and 底 are a quarter each.
            return add(
                period.start,
                "month",
                (0, 3, 9)[share] if (months, self.shares) == (12, 3) else months * share // self.shares,
            )
        moment = period.start + (period.end - period.start) * share / self.shares
        return floor(moment, "day" if period.unit == "week" else "second")


class InCentury(NamedTuple):
    """90年代, and 98年 with its century left out."""

    unit: str
    number: int
    parent: str = "century"

    def apply(self, period: Period) -> Period:
        return (
            period.shifted("century", 0).shifted("year", self.number).shifted(self.unit, 0)._replace(lunar=False, era=0)
        )


class CycleYear(NamedTuple):
    """甲午年, 龙年: a lunar year with that place in the cycle of 60 or 12."""

    place: int
    cycle: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        if (period.year - 4) % self.cycle != self.place and not period.unknown:
            raise NoValue("the year does not have that name")
        year = period.shifted("year", 0)._replace(lunar=True)
        if year.unknown:
            return year
        return year._replace(
            start=InYear("month", 1).apply(year).start, end=InYear("month", 1).apply(year.shifted("year", 1)).start
        )


class Calendar(NamedTuple):
    """农历: the months and days that follow are lunar."""

    lunar: bool = True
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        return period._replace(lunar=self.lunar)


class SolarTerm(NamedTuple):
    place: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        return _day(period, calendars.solar_term(period.year, self.place), needs_year=True)


class Easter(NamedTuple):
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        from dateutil.easter import easter

        return _day(period, midnight(easter(period.start.year)), needs_year=True)


class Festival(NamedTuple):
    """Steps from a year to a named day. 2024年除夕 is the one that falls in 2024, unless the year is lunar."""

    steps: tuple[Step, ...]
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        if period.unit == "day":  # 10月1日国庆节
            return period
        year = period.shifted("year", 0)._replace(lunar=False)
        day = follow(self.steps, year)
        if day.year > year.year and not period.lunar:
            day = follow(self.steps, year.shifted("year", -1))
        return day._replace(lunar=period.lunar)


class DayPart(NamedTuple):
    """下午: a window of hours. `earliest` is the first hour that a clock time in it can mean."""

    code: str
    first_hour: int
    end_hour: int
    earliest: int
    parent: str = "day"

    def apply(self, period: Period) -> Period:
        period = _as_day(period)
        day = midnight(period.start)
        start, end = add(day, "hour", self.first_hour), add(day, "hour", self.end_hour)
        return period.narrowed(start, end, "part", CLOCK, f"{_weekday_label(period)}T{self.code}")

    def hour(self, written: int) -> int:
        """晚上8点 is 20, and 晚上1点 is 25."""
        if written > 12 or (written == 0 and self.code != "NI"):
            return written
        return self.earliest + (written - self.earliest) % 12


class Clock(NamedTuple):
    hour: int
    minute: int | None = None
    second: int | None = None
    parent: str = "day"

    def apply(self, period: Period) -> Period:
        period = _as_day(period)
        unit = CLOCK_UNITS[(self.minute is not None) + (self.second is not None)]
        start = add(midnight(period.start), "second", self.hour * 3600 + (self.minute or 0) * 60 + (self.second or 0))
        return period.narrowed(start, add(start, unit, 1), unit, CLOCK, _weekday_label(period))


def _as_day(period: Period) -> Period:
    """A time of day in 五月 or 夏天 is on a day that the text does not give."""
    if period.is_within("day"):
        return period
    return period._replace(unknown=period.unknown | DAY | (0 if period.unit == "month" else MONTH), label="")


def _weekday_label(period: Period) -> str:
    return "weekday" if period.label.startswith("weekday") else ""


class Same(NamedTuple):
    """三年前的今天, 去年同期: the finer fields of another period, which the resolver supplies as `model`."""

    what: str
    model: Period | None = None
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        model = self.model
        if model is None or not model.is_within(period.unit) or model.unit == period.unit:
            return period
        if self.what != "period":
            model = model.shifted("day" if self.what == "day" or model.unit == "day" else "minute", 0)
        unit = period.unit if period.unit in MONTHS or period.unit in SPANS else "day"
        origin = floor(model.start, unit)
        if unit in MONTHS:
            months = (period.start.year - origin.year) * 12 + period.start.month - origin.month
            start = add(model.start, "month", months)
            end = start + (model.end - model.start) if model.is_within("week") else add(model.end, "month", months)
        else:
            start, end = (moment + (period.start - origin) for moment in model[:2])
        return model._replace(
            start=start, end=end, unknown=model.unknown | period.unknown, years_added=period.years_added
        )
