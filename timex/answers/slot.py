"""Places a request's point or range. What it leaves open is the next such time."""

from typing import NamedTuple

from timex.algebra.expression import Point
from timex.algebra.length import CLOCK_UNITS
from timex.algebra.moments import DAY, midnight
from timex.algebra.now import Now
from timex.algebra.period import Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock, DayPart, Offset, Shift, Steps
from timex.answers.hours import Setting, closing_moment, end_after, halves, likely_halves, with_clock
from timex.answers.phrases import Phrase, is_open, time_of_day, words


class Slot(NamedTuple):
    """When an event is, on the wall clock."""

    start: int
    end: int | None
    grain: str
    """Whether it was given as a "day", a "part" of one, or a "clock" time."""
    assumed: tuple[str, ...] = ()

    @property
    def day(self) -> Period:
        return Period(midnight(self.start), midnight(self.start) + DAY, "day")

    def moved_to(self, start: int) -> "Slot":
        return self._replace(start=start, end=self.end and self.end + start - self.start)


def narrowed(outer: Steps, inner: Steps) -> Steps:
    """Steps that were said apart, as one: tomorrow evening, and then eight o'clock."""
    part, clock = time_of_day(outer), inner[0]
    if isinstance(part, DayPart) and isinstance(clock, Clock) and clock.dial:
        return (*outer[:-1], clock._replace(hour=part.hour(clock.hour), dial=""))
    return (*outer[:-1], *inner) if part else (*outer, *inner)


def to_the_day(point: Point) -> Point:
    """In a request, a month from now is a day and not a month."""
    first, *rest = point.steps
    is_coarse = isinstance(first, Offset) and first.parent in ("week", "month", "year")
    if isinstance(first, Offset) and is_coarse and all(step.parent == "day" for step in rest):
        return point._replace(steps=(first._replace(parent="day"), *rest))
    return point


def next_period(phrase: Phrase, point: Point, now: Now, earlier: Slot | None) -> tuple[Period, tuple[str, ...]]:
    """After a correction, Friday is that of the same week, unless it has gone."""
    if earlier and point.origin in ("then", "ordinal"):
        return phrase.resolve(point, Anchor("mention", earlier.day))
    if earlier and point.origin == "open":
        period, _ = phrase.resolve(point, Anchor("mention", earlier.day, "continue"))
        if period.end > now.period.start:
            return period, tuple(field for field in earlier.assumed if field != "am/pm")
    period, assumed = phrase.resolve(to_the_day(point), Anchor("reference", now.period, "future"))
    if now.zone and isinstance(last := point.steps[-1], Offset) and last.parent in CLOCK_UNITS:
        change = now.clock_change_until(period.start)  # two hours pass, whatever the clocks do
        period = period._replace(start=period.start + change, end=period.end + change)
    return period, assumed


def _at_clock(phrase: Phrase, point: Point, clock: Clock, request: str, now: Now, earlier: Slot | None) -> Slot:
    is_bare = is_open(point, "day")
    setting = Setting(request, earlier.start % DAY if earlier and earlier.grain != "day" else None)
    likely = likely_halves(clock, setting, on_named_day=not is_bare or earlier is not None)
    period, assumed = min(next_period(phrase, with_clock(point, half), now, earlier) for half in likely)
    if clock.dial and period.end <= now.period.start < midnight(period.start) + DAY:  # today at eight, said at ten
        later, _ = next_period(phrase, with_clock(point, halves(clock)[1]), now, earlier)
        period = later if later.end > now.period.start else period
    slot = Slot(period.start, None, "clock", assumed + ("am/pm",) * bool(clock.dial))
    if earlier and earlier.grain == "clock":
        return slot._replace(end=earlier.moved_to(slot.start).end)
    return slot


def of_point(phrase: Phrase, point: Point, request: str, now: Now, earlier: Slot | None) -> Slot:
    """It keeps what it does not say from the `earlier` slot that it corrects."""
    if isinstance(clock := point.steps[-1], Clock):
        return _at_clock(phrase, point, clock, request, now, earlier)
    period, assumed = next_period(phrase, point, now, earlier)
    if period.is_within("hour"):
        slot = Slot(period.start, None, "clock", assumed)
        return earlier.moved_to(slot.start) if earlier and earlier.grain == "clock" else slot
    if earlier and (start := _same_time_in(period, earlier, point)) is not None:
        kept = ("am/pm",) * ("am/pm" in earlier.assumed)
        return earlier.moved_to(start)._replace(assumed=assumed + kept)
    if period.unit == "part":
        return Slot(period.start, period.end, "part", assumed)
    start = period.start
    if phrase.precedes("deadline") and point.mod == "END":
        start = period.end - DAY
    elif start < now.period.start < period.end:
        start = midnight(now.period.start)
    return Slot(start, period.end if period.end - start > DAY else None, "day", assumed)


def _same_time_in(period: Period, earlier: Slot, point: Point) -> int | None:
    """The earlier time of day on a new day, or the earlier weekday in a new week."""
    if period.unit == "week" and isinstance(point.steps[-1], Shift):
        return period.start + earlier.start % (7 * DAY)
    start = midnight(period.start) + earlier.start % DAY
    fits = period.unit == "day" or (period.unit == "part" and earlier.grain == "clock")
    return start if fits and period.start <= start < period.end else None


def ending_at(slot: Slot, phrase: Phrase, point: Point, request: str, now: Now) -> Slot:
    """The last day is included, except that a stay ends on its check-out day."""
    opening = slot.day if slot.grain == "day" else Period(slot.start, slot.start + 60, "minute")
    last = end_after(phrase, to_the_day(point), opening, now)
    is_stay = last.unit == "day" and words("stay").search(request) is not None
    if is_stay and last.start <= slot.start and point.origin == "open":  # Friday to Friday
        last = end_after(phrase, point, slot.day.shifted("day", 1), now)
    end = last.start if is_stay else closing_moment(last)
    if end <= slot.start:
        raise phrase.refusal("the event would end before it starts")
    if slot.grain != "day":
        return slot._replace(end=end, grain="clock")
    end = end if end == midnight(end) else midnight(end) + DAY * (not words("stay").search(request))
    return slot._replace(end=end if is_stay or end - slot.start > DAY else None)
