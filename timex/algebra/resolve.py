"""Folds an expression's steps over the period that it is counted from."""

from typing import NamedTuple

from timex.algebra.choosing import Choice, choose
from timex.algebra.expression import Duration, Point
from timex.algebra.length import CLOCK_UNITS
from timex.algebra.moments import DAY, midnight, month_start
from timex.algebra.period import UNKNOWN, Period
from timex.algebra.steps import Clock, Same, follow
from timex.errors import NoValue
from timex.tuples import made

_EARLIEST, _LATEST = month_start(12 * -9998), month_start(12 * 10_000)


class Anchor(NamedTuple):
    """All that a value depends on, besides the expression's own words."""

    source: str | None
    """Where the base came from, as `Timex.anchor` tells it."""
    base: Period
    choice: Choice = "nearest"
    afternoon: bool | None = None
    """The half of the day, where the context chose it."""
    model: Period | None = None
    """What a `Same` step copies."""

    def choosing(self, choice: Choice) -> "Anchor":
        return made(Anchor, (self.source, self.base, choice, self.afternoon, self.model))

    def in_half(self, *, afternoon: bool | None) -> "Anchor":
        return made(Anchor, (self.source, self.base, self.choice, afternoon, self.model))


NO_ANCHOR = Anchor(None, UNKNOWN)


def resolve(point: Point, anchor: Anchor) -> Period:
    origin, steps = point.origin, point.steps
    _, base, choice, afternoon, model = anchor
    if model:
        steps = tuple(step._replace(model=model) if isinstance(step, Same) else step for step in steps)
    if afternoon and isinstance(clock := steps[-1], Clock):
        steps = (*steps[:-1], clock._replace(hour=clock.hour + 12))
    if origin == "open":
        period = choose(steps, base, choice)
    else:
        period = follow(steps, base if origin == "absolute" or base.is_within(grain_needed(point)) else UNKNOWN)
    if not _EARLIEST <= period.start < _LATEST:
        raise NoValue("the year is out of range")
    return period


def grain_needed(point: Point) -> str:
    """How fine a time must be for this point to be counted from it."""
    unit = point.steps[0].parent
    return "hour" if unit in ("minute", "second") else unit


def window(duration: Duration, base: Period) -> Period | None:
    """The stretch that a duration covers, ending or starting with the base. Whole days count the base's day as past."""
    length, sign = duration.length, duration.window
    by_clock = length.finest_unit in CLOCK_UNITS
    if base.unknown or not length.parts[0][1] or not base.is_within("part" if by_clock else "day"):
        return None
    if duration.complete:
        current = base.shifted(duration.complete, 0)
        edge = current.start if sign < 0 else current.end
    else:
        edge = base.start if by_clock else midnight(base.start) + DAY
    try:
        # Working days are counted from a day, not from its end.
        other = length.added_to(edge - DAY, 1) + DAY if length.working and sign > 0 else length.added_to(edge, sign)
    except NoValue:
        return None
    return Period(min(edge, other), max(edge, other), "window", label=length.iso) if other != edge else None
