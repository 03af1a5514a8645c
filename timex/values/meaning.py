"""The value, interval and anchor of one expression on a given footing."""

from functools import lru_cache
from typing import NamedTuple

from timex.values.anchoring import Footing
from timex.values.expression import Duration, Origin, Point, Repeat, Vague
from timex.values.formatting import timex_type, timex_value
from timex.values.length import CLOCK_UNITS, Length
from timex.values.period import OUT_OF_RANGE, UNKNOWN, NoValue, Period
from timex.values.resolve import resolve
from timex.values.result import Interval
from timex.values.steps import Clock, DayPart, Nth, Step, Weekday, follow

_FIELDS = {"century": ("century",), "year": ("year",), "month": ("year", "month"), "week": ("year", "week")}
_WHOLE_DATE = ("year", "month", "day")
_DIRECTIONS = {"PRESENT_REF": "AS_OF", "PAST_REF": "BEFORE", "FUTURE_REF": "AFTER"}


class Meaning(NamedTuple):
    """The fields of `Timex` from `type` to `reason`, and then what later text may refer to."""

    type: str
    value: str | None = None
    mod: str | None = None
    interval: Interval | None = None
    anchor: str | None = None
    anchor_value: str | None = None
    anchor_direction: str | None = None
    assumed: tuple[str, ...] = ()
    reason: str | None = None
    period: Period | None = None
    is_deictic: bool = False
    twelve_hour: bool = False


@lru_cache(maxsize=16_384)
def of_point(point: Point, footing: Footing) -> Meaning:
    anchor, base, choice, either_half, model = footing
    try:
        period = resolve(point, base, choice, either_half, model)
    except (NoValue, OverflowError) as error:
        is_time = bool(point.steps) and isinstance(point.steps[-1], Clock | DayPart)
        reason = str(error) if isinstance(error, NoValue) else OUT_OF_RANGE
        return Meaning("TIME" if is_time else "DATE", reason=reason)
    assumed: tuple[str, ...] = ()
    if point.origin is Origin.OPEN and not period.unknown:
        assumed = _FIELDS.get(point.steps[0].parent.removeprefix("lunar"), _WHOLE_DATE)
    if point.other_half and (either_half or point.colloquial):
        assumed += ("am/pm",)
    anchor_value = _value_of(base) if anchor and base is not UNKNOWN else None
    direction = None
    if period.unit == "window" and period.interval:
        anchor_value, direction = period.start.date().isoformat(), "STARTING"
    is_deictic = anchor == "reference" and point.origin is not Origin.OPEN and period.is_within("day")
    twelve_hour = point.twelve_hour or period.unit == "part"
    interval = None if period.label == "FY" else period.interval
    return Meaning(
        timex_type(period),
        timex_value(period),
        point.mod,
        interval,
        anchor,
        anchor_value,
        direction,
        assumed,
        None,
        period,
        is_deictic,
        twelve_hour,
    )


_value_of = lru_cache(maxsize=1024)(timex_value)


def window(length: Length, sign: int, base: Period) -> Interval | None:
    """The stretch of a length that ends (-1) or starts (1) with the base. Whole days count the base's day as past."""
    if base.unknown or base.years_added or not length.parts[0][1] or not base.is_within("day"):
        return None
    by_clock = length.finest_unit in CLOCK_UNITS
    if by_clock and base.unit == "day":
        return None
    edge = base.start if by_clock else base.shifted("day", 0).end
    try:
        if length.working:  # they are counted from a day, not from its end
            other = length.added_to(edge if sign < 0 else base.shifted("day", 0).start, sign)
            return (other, edge) if sign < 0 else (edge, base._replace(start=other).shifted("day", 0).end)
        other = length.added_to(edge, sign)
    except NoValue:
        return None
    return None if other == edge else (other, edge) if sign < 0 else (edge, other)


@lru_cache(maxsize=4096)
def of_duration(duration: Duration, now: Period) -> Meaning:
    if not duration.window:
        return Meaning("DURATION", duration.length.iso, duration.mod)
    if now.unknown:
        return Meaning("DURATION", duration.length.iso, duration.mod, anchor="unknown")
    interval = window(duration.length, duration.window, now)
    direction = "ENDING" if duration.window < 0 else "STARTING"
    return Meaning("DURATION", duration.length.iso, duration.mod, interval, "reference", _value_of(now), direction)


@lru_cache(maxsize=1024)
def of_vague(vague: Vague, now: Period) -> Meaning:
    if now.unknown:
        return Meaning("DATE", vague.value, anchor="unknown")
    interval = now.interval if vague.value == "PRESENT_REF" else None
    return Meaning("DATE", vague.value, None, interval, "reference", _value_of(now), _DIRECTIONS[vague.value])


def of_mention(period: Period) -> Meaning:
    """当时 means just what the mention does."""
    value = timex_value(period)
    return Meaning(timex_type(period), value, None, period.interval, "mention", value, period=period)


@lru_cache(maxsize=1024)
def of_repeat(repeat: Repeat) -> Meaning:
    """The period alone, or the steps taken from an unknown time, which leaves X wherever the set varies."""
    if not repeat.steps:
        return Meaning("SET", repeat.period.iso, repeat.mod)
    first = repeat.steps[0]
    parent = UNKNOWN.shifted(first.parent.removeprefix("lunar"), 0)
    variants: list[Step] = [first._replace(number=day) for day in repeat.weekdays] if isinstance(first, Weekday) else []
    try:
        periods = [follow((step, *repeat.steps[1:]), parent) for step in variants or [first]]
    except NoValue as error:
        return Meaning("SET", reason=str(error))
    value = ",".join(map(timex_value, periods))
    # XXXX-WXX-5 would say every Friday, so 每月最后一个周五 gives its period.
    is_pattern = value.strip("X-QW") and not any(isinstance(step, Nth) and step.weekday for step in repeat.steps)
    return Meaning("SET", value if is_pattern else repeat.period.iso, repeat.mod, period=periods[0])
