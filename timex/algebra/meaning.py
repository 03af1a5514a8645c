"""The value, interval and assumptions of one expression on a given anchor."""

from typing import NamedTuple

from timex.algebra.expression import Duration, Point, Repeat, Settled, Vague
from timex.algebra.formatting import TYPES, timex_value
from timex.algebra.period import DATE, UNKNOWN, Interval, Period
from timex.algebra.resolve import Anchor, resolve, window
from timex.algebra.steps import Clock, DayPart, Nth, Weekday, follow
from timex.errors import NoValue
from timex.tuples import made

_ASSUMED = {
    "century": ("century",),
    "year": ("year",),
    "month": ("year", "month"),
    "lunarmonth": ("year", "month"),
    "week": ("year", "week"),
}
_WHOLE_DATE = ("year", "month", "day")
_DIRECTIONS = {"PRESENT_REF": "AS_OF", "PAST_REF": "BEFORE", "FUTURE_REF": "AFTER"}


class Meaning(NamedTuple):
    """The fields of `Timex` from `type` to `reason`, and the period behind them."""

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


def meaning_of(expression: Settled, anchor: Anchor) -> Meaning:
    if isinstance(expression, Point):
        return _of_point(expression, anchor)
    if isinstance(expression, Duration):
        return _of_duration(expression, anchor)
    if isinstance(expression, Vague):
        return _of_vague(expression, anchor)
    if isinstance(expression, Repeat):
        return _of_repeat(expression)
    return Meaning(expression.type, reason=expression.reason)


def _value_of(anchor: Anchor) -> str | None:
    return timex_value(anchor.base) if anchor.source and anchor.base.unknown != UNKNOWN.unknown else None


def _of_point(point: Point, anchor: Anchor) -> Meaning:
    try:
        period = resolve(point, anchor)
    except NoValue as error:
        return Meaning("TIME" if isinstance(point.steps[-1], Clock | DayPart) else "DATE", reason=str(error))
    assumed: tuple[str, ...] = ()
    if point.origin == "open" and not period.unknown & DATE:
        assumed = _ASSUMED.get(point.steps[0].parent, _WHOLE_DATE)
    if anchor.afternoon is not None:
        assumed += ("am/pm",)
    kind, value, interval = TYPES[period.unit], timex_value(period), period.interval
    anchor_value, direction = _value_of(anchor), None
    if kind == "DURATION" and interval:
        anchor_value, direction = timex_value(period.shifted("day", 0)), "STARTING"
    fields = kind, value, point.mod, interval, anchor.source, anchor_value, direction, assumed, None, period
    return made(Meaning, fields)


def _of_duration(duration: Duration, anchor: Anchor) -> Meaning:
    if not duration.window or anchor.base.unknown:
        return Meaning("DURATION", duration.length.iso, duration.mod, None, anchor.source)
    period = window(duration, anchor.base)
    return Meaning(
        "DURATION",
        duration.length.iso,
        duration.mod,
        period.interval if period else None,
        anchor.source,
        _value_of(anchor),
        "ENDING" if duration.window < 0 else "STARTING",
        period=period,
    )


def _of_vague(vague: Vague, anchor: Anchor) -> Meaning:
    source, base = anchor[:2]
    if source == "mention":  # "at that time" means just what the mention does
        value = timex_value(base)
        return Meaning(TYPES[base.unit], value, None, base.interval, source, value, period=base)
    if base.unknown:
        return Meaning("DATE", vague.value, anchor="unknown")
    period = base if vague.value == "PRESENT_REF" else None
    interval = period.interval if period else None
    return Meaning(
        "DATE", vague.value, None, interval, source, _value_of(anchor), _DIRECTIONS[vague.value], period=period
    )


def _of_repeat(repeat: Repeat) -> Meaning:
    """The period alone, or the steps taken from an unknown time, which leaves X wherever the set varies."""
    # XXXX-WXX-5 would say every Friday, so the last Friday of each month gives its period.
    steps = repeat.choices[0] if repeat.choices else ()
    if not steps or any(isinstance(step, Nth) and isinstance(step.unit, Weekday) for step in steps):
        return Meaning("SET", repeat.period.iso, repeat.mod)
    try:
        periods = [follow(choice, UNKNOWN.shifted(choice[0].parent, 0)) for choice in repeat.choices]
    except NoValue as error:
        return Meaning("SET", reason=str(error))
    value = ",".join(map(timex_value, periods))
    is_pattern = value.strip("X-QW")
    assumed = ("am/pm",) if getattr(steps[-1], "dial", "") == "spoken" else ()
    return Meaning("SET", value if is_pattern else repeat.period.iso, repeat.mod, assumed=assumed, period=periods[0])
