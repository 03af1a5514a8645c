"""A set's RFC 5545 rule and its next occurrences."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import lru_cache
from itertools import islice
from typing import Any

from timex.values.choosing import candidates
from timex.values.expression import Repeat
from timex.values.length import CLOCK_UNITS, Length
from timex.values.period import NoValue, Period, add, floor
from timex.values.steps import Clock, DayOfMonth, DayPart, Festival, InYear, Nth, Portion, Step, Weekday

_FREQUENCIES = {unit: f"{unit.upper()}LY" for unit in ("year", "month", "week", *CLOCK_UNITS)} | {"day": "DAILY"}
_SMALLER_UNITS = {("year", "month"): 12, ("day", "hour"): 24, ("hour", "minute"): 60, ("minute", "second"): 60}
_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_LISTED_DATES = 5
_PERIODS_SEARCHED = 100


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
        case Portion(first, last, shares, "month") if first == 1 or last == shares:
            return {"BYMONTHDAY": 1 if first == 1 else -1}
        case DayPart(_, hour):
            return {"BYHOUR": hour, "BYMINUTE": 0, "BYSECOND": 0}
        case Clock(hour, minute, second):
            hour, minute = divmod(hour * 60 + (minute or 0), 60)
            return {"BYHOUR": hour, "BYMINUTE": minute, "BYSECOND": second or 0}
    return None


def _frequency(period: Length) -> dict[str, Any] | None:
    """FREQ and INTERVAL, if the period is a whole number of one unit."""
    (unit, amount), *finer = period.parts
    if len(finer) == 1 and (factor := _SMALLER_UNITS.get((unit, finer[0][0]))):
        unit, amount = finer[0][0], (amount or 0) * factor + (finer[0][1] or 0)
    elif finer:
        return None
    if not amount or amount % 1 or (period.working and amount != 1):
        return None
    return {"FREQ": "WEEKLY" if period.working else _FREQUENCIES[unit]} | ({"INTERVAL": amount} if amount > 1 else {})


@lru_cache(maxsize=1024)
def _rrule(repeat: Repeat) -> str | None:
    parts = _frequency(repeat.period)
    steps = [inner for outer in repeat.steps for inner in (outer.steps if isinstance(outer, Festival) else (outer,))]
    said = [_parts(step) for step in steps]
    if parts is None or None in said or repeat.by_quarter:
        return None
    for more in filter(None, said):
        parts |= more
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
    """The same steps, once in each period. 每季度末 falls on a quarter's last day."""
    if repeat.steps and (repeat.by_quarter or repeat.period.parts[0][1] == 1):
        found = candidates(repeat.steps, now, 1, -1, reach=_PERIODS_SEARCHED)
        is_last_day = repeat.mod == "END" and isinstance(repeat.steps[-1], Portion)
        moments = (add(period.end, "day", -1) if is_last_day else period.start for period in found)
        yield from (moment for moment in moments if moment >= now.start)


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
