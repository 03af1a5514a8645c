"""What the productions of points share."""

from timex.algebra.expression import Origin, Point
from timex.algebra.named import CycleYear, EraYear, InCentury, Lunar, ShortYear, Year
from timex.algebra.steps import Offset, OneOf, Shift, Step, Steps, Weekday
from timex.errors import NoValue
from timex.lexicon.numerals import Number
from timex.tuples import made

Deixis = tuple[str, int]
"""The value of a shift token: what it counts from, and how far."""

GRAINS = "century decade year season month week day part"
POINTS = "Century|Decade|Year|Season|Month|Week|Day|Part|Time|Offset"
DAY_PARENTS = "Year|Season|Month|Week|Day|Offset"
SIDES = "before|ago|after"

ORIGINS: dict[str, Origin] = {"now": "now", "then": "then", "skip": "then", "either": "either"}


def then(parent: Point | None, step: Step) -> Point:
    """One step more. With no parent, the point is open."""
    if parent is None:
        return made(Point, ("open", (step,), None, None))
    origin, steps, mod, _ = parent
    if step.parent == "day" and isinstance(last := steps[-1], Offset):  # a week from now at three keeps the weekday
        steps = (*steps[:-1], last._replace(parent="day"))
    return made(Point, (origin, (*steps, step), mod, None))


def with_alternative(point: Point, step: Step) -> Point:
    """The point with either its own last step or this one."""
    return point._replace(steps=(*point.steps[:-1], OneOf((point.steps[-1], step), step.parent)))


def weekdays_in(number: Number) -> Steps:
    if not number.names_weekdays:
        raise NoValue(f"a week has no day {number.written}")
    return tuple(Weekday(int(digit)) for digit in number.code if digit.isdigit())


def as_lunar(point: Point) -> Point:
    """The same point, with its months and days in the lunar calendar."""
    first, *others = point.steps
    if any(isinstance(step, Lunar) for step in point.steps):
        return point
    if first.parent == "month":
        lunar_month = [first._replace(parent="lunarmonth")] if isinstance(first, Shift | Offset) else [first]
        if point.origin == "open":
            return point._replace(steps=(Lunar("lunarmonth"), *point.steps))
        return point._replace(steps=(*lunar_month, Lunar("lunarmonth"), *others))
    place = point.origin != "open" or isinstance(first, Year | EraYear | ShortYear | InCentury | CycleYear)
    return point._replace(steps=(*point.steps[:place], Lunar(), *point.steps[place:]))
