"""Reads a point in time from atoms, as an origin and then steps from the large unit to the small."""

from functools import cache

from timex.values.compose_clock import read_clock, set_clock
from timex.values.compose_length import read_length
from timex.values.compose_origin import read_origin
from timex.values.draft import OUT_OF_ORDER, Draft
from timex.values.expression import Origin, Point
from timex.values.length import WORKING_UNITS
from timex.values.numerals import Number, read_number, whole
from timex.values.period import RANK, NoValue
from timex.values.reader import read_atoms
from timex.values.steps import (
    Calendar,
    CycleYear,
    DayOfMonth,
    DayPart,
    Easter,
    Festival,
    InCentury,
    InYear,
    Nth,
    Offset,
    Portion,
    Same,
    Shift,
    SolarTerm,
    Take,
    Weekday,
)
from timex.values.words import Atom

_SIDES = ("before", "ago", "after")
_PLACES = ("nth", "nth-last", "first", "last", *_SIDES)


def read_point(atoms: list[Atom], draft: Draft) -> Point:
    """The draft may already have its origin."""
    if lunar := _is_lunar(atoms):
        atoms = [atom for atom in atoms if atom[0] != "lunar"]
    if draft.unit is None:
        atoms = read_origin(atoms, draft)
    if lunar:
        has_no_month = draft.point.origin is Origin.OPEN and draft.unit != "year" and ("unit", "month") not in atoms
        is_day_alone = has_no_month and atoms and atoms[0][0] in ("n", "edge")
        draft.move(Calendar(parent="lunarmonth" if is_day_alone else "year"), draft.unit)
    while atoms:
        atoms = _read_step(atoms, draft)
    if draft.unit is None:
        raise NoValue("it names no time")
    return draft.point


def _is_lunar(atoms: list[Atom]) -> bool:
    """农历, 闰, 初五 and 廿三 mark a date as lunar. 四月十三 and 廿三号 do not."""
    previous: Atom = ("", None)
    for place, (kind, value) in enumerate(atoms):
        if kind == "n":
            if previous == ("edge", "START") and (value.value or 99) <= 10:
                return True
            if value.written[0] == "廿" and previous[0] != "oclock":
                return place + 1 == len(atoms) or atoms[place + 1][0] not in ("date", "unit", "count", "oclock")
        elif kind in ("lunar", "leap"):
            return True
        previous = kind, value
    return False


@cache
def _festival(rule: str) -> Festival:
    return Festival((Easter(),) if rule == "easter" else read_point(read_atoms(rule), Draft()).steps)


def _read_step(atoms: list[Atom], draft: Draft) -> list[Atom]:
    (kind, value), *rest = atoms
    match kind:
        case "n":
            return _read_numbered(value, rest, draft)
        case "part":
            _read_day_part(DayPart(*value), draft)
        case "weekday" | "weekend":
            _read_weekday(_weekday(kind, value), draft)
        case "festival":
            draft.narrow(_festival(value), "day")
        case "term":
            draft.narrow(SolarTerm(value), "day")
        case "halfyear":
            draft.narrow(InYear("half", value), "half")
        case "season":
            if rest[1:2] != [("unit", "month")]:  # 秋七月 is just the month
                draft.narrow(InYear("season", value), "season")
        case "cycle":
            if draft.unit not in (None, "year"):
                raise NoValue("a day named by stem and branch is not supported")
            draft.narrow(CycleYear(*value), "year")
        case "edge" | "tendays" | "halfof":
            return _read_portion(atoms, draft)
        case "clock" | "to" | "meridiem":
            return _read_time(atoms, draft)
        case _:
            return _read_phrase(atoms, draft)
    return rest


