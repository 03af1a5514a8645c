"""Folds a point's steps over the period that it is counted from. The only stage that sees a time."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache

from timex.values.calendars import lunar_month_near
from timex.values.expression import Origin, Point
from timex.values.period import CENTURY, DATE, UNKNOWN, YEAR, NoValue, Period, years
from timex.values.steps import CycleYear, InCentury, Portion, Same, Step, Take, follow

# How many parents away the search goes: far enough for 29 February, a leap month, or the year 甲午.
_REACH = {"year": 60, "century": 1}
_USUAL_REACH = 3
_YEARS_AHEAD = 10
"""A two-digit year is at most this far after the reference time."""
_LEANING = 3
"""How many times further off than the other a likely candidate may be."""
_MINGUO = 1912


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


def resolve(point: Point, base: Period, choice: Choice, either_half: bool, model: Period | None) -> Period:
    """`either_half` lets an hour mean morning or evening, and `model` is what 同期 or 的今天 copies from."""
    readings = [point.steps, point.other_half] if either_half and point.other_half else [point.steps]
    if model:
        readings = [
            tuple(step._replace(model=model) if isinstance(step, Same) else step for step in steps)
            for steps in readings
        ]
    if (era := _era_continued(point, base, choice)) is not None:
        year = years(era + point.short_year - 1)._replace(era=era, lunar=base.lunar and base.era == era)
        found = [follow(steps[point.origin is Origin.OPEN :], year) for steps in readings]
    elif point.origin is Origin.ABSOLUTE:
        found = [follow(steps, _absolute_year(point, base)) for steps in readings]
    elif point.origin is Origin.OPEN:
        found = [_open(steps, base, choice) for steps in readings]
    else:
        found = [follow(steps, base if base.is_within(_grain_needed(steps[0])) else UNKNOWN) for steps in readings]
    period = found[0] if len(found) == 1 else _which_half(*found, base, choice)
    # A fiscal year's dates are its company's own, so it has a value and no interval.
    return period._replace(label="FY") if point.label == "FY" else period


def _grain_needed(step: Step) -> str:
    return "hour" if step.parent in ("minute", "second") else step.parent


def _era_continued(point: Point, base: Period, choice: Choice) -> int | None:
    """十五年 after 康熙三年 is of that era, and in today's Taiwan 113年5月 is of the Republic."""
    if not point.short_year:
        return None
    if base.era and (point.short_year <= 64 or base.era == _MINGUO):
        return base.era
    if point.short_year >= 100 and not base.unknown and abs(base.year - _MINGUO - point.short_year) < 20:
        return _MINGUO
    if point.origin is Origin.ABSOLUTE and point.short_year < 100:
        raise NoValue("the year belongs to an era that is not named")
    return None


def _absolute_year(point: Point, base: Period) -> Period:
    year = point.years[0]
    if len(point.years) > 1:
        year = min(point.years, key=lambda year: abs(year - base.year))
        if base.unknown or abs(year - base.year) > 60:
            raise NoValue("more than one era had that name")
    return years(year)._replace(era=year - point.era_year + 1) if point.era_year else years(year)


@lru_cache(maxsize=1024)
def _parent(base: Period, unit: str, offset: int) -> Period:
    if unit == "lunarmonth" and not base.unknown:
        return base.narrowed(*lunar_month_near(base.start, offset), unit)
    return base.shifted(unit.removeprefix("lunar"), offset)


def candidates(steps: tuple[Step, ...], base: Period, direction: int, first: int, reach: int = 0) -> Iterator[Period]:
    """The point in each parent in turn, skipping those that lack it."""
    unit = steps[0].parent
    for distance in range(first, (reach or _REACH.get(unit, _USUAL_REACH)) + 1):
        try:
            yield follow(steps, _parent(base, unit, direction * distance))
        except NoValue:
            continue


