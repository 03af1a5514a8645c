"""Folds a point's steps over the period that it is counted from. The only stage that sees a time."""

from timex.values.choosing import Choice, Steps, choose, choose_half
from timex.values.expression import LONGEST_REIGN, Origin, Point
from timex.values.period import UNKNOWN, NoValue, Period, years
from timex.values.steps import Same, follow

_MINGUO = 1912
_NEARBY_YEARS = 60


def resolve(point: Point, base: Period, choice: Choice, either_half: bool, model: Period | None) -> Period:
    """`either_half` lets an hour mean morning or evening, and `model` is what 同期 or 的今天 copies from."""
    period = _resolve(point, point.steps, base, choice, model)
    if either_half and point.other_half:
        period = choose_half(period, _resolve(point, point.other_half, base, choice, model), base, choice)
    return period._replace(label="FY") if point.label == "FY" else period


def _resolve(point: Point, steps: Steps, base: Period, choice: Choice, model: Period | None) -> Period:
    if model:
        steps = tuple(step._replace(model=model) if isinstance(step, Same) else step for step in steps)
    if point.short_year and (era := _era_continued(point, base)):
        year = years(era + point.short_year - 1)._replace(era=era, lunar=base.lunar and base.era == era)
        return follow(steps[point.origin is Origin.OPEN :], year)
    if point.years:
        return follow(steps, _absolute_year(point, base))
    if point.origin is Origin.OPEN:
        return choose(steps, base, choice)
    return follow(steps, base if base.is_within(grain_needed(point)) else UNKNOWN)


def grain_needed(point: Point) -> str:
    """How fine a time must be for this point to be counted from it."""
    unit = point.steps[0].parent
    return "hour" if unit in ("minute", "second") else unit


def _era_continued(point: Point, base: Period) -> int | None:
    """十五年 after 康熙三年 is of that era, and in today's Taiwan 113年5月 is of the Republic."""
    if base.era and (point.short_year <= LONGEST_REIGN or base.era == _MINGUO):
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
        if base.unknown or abs(year - base.year) > _NEARBY_YEARS:
            raise NoValue("more than one era had that name")
    return years(year)._replace(era=year - point.era_year + 1) if point.era_year else years(year)