def _read_numbered(number: Number, atoms: list[Atom], draft: Draft) -> list[Atom]:
    """A number with its unit, or with the unit that the grain so far implies: 十月31, 上午9."""
    match atoms:
        case [("unit", "month"), *rest]:
            draft.narrow(InYear("month", whole(number)), "month")
        case [("unit", "day") | ("date", _), *rest]:
            draft.narrow(DayOfMonth(whole(number)), "day")
        case [("oclock" | "meridiem", _), *_]:
            return _read_time([("n", number), *atoms], draft)
        case [("unit" | "count", unit), *rest] if number.value == 1 and unit == draft.unit:  # 去年一年
            pass
        case [("unit" | "count", "quarter") | ("q", _), *rest]:
            draft.narrow(InYear("quarter", whole(number)), "quarter")
        case [("decade", _), *rest]:
            draft.narrow(InCentury("decade", _decade(number)), "decade")
        case rest if draft.unit == "month" or (draft.unit is None and draft.point.steps):
            draft.narrow(DayOfMonth(whole(number)), "day")
        case rest if draft.unit == "week" and number.value in range(1, 8):
            draft.narrow(Weekday(whole(number)), "day")
        case rest if draft.unit == "part":
            return _read_time([("n", number), ("oclock", 12), *rest], draft)
        case _:
            raise NoValue(OUT_OF_ORDER if draft.unit or atoms else "a number alone names no time")
    return rest


def _decade(number: Number) -> int:
    """七八十年代 starts with the seventies."""
    if number.value is None and len(number.written) == 3:
        return 10 * whole(read_number(number.written[0]))
    if (decade := whole(number)) % 10 or decade >= 100:
        raise NoValue(f"no decade is called {number.written}")
    return decade


def _read_time(atoms: list[Atom], draft: Draft) -> list[Atom]:
    if atoms[0][0] == "meridiem":  # pm 3:30
        atoms = [*atoms[1:], atoms[0]]
    clock, rest = read_clock(atoms)
    if clock is None:
        raise NoValue(OUT_OF_ORDER)
    has_meridiem = bool(rest) and rest[0][0] == "meridiem"
    set_clock(clock, rest[0][1] if has_meridiem else None, draft)
    return rest[has_meridiem:]


def _read_day_part(part: DayPart, draft: Draft) -> None:
    """Of two in a row the second holds, and 昨晚凌晨 is the next day's."""
    if draft.unit == "part":
        earlier, draft.point.steps = draft.point.steps[-1], draft.point.steps[:-1]
        draft.unit = "day"
        if isinstance(earlier, DayPart) and earlier.code == "NI" and part.first_hour < 6:
            draft.move(Shift("day", 1), "day")
    draft.narrow(part, "part")


def _weekday(kind: str, number: int) -> Weekday:
    return Weekday(number) if kind == "weekday" else Weekday(6, days=2)


def _read_weekday(weekday: Weekday, draft: Draft) -> None:
    """After a date it only checks, and only if the text fixes the year."""
    if draft.unit != "day":
        draft.narrow(weekday, "day")
    elif draft.point.origin is Origin.ABSOLUTE:
        draft.move(weekday, "day")


def _read_portion(atoms: list[Atom], draft: Draft) -> list[Atom]:
    match atoms:
        case [("edge", "START"), ("n", number), *rest] if draft.unit in (None, "month", "year"):  # 初五
            if number.written.startswith("一十"):
                raise NoValue("it names two days")
            if draft.unit == "year":
                draft.narrow(InYear("month", 1), "month")
            draft.narrow(DayOfMonth(whole(number)), "day")
            return rest[1:] if rest[:1] == [("unit", "day")] else rest
        case [("edge", edge), *rest] if draft.unit:
            draft.narrow_to_edge(edge, draft.unit)
        case [("tendays", (first, last)), *rest]:
            draft.narrow_to_portion(Portion(first, last), "START" if first == 1 else "END" if last == 3 else "MID")
        case [("halfof", side), *rest]:
            unit, rest = (rest[0][1], rest[1:]) if rest and rest[0][0] in ("unit", "count") else (draft.unit, rest)
            if unit not in RANK:
                raise NoValue(OUT_OF_ORDER)
            half = 1 if side == "START" else 2
            draft.narrow_to_portion(Portion(half, half, 2, unit), side)
        case _:
            raise NoValue(OUT_OF_ORDER)
    return rest


