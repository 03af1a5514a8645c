"""Productions for sets. A set is read as a point whose origin is every period, and is made a `Repeat` at the end."""

from itertools import product
from typing import NamedTuple

from timex.algebra.expression import Point, Repeat
from timex.algebra.length import Length, Unit
from timex.algebra.period import Period
from timex.algebra.steps import Nth, OneOf, Portion, Step, Steps, Take, Weekday
from timex.errors import NoValue
from timex.grammar.building import POINTS, then, weekdays_in
from timex.grammar.engine import production
from timex.lexicon.numerals import Number


class Every(NamedTuple):
    period: Length
    parent: str

    def apply(self, period: Period) -> Period:
        return period


@production("$Grain", "every one? each? <$grain>", "每月18号 = XXXX-XX-18", "year month week day")
@production("Season", "every one? each? <quarter>", "每季度 = P3M")
@production("Day", "every one? each? <working>", "每个工作日 = P1D")
@production("Day", "<working>", "工作日早上9点 = XXXX-XX-XXT09:00")
@production("Expression", "every each? <measure|bell>", "每小时 = PT1H")
def every_unit(unit: Unit | None) -> Point:
    unit = unit or "hour"
    period = Length.of(1, unit)
    return Point("every", (Every(period, "quarter" if unit == "quarter" else period.finest_unit),))


@production("Expression", "<working>", "交易日 = P1D")
def working_days(unit: Unit) -> Point:
    return every_unit(unit)


@production("Year", "every one? each? school|fiscal", "每学年 = P1Y")
def every_school_year() -> Point:
    return every_unit("year")


@production("Offset", "every <Length>", "每两周 = P2W")
def every_length(period: Length) -> Point:
    return Point("every", (Every(period, period.finest_unit),))


@production("Day", "shift:skip each? week? <weekday|weekend>", "隔周周三 = XXXX-WXX-3")
def every_other_week(day: Weekday) -> Point:
    return then(every_length(Length.of(2, "week")), day)


@production("Expression", f"every one? each? <{POINTS}>", "每周五下午两点 = XXXX-WXX-5T14:00", last_resort=True)
def every_point(point: Point) -> Point:
    parent = point.steps[0].parent.removeprefix("lunar")
    if point.origin != "open" or parent not in ("year", "quarter", "month", "week", "day"):
        raise NoValue("it names nothing that repeats")
    return point._replace(origin="every", steps=every_unit(parent).steps + point.steps)


@production("Day", "<Week|Offset>? <Weekdays>", "每周一三五 = XXXX-WXX-1,XXXX-WXX-3,XXXX-WXX-5")
def several_weekdays(week: Point | None, days: Steps) -> Point:
    return then(week, OneOf(days, "week"))


@production("Weekdays", "<weekday|Weekdays> <n|day>", "每周二四 = XXXX-WXX-2,XXXX-WXX-4", last_resort=True)
def one_more_weekday(days: Weekday | Steps, more: Number | str) -> Steps:
    added = weekdays_in(more) if isinstance(more, Number) else (Weekday(7),)
    return (days, *added) if isinstance(days, Weekday) else days + added


def as_repeat(point: Point) -> Repeat:
    every, *steps = point.steps
    assert isinstance(every, Every)
    if steps and isinstance(steps[0], Portion | Take | Nth):
        steps[0] = steps[0]._replace(parent=every.parent)
    choices = tuple(product(*map(_choices, steps))) if steps else ()
    return Repeat(every.period, every.parent, choices, mod=point.mod, zone=point.zone)


def _choices(step: Step) -> list[Step]:
    return [inner for choice in step.choices for inner in _choices(choice)] if isinstance(step, OneOf) else [step]
