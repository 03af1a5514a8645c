"""A set's RFC 5545 rule and its next occurrences."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import lru_cache
from itertools import islice
from typing import Any

from timex.values.expression import Repeat
from timex.values.length import CLOCK_UNITS
from timex.values.period import NoValue, Period, floor
from timex.values.resolve import candidates
from timex.values.steps import Clock, DayOfMonth, DayPart, Festival, InYear, Nth, Step, Weekday

_FREQUENCIES = dict(
    year="YEARLY", month="MONTHLY", week="WEEKLY", day="DAILY", hour="HOURLY", minute="MINUTELY", second="SECONDLY"
)
_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_LISTED_DATES = 5


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Recurrence:
    """How a set repeats. Nothing is worked out until it is asked for."""

    _repeat: Repeat
    _now: Period
    _zone: tzinfo | None = None

    def __repr__(self) -> str:
        return f"Recurrence({self.rule!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recurrence) and self.to_dict() == other.to_dict()

    @property
    def rule(self) -> str | None:
        """An RRULE; or, for what no RRULE can say, such as a lunar date, an RDATE list of the next five."""
        return _rrule(self._repeat) or _rdate(self._repeat, self._now)

    def next(self, count: int = 3) -> list[datetime]:
        """The first occurrences from the reference time on; none if that is unknown."""
        return [moment.replace(tzinfo=self._zone) for moment in _next(self._repeat, self._now, count)]

    def to_dict(self) -> dict[str, Any]:
        return {"rule": self.rule, "next": [moment.isoformat() for moment in self.next()]}


def _parts(step: Step) -> dict[str, object] | None:
    """The rule parts that say what a step says, if there are any."""
    match step:
        case InYear("month", number):
            return {"BYMONTH": number}
        case DayOfMonth(number):
            return {"BYMONTHDAY": number}
        case Weekday(number, days):
            return {"BYDAY": ",".join(_DAYS[number - 1 : number - 1 + days])}
        case Nth(number, "day", Weekday(day), "month" | "year"):
            return {"BYDAY": f"{number}{_DAYS[day - 1]}"}
        case Nth(number, "day", None, "month"):
            return {"BYMONTHDAY": number}
        case DayPart(_, hour):
            return {"BYHOUR": hour, "BYMINUTE": 0, "BYSECOND": 0}
        case Clock(hour, minute, second):
            hour, minute = divmod(hour * 60 + (minute or 0), 60)
            return {"BYHOUR": hour, "BYMINUTE": minute, "BYSECOND": second or 0}
    return None


@lru_cache(maxsize=1024)
def _rrule(repeat: Repeat) -> str | None:
    (unit, amount), *finer = repeat.period.parts
    if finer:
        factor = {("hour", "minute"): 60, ("minute", "second"): 60, ("year", "month"): 12, ("day", "hour"): 24}
        if len(finer) > 1 or (unit, finer[0][0]) not in factor:
            return None
        unit, amount = finer[0][0], (amount or 0) * factor[unit, finer[0][0]] + (finer[0][1] or 0)
    if not amount or amount % 1 or (repeat.period.working and amount != 1):
        return None
    parts: dict[str, Any] = {"FREQ": "WEEKLY" if repeat.period.working else _FREQUENCIES[unit]}
    if amount > 1:
        parts["INTERVAL"] = amount
    for step in (inner for step in repeat.steps for inner in (step.steps if isinstance(step, Festival) else (step,))):
        if (said := _parts(step)) is None or (amount > 1 and unit == "month" and repeat.by_quarter):
            return None
        parts |= said
    if weekdays := repeat.covers or repeat.weekdays:
        parts["BYDAY"] = ",".join(_DAYS[day - 1] for day in weekdays)
    if "BYMONTH" in parts and not {"BYMONTHDAY", "BYDAY"} & parts.keys():
        parts["BYMONTHDAY"] = 1
    if parts.get("BYHOUR", 0) >= 24:  # 每周五晚上12点 falls on Saturdays
        if "BYMONTHDAY" in parts or any(character.isdigit() for character in parts.get("BYDAY", "")):
            return None
        parts["BYHOUR"] -= 24
        if "BYDAY" in parts:
            parts["BYDAY"] = ",".join(_DAYS[(_DAYS.index(day) + 1) % 7] for day in parts["BYDAY"].split(","))
    return "RRULE:" + ";".join(f"{name}={value}" for name, value in parts.items())


def _by_steps(repeat: Repeat, now: Period) -> Iterator[datetime]:
    """The same steps, once in each period."""
    if repeat.steps and (repeat.by_quarter or repeat.period.parts[0][1] == 1):
        starts = (period.start for period in candidates(repeat.steps, now, 1, -1, reach=400))
        yield from (start for start in starts if start >= now.start)


def _rdate(repeat: Repeat, now: Period) -> str | None:
    dates = _next(repeat, now, _LISTED_DATES)
    return (
        "RDATE:" + ",".join(moment.isoformat().replace("-", "").replace(":", "") for moment in dates) if dates else None
    )


@lru_cache(maxsize=1024)
def _next(repeat: Repeat, now: Period, count: int) -> tuple[datetime, ...]:
    from dateutil.rrule import rrulestr

    rule = _rrule(repeat)
    if now.unknown:
        return ()
    if rule is None:
        return tuple(islice(_by_steps(repeat, now), count))
    start = now.start if repeat.period.finest_unit in CLOCK_UNITS else floor(now.start, "day")
    with suppress(NoValue, OverflowError, ValueError):
        return tuple(rrulestr(rule, dtstart=start).xafter(now.start, count, inc=bool(repeat.steps)))
    return ()
