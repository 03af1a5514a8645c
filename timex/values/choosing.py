"""Completes an open point, such as 5月, 周三 or 3点, by trying it in the parents around a base and choosing one."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache

from timex.values.calendars import lunar_month_near
from timex.values.period import CENTURY, DAY, MONTH, UNKNOWN, YEAR, NoValue, Period, years
from timex.values.steps import CycleYear, InCentury, InYear, Portion, Step, Take, Weekday, follow

Steps = tuple[Step, ...]

_YEARS_SEARCHED = 60
"""Far enough for 29 February, a leap month, or the year 甲午."""
_OTHERS_SEARCHED = 3
_YEARS_AHEAD = 10
"""A two-digit year is at most this far after the reference time."""
_LEANING = 3
"""How many times further off than the other a likely candidate may be."""


class Choice(IntEnum):
    """Which of an open point's candidates is meant."""

    NEAREST = auto()
    PAST = auto()
    FUTURE = auto()
    LIKELY_PAST = auto()
    """A tense word stands some way off, and may be about something else."""
    LIKELY_FUTURE = auto()
    CONTINUE = auto()
    """It goes on from an earlier mention, in the same year, month or day."""
    FOLLOW = auto()
    """It ends a range, so it is the first after the range's start."""


@lru_cache(maxsize=1024)
def _parent(base: Period, unit: str, offset: int) -> Period:
    is_lunar_month = unit == "lunarmonth" or (unit == "month" and base.lunar)
    if is_lunar_month and not base.unknown:
        return base.narrowed(*lunar_month_near(base.start, offset), "lunarmonth")
    return base.shifted(unit.removeprefix("lunar"), offset)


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
    if not base.is_within(unit):  # 3日 after 2008年 keeps the year alone
        keeps_year = unit == "month" and not base.unknown
        base = (
            base.shifted("month", 0)._replace(unknown=MONTH | DAY) if keeps_year else UNKNOWN._replace(lunar=base.lunar)
        )

    if choice is Choice.FOLLOW and (found := _first_after(steps, base)):
        return found
    if (
        base.unknown
        or (unit == "day" and base.unit == "day")
        or (choice is Choice.NEAREST and _is_of_this_parent(first))
    ):
        return follow(steps, _parent(base, unit, 0))
    if choice is Choice.CONTINUE and not isinstance(first, CycleYear):
        here = follow(steps, _parent(base, unit, 0))
        if not _turns_over(base, here, unit):
            return here

    previous, upcoming = _neighbours(steps, base)
    if not previous or not upcoming:
        return previous or upcoming or follow(steps, _parent(base, unit, 0))  # which raises the reason
    if isinstance(first, Take):  # 前三季度 is reported once it is over
        return previous if previous.end <= base.end else next(candidates(steps, previous, -1, 1), previous)
    return upcoming if _is_upcoming_meant(previous, upcoming, base, choice, unit) else previous


def _is_upcoming_meant(previous: Period, upcoming: Period, base: Period, choice: Choice, unit: str) -> bool:
    if choice in (Choice.PAST, Choice.FUTURE):
        return choice is Choice.FUTURE
    if unit == "day" and upcoming.start <= base.shifted("day", 0).end:  # 晚上8点 said in the morning is today
        return True
    leaning = {Choice.LIKELY_PAST: _LEANING, Choice.LIKELY_FUTURE: 1 / _LEANING}.get(choice, 1)
    return (upcoming.start - base.end) * leaning <= base.start - previous.end


def _is_of_this_parent(step: Step) -> bool:
    """年初 and 上半年 are this year's even in December, and 周末 is this week's even on Monday."""
    if isinstance(step, InYear):
        return step.unit == "half"
    return isinstance(step, Portion) or (isinstance(step, Weekday) and step.days == 2)


def _turns_over(mention: Period, here: Period, unit: str) -> bool:
    """1月 after 12月, 1日 after 30日 and 凌晨 after 22时 are in the next parent, not far back in the same one."""
    if unit == "year":
        return mention.is_within("month") and (mention.start - here.start).days > 270
    if unit == "day":
        return mention.is_within("part") and mention.start.hour >= 18 and here.start < mention.start.replace(hour=6)
    return unit == "month" and mention.is_within("day") and abs((mention.start - here.start).days) > 20


def _first_after(steps: Steps, start: Period) -> Period | None:
    found = candidates(steps, start, 1, -1)
    if start.is_within("hour"):  # 8点到8点 is not over before it starts
        return next((end for end in found if (end.start if end.is_within("hour") else end.end) > start.start), None)
    return next((end for end in found if end.end > start.start), None)


def _neighbours(steps: Steps, base: Period) -> tuple[Period | None, Period | None]:
    """The last candidate that starts by the end of the base, and the first that ends after its start."""
    previous = upcoming = None
    for candidate in candidates(steps, base, -1, 0):
        if candidate.end > base.start:
            upcoming = candidate
        if candidate.start < base.end:
            previous = candidate
            break
    return previous, upcoming or next(
        (later for later in candidates(steps, base, 1, 1) if later.end > base.start), None
    )


def _in_century(step: InCentury, base: Period, choice: Choice) -> Period:
    if base.unknown & CENTURY:
        if step.unit == "year":
            return step.apply(UNKNOWN)._replace(unknown=UNKNOWN.unknown & ~YEAR)
        base = years(2000)
    if choice is Choice.FOLLOW:
        latest = base.year + (90 if step.unit == "decade" else 99)
    elif choice is Choice.CONTINUE:
        latest = base.year + 50
    else:  # said in the 2020s, 20年代 is the 1920s
        latest = base.year + (_YEARS_AHEAD if step.unit == "year" else -10 * (step.number == 20))
    return step.apply(years(latest - (latest - step.number) % 100))


def choose_half(usual: Period, other: Period, base: Period, choice: Choice) -> Period:
    """8点 in the morning or the evening."""
    if not base.is_within("part"):
        return usual
    earlier, later = sorted([usual, other])
    if choice in (Choice.FOLLOW, Choice.CONTINUE):
        return earlier if earlier.start >= base.start else later if later.start >= base.start else usual
    if base.unknown or other.start.date() != base.start.date():
        return usual
    if choice is Choice.PAST:
        return later if later.start <= base.start else earlier if earlier.start <= base.start else usual
    # The small hours are never chosen over the day, and the evening only once the morning has gone.
    has_gone = usual.end <= base.start or usual.start.date() > base.start.date()
    return other if has_gone and other.end > base.start and other.start.hour > 12 else usual