def _read_phrase(atoms: list[Atom], draft: Draft) -> list[Atom]:
    """Steps of several words, and words that only say the grain again."""
    is_day = draft.unit == "day"
    match atoms:
        case [("unit" | "count", unit), *rest] if unit == draft.unit:  # 去年年底
            pass
        case [("whole", _) | ("then", 0), ("unit" | "count", unit), *rest] if unit == draft.unit:  # 去年全年
            pass
        case [("whole", _), *rest] if rest and rest[0][0] not in ("unit", "count"):  # 整个下午
            pass
        case [("then", by), ("unit" | "count", "day" | "week" as unit), *rest] if is_day:  # 中秋节翌日
            draft.move(Shift(unit, by), unit)
        case [("then" | "either" | "now", 0), *rest] if is_day and rest:  # 除夕这天, 5日当晚
            pass
        case [("now", 0), ("unit" | "count", "day"), *rest] if draft.unit:  # 三年前的今天
            draft.point.copies = "day"
            draft.move(Same("day"), "day")
        case [("same", what), *rest] if draft.unit:
            draft.point.copies = what
            draft.move(Same(what), draft.unit)
        case [("leap", _), ("n", number), ("unit", "month"), *rest]:
            draft.narrow(InYear("month", -whole(number)), "month")
        case [("nth", _), ("n", number), ("unit" | "count", "quarter"), *rest] | [("q", _), ("n", number), *rest]:
            draft.narrow(InYear("quarter", whole(number)), "quarter")
        case [("count", "week"), ("n", number), *rest] if number.value in range(1, 8):  # 周3
            _read_weekday(Weekday(whole(number)), draft)
        case [(kind, _), *rest] if kind in _SIDES and not rest and draft.unit:  # 5月1日前, as one span
            draft.point.mod = "AFTER" if kind == "after" else "BEFORE"
        case [(kind, _), *rest] if kind in _PLACES:
            return _read_place(kind, rest, draft)
        case _:
            raise NoValue(OUT_OF_ORDER)
    return rest


def _read_place(kind: str, atoms: list[Atom], draft: Draft) -> list[Atom]:
    """第二周 and 最后一个周五: one part, by its place."""
    number, rest = 1, atoms
    if atoms and atoms[0][0] == "n" and (kind.startswith("nth") or (kind not in _SIDES and atoms[0][1].value == 1)):
        number, rest = whole(atoms[0][1]), atoms[1:]
    number *= -1 if kind in ("last", "nth-last") else 1
    match rest[1:] if rest and rest[0][0] == "each" else rest:
        case [("weekday" | "weekend" as name, day), *rest] if RANK.get(draft.unit or "month", 0) > RANK["week"]:
            draft.narrow(Nth(number, "day", _weekday(name, day), draft.unit or "month"), "day")
        case [("unit" | "count", unit), *rest]:
            grain = "day" if unit in WORKING_UNITS else unit
            parent = draft.unit or ("year" if unit == "quarter" else "month")
            if draft.unit == "day" == grain and kind == "nth":  # 春节第三天
                draft.move(Shift(unit, number - 1), "day")
            elif RANK["day"] <= RANK.get(grain, -1) < RANK[parent]:
                draft.narrow(Nth(number, unit, None, parent), grain)
            else:
                raise NoValue(OUT_OF_ORDER)
        case _:
            return _read_stretch(kind, atoms, draft)
    return rest


def _read_stretch(kind: str, atoms: list[Atom], draft: Draft) -> list[Atom]:
    """今年前三个月 is a window at one end, and 中秋节前三天 a length before the point so far."""
    length, rest = read_length(atoms)
    if length is None or draft.unit is None or kind.startswith("nth"):
        raise NoValue(OUT_OF_ORDER)
    if RANK[draft.unit] > RANK[length.finest_unit] and draft.unit != "day":
        draft.narrow(Take(length, -1 if kind in ("last", "after") else 1, draft.unit), "window")
    elif kind in _SIDES and length.is_exact:
        draft.move(Offset(length, 1 if kind == "after" else -1), length.finest_unit)
    else:
        raise NoValue(OUT_OF_ORDER)
    return rest
