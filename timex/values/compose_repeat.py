"""Reads a set from atoms: a period, steps inside it, or both."""

from timex.values.compose_length import read_length
from timex.values.compose_point import read_point
from timex.values.draft import Draft
from timex.values.expression import Origin, Repeat
from timex.values.length import Length
from timex.values.numerals import Number
from timex.values.period import NoValue
from timex.values.steps import Shift
from timex.values.words import ONE, Atom

_WORKWEEK = (1, 2, 3, 4, 5)
_NO_REPEAT = "it names nothing that repeats"


def read_repeat(atoms: list[Atom], mod: str | None, zone: str | None) -> Repeat:
    """The atoms are those after 每."""
    period, unit, rest = _read_period(atoms)
    weekdays, rest = _read_weekdays(rest)
    draft = Draft(mod, zone)
    point = read_point(rest, draft.start(Origin.OPEN, Shift(unit, 0)) if period else draft)
    if point.origin is not Origin.OPEN or not point.steps:
        raise NoValue(_NO_REPEAT)
    if period:
        return Repeat(period, point.steps[1:], _WORKWEEK if period.working else weekdays, mod=point.mod, zone=zone)
    parent = point.steps[0].parent.removeprefix("lunar")
    if parent not in ("year", "month", "week", "day"):
        raise NoValue(_NO_REPEAT)
    return Repeat(Length.of([(parent, 1)]), point.steps, weekdays, mod=point.mod, zone=zone)


def _read_period(atoms: list[Atom]) -> tuple[Length | None, str, list[Atom]]:
    """The period if it is stated, the unit that steps pick from, and the atoms after it."""
    match atoms:
        case [("each", _), *rest] | [("n", Number(1)), ("each", _), *rest] if rest and rest[0][0] != "half":
            return _read_period(rest)
        case [("unit" | "count", unit), *rest]:
            period, _ = read_length([ONE, atoms[0]])
        case [("school" | "fiscal", _), *rest]:
            return Length.of([("year", 1)]), "year", rest
        case [("n", _), ("unit" | "count", "year" | "quarter" | "month" as unit), *rest] if rest[:1] != [("half", ())]:
            period, _ = read_length(atoms[:2])  # in 每两个月15日, the 15日 is a step
        case _:
            unit = ""
            period, rest = read_length(atoms)
    return period, "quarter" if unit == "quarter" else period.finest_unit if period else "", rest


def _read_weekdays(atoms: list[Atom]) -> tuple[tuple[int, ...], list[Atom]]:
    """The days of 周一三五, if there are several, and the atoms with all but the first left out."""
    if not atoms or atoms[0][0] != "weekday":
        return (), atoms
    days, rest = [atoms[0][1]], atoms[1:]
    while True:
        match rest:
            case [("n", Number(digits=str(digits))), *rest_after] if not rest_after or rest_after[0][0] != "oclock":
                days += map(int, digits)
            case [("weekday", day), *rest_after]:
                days.append(day)
            case [("unit" | "count", "day"), *rest_after]:
                days.append(7)
            case _:
                break
        rest = rest_after
    if not all(1 <= day <= 7 for day in days):
        raise NoValue("a week has no such day")
    return tuple(days) if len(days) > 1 else (), [atoms[0], *rest]