def _open(steps: tuple[Step, ...], base: Period, choice: Choice) -> Period:
    unit = steps[0].parent
    if isinstance(steps[0], InCentury):
        return follow(steps[1:], _in_century(steps[0], base, choice))
    if not base.is_within(unit):
        base = (
            UNKNOWN._replace(lunar=base.lunar)
            if base.unknown or unit != "month"
            else base.shifted("month", 0)._replace(unknown=base.unknown | DATE & ~(CENTURY | YEAR))
        )
    if base.unknown and choice is not Choice.FOLLOW:
        return follow(steps, _parent(base, unit, 0))
    if base.lunar and unit == "month":
        steps, unit = (steps[0]._replace(parent="lunarmonth"), *steps[1:]), "lunarmonth"  # type: ignore[attr-defined]
    if choice is Choice.CONTINUE and not isinstance(steps[0], CycleYear):
        here = follow(steps, _parent(base, unit, 0))
        if not _turns_over(base, here, unit):
            return here
    if unit == "day" and base.unit == "day":
        return follow(steps, base)
    if choice is Choice.NEAREST and (isinstance(steps[0], Portion) or getattr(steps[0], "unit", "") == "half"):
        return follow(steps, _parent(base, unit, 0))  # 年初 and 上半年 are this year's, even in December

    previous, upcoming = _neighbours(steps, base)
    if not previous or not upcoming:
        return previous or upcoming or follow(steps, _parent(base, unit, 0))
    if isinstance(steps[0], Take):  # 前三季度 is reported once it is over
        return previous if previous.end <= base.end else next(candidates(steps, previous, -1, 1))
    if (
        choice is Choice.FOLLOW
        and upcoming.start <= base.start
        and upcoming.is_within("hour")
        and base.is_within("hour")
    ):
        return next(candidates(steps, upcoming, 1, 1), upcoming)
    if choice in (Choice.FUTURE, Choice.FOLLOW):
        return upcoming
    if choice is Choice.PAST:
        return previous
    if unit == "day" and upcoming.start <= base.shifted("day", 0).end:  # 晚上8点 said in the morning is today
        return upcoming
    behind, ahead = base.start - previous.end, upcoming.start - base.end
    leaning = {Choice.LIKELY_PAST: _LEANING, Choice.LIKELY_FUTURE: 1 / _LEANING}.get(choice, 1)
    return previous if behind < ahead * leaning else upcoming


def _turns_over(mention: Period, here: Period, unit: str) -> bool:
    """1月 after 12月, and 1日 after 30日, are in the next parent rather than far back in the same one."""
    if unit == "year":
        return mention.is_within("month") and (mention.start - here.start).days > 270
    return unit == "month" and mention.is_within("day") and abs((mention.start - here.start).days) > 20


def _neighbours(steps: tuple[Step, ...], base: Period) -> tuple[Period | None, Period | None]:
    """The last candidate that starts by the end of the base, and the first that ends after its start."""
    previous = upcoming = None
    for previous in candidates(steps, base, -1, 0):
        if previous.end > base.start:
            upcoming = previous
        if previous.start < base.end:
            break
    else:
        previous = None
    return previous, upcoming or next(
        (found for found in candidates(steps, base, 1, 1) if found.end > base.start), None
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


def _which_half(usual: Period, other: Period, base: Period, choice: Choice) -> Period:
    """8点 in the morning or the evening."""
    both = sorted([usual, other])
    if not base.is_within("part") or (base.unknown and choice not in (Choice.FOLLOW, Choice.CONTINUE)):
        return usual
    is_today = usual.start.date() == base.start.date() or other.start.date() == base.start.date()
    if choice is Choice.PAST:
        return next((period for period in reversed(both) if period.start <= base.start), usual) if is_today else usual
    if choice in (Choice.FOLLOW, Choice.CONTINUE):
        return (
            next((period for period in both if period.start >= base.start), usual)
            if is_today or usual.start.date() != other.start.date()
            else usual
        )
    # The small hours are never chosen over the day, and the evening only once the morning has gone.
    is_over = usual.end <= base.start or usual.start.date() > base.start.date()
    return (
        other
        if is_over and other.start.date() == base.start.date() and other.end > base.start and other.start.hour > 12
        else usual
    )
