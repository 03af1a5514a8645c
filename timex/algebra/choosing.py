"""Completes an open point, such as May or Wednesday, by trying it in the parents around a base and choosing one."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from timex.algebra.moments import DAY, HOUR, midnight
from timex.algebra.named import CycleYear, InCentury, ShortYear, era_continued
from timex.algebra.period import CENTURY, DAY_OF_MONTH, MONTH, UNKNOWN, YEAR, Period, years
from timex.algebra.steps import InYear, Portion, Step, Steps, Take, Weekday, follow
from timex.errors import NoValue

_YEARS_SEARCHED = 60
"""Far enough for 29 February, a leap month, or a year of the cycle of 60."""
_OTHERS_SEARCHED = 3
_SURELY_NEAREST = {"year": 130 * DAY, "month": 12 * DAY, "week": 2 * DAY}
"""No other candidate can be nearer than one within this."""
_YEARS_AHEAD = 10
"""A two-digit year is at most this far after the reference time."""

Choice = Literal["nearest", "past", "future", "continue", "follow"]
"""Which of an open point's candidates is meant.

To "continue" is to go on from an earlier mention, in the same year, month or day. To "follow" is to be the first after
the base, as the end of a range is.
"""


@lru_cache(maxsize=1024)
def _parent(base: Period, unit: str, offset: int) -> Period:
    return base.shifted("lunarmonth" if unit == "month" and base.lunar else unit, offset)


def candidates(steps: Steps, base: Period, direction: int, first: int, reach: int = 0) -> Iterator[Period]:
    """The point in each parent in turn, from `first` parents away, skipping those that lack it."""
    unit = steps[0].parent
    for distance in range(first, (reach or (_YEARS_SEARCHED if unit == "year" else _OTHERS_SEARCHED)) + 1):
        try:
            yield follow(steps, _parent(base, unit, direction * distance))
        except NoValue:
            continue


def choose(steps: Steps, base: Period, choice: Choice) -> Period:
    first, unit = steps[0], steps[0].parent
    if isinstance(first, InCentury):
        return follow(steps[1:], _in_century(first, base, choice))
    if not base.is_within(unit) and not (unit == "lunarmonth" and base.unit == "month"):
        base = _blurred(base, unit)
    if choice == "follow" and (found := _first_after(steps, base)):
        return found
    if base.unknown or (unit == base.unit == "day") or (choice == "nearest" and _is_of_this_parent(first)):
        return follow(steps, _parent(base, unit, 0))
    if choice == "continue" and not isinstance(first, CycleYear):
        here = follow(steps, _parent(base, unit, 0))
        if not _turns_over(base, here, unit):
            return here
    found = _last_over(steps, base) if isinstance(first, Take) else _neighbour(steps, base, choice)
    return found or follow(steps, _parent(base, unit, 0))  # which raises the reason


def _blurred(base: Period, unit: str) -> Period:
    """A base too coarse to say which parent is meant. The 3rd, after 2008, keeps the year alone."""
    if unit == "month" and base.is_within("year") and not base.unknown:
        return base.shifted("month", 0)._replace(unknown=MONTH | DAY_OF_MONTH)
    return UNKNOWN._replace(lunar=base.lunar)


def _is_of_this_parent(step: Step) -> bool:
    """The first half is this year's even in December, and the weekend is this week's even on Monday."""
    if isinstance(step, InYear):
        return step.unit == "half"
    return isinstance(step, Portion) or (isinstance(step, Weekday) and step.days == 2)


def _turns_over(mention: Period, here: Period, unit: str) -> bool:
    """January after December, and the small hours after the night, are in the next parent."""
    back = mention.start - here.start
    if unit == "year":
        return mention.is_within("month") and back > 270 * DAY
    if unit == "day":
        return (
            mention.is_within("part") and mention.start % DAY >= 18 * HOUR and here.start % DAY < 6 * HOUR and back > 0
        )
    return unit.endswith("month") and mention.is_within("day") and abs(back) > 20 * DAY


def _first_after(steps: Steps, start: Period) -> Period | None:
    for end in candidates(steps, start, 1, -1):
        is_instant = start.is_within("hour") and end.is_within("hour")  # eight to eight is not over before it starts
        if (end.start if is_instant else end.end) > start.start:
            return end
    return None


def _last_over(steps: Steps, base: Period) -> Period | None:
    """The first three quarters are reported once they are over."""
    return next((found for found in candidates(steps, base, -1, 0) if found.end <= base.end), None)


def _neighbour(steps: Steps, base: Period, choice: Choice) -> Period | None:
    """Of the last candidate that starts by the end of the base, and the first that ends after its start."""
    previous = upcoming = None
    for candidate in candidates(steps, base, -1, 0):
        if choice == "nearest" and abs(candidate.start - base.start) <= _SURELY_NEAREST.get(steps[0].parent, 0):
            return candidate
        if _is_to_come(candidate, base):
            upcoming = candidate
        if candidate.start < base.end:
            previous = candidate
            break
    if previous and choice == "past":
        return previous
    upcoming = upcoming or next((later for later in candidates(steps, base, 1, 1) if _is_to_come(later, base)), None)
    if not previous or not upcoming or choice == "future":
        return upcoming or previous
    if steps[0].parent == "day" and upcoming.start <= midnight(base.start) + DAY:  # an hour still to come is today's
        return upcoming
    return upcoming if upcoming.start - base.end <= base.start - previous.end else previous


def _is_to_come(candidate: Period, base: Period) -> bool:
    """A day is until it is over, but ten o'clock has gone at five past."""
    return candidate.start >= base.start - 59 if candidate.is_within("hour") else candidate.end > base.start


def _in_century(step: InCentury, base: Period, choice: Choice) -> Period:
    if step.may_be_era and era_continued(step.number, base):
        return ShortYear(step.number).apply(base)
    if base.unknown & CENTURY:
        if step.unit == "year":
            return step.apply(UNKNOWN)._replace(unknown=UNKNOWN.unknown & ~YEAR)
        base = years(2000)
    if choice == "follow":
        latest = base.year + (90 if step.unit == "decade" else 99)
    elif choice == "continue":
        latest = base.year + 50
    else:  # said in the 2020s, the twenties are the 1920s
        latest = base.year + (_YEARS_AHEAD if step.unit == "year" else -10 * (step.number == 20))
    return years(latest - (latest - step.number) % 100, step.unit)
