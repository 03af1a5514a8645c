"""Reads what a point is counted from: a year, the reference time or an earlier mention."""

from timex.values.draft import OUT_OF_ORDER, Draft
from timex.values.expression import LONGEST_REIGN, Origin
from timex.values.length import Length
from timex.values.numerals import Number, whole
from timex.values.period import NoValue
from timex.values.steps import Calendar, InCentury, Offset, Shift
from timex.values.words import ONE, Atom

_ORIGINS = {"now": Origin.NOW, "then": Origin.THEN, "either": Origin.EITHER}
_IMPLIED_UNITS = {"part": "day", "weekday": "week", "weekend": "week", "season": "year", "festival": "year"}
_AFTER_BARE_YEAR = ("q", "halfyear", "season", "festival", "term")
_LARGEST_ERA_YEAR = 200


def read_origin(atoms: list[Atom], draft: Draft) -> list[Atom]:
    """Returns the atoms after the origin, which is all of them for an open point."""
    match atoms:
        case [("n" | "fiscal" | "era" | "ad" | "bc", _), *_]:
            return _read_absolute(atoms, draft)
        case [("now" | "then" | "either" as kind, by), *rest]:
            return _read_shift(_ORIGINS[kind], by, rest, draft)
        case [("before" | "after" as side, _), ("n", Number(1)), *rest]:  # 前一天
            return _read_shift(Origin.THEN, -1 if side == "before" else 1, rest, draft)
        case [("before", _), ("n", _), ("unit", "year" | "century"), *_]:  # 前221年
            return _read_absolute([("bc", ()), *atoms[1:]], draft)
        case [("nth", _), ("n", _), ("unit" | "count", "century"), *_]:
            return _read_absolute(atoms[1:], draft)
        case [("nth", _), ("n", number), *rest] if _counts_from_mention(rest):  # 第三天
            draft.point.label = "ordinal"
            return _read_shift(Origin.THEN, whole(number) - 1, rest, draft)
        case [("first" | "last", _), *rest] if ("unit", "quarter") not in rest:  # 首日, of something unnamed
            rest = _read_shift(Origin.THEN, 0, rest, draft)
            draft.point.label = "event"
            return rest
        case [("new-year", _), *rest]:  # 新的一年 is the one that starts nearest
            draft.start(Origin.NOW, Offset(Length.of([("month", 6)]), 1)).move(Shift("year", 0), "year")
            return rest
        case [("unit", "year"), ("edge", "START"), ("n", _), *rest] if rest[:1] != [("unit", "month")]:  # 年初三
            return [ONE, ("unit", "month"), *atoms[1:]]
        case [("unit" | "count", "year" | "month" | "week" | "quarter" | "century" as unit), ("edge", edge), *rest]:
            draft.narrow_to_edge(edge, unit)
            return rest
    return atoms


def _counts_from_mention(atoms: list[Atom]) -> bool:
    """第二天 and 第二个晚上 do, but 第二季度 and 第二个周五 are places in a year or a month."""
    match atoms:
        case [("unit" | "count", unit), *_]:
            return bool(unit != "quarter")
        case [("part", _), *_] | [("each", _), ("part", _), *_]:
            return True
    return False


def _read_absolute(atoms: list[Atom], draft: Draft) -> list[Atom]:
    match atoms:
        case [("n", number), ("unit", "year") | ("school", _), *rest]:
            _read_year(number, draft)
        case [("n", _), ("unit", "month" | "day") | ("oclock" | "date", _), *_]:
            return atoms
        case [("n", number), *rest] if _is_bare_year(number, rest):
            _read_year(number, draft)
        case [("n", number), ("fiscal", _), *rest] | [("fiscal", _), ("n", number), *rest]:
            _read_year(number, draft)
            draft.point.label = "FY"
        case [("era", (lunar, starts)), ("n", number), *rest]:
            _read_era_year(_year_number(number), starts, lunar, draft)
        case [("n", number), ("unit", "century"), *rest]:
            draft.start_in(100 * (whole(number) - 1), "century")
        case [("n", number), ("decade", _), *rest] if len(number.digits or "") > 2:
            draft.start_in(whole(number), "decade")
        case [("ad", _), ("n", _), ("unit", "century") | ("decade", _), *_]:
            return _read_absolute(atoms[1:], draft)
        case [("bc", _), ("n", number), ("unit", "century"), *rest]:
            draft.start_in(-100 * whole(number), "century")
        case [("ad" | "bc" as era, _), ("n", number), *rest]:
            draft.start_in(_year_number(number) if era == "ad" else 1 - _year_number(number))
            return rest[1:] if rest[:1] == [("unit", "year")] else rest
        case _:
            return atoms
    return rest


def _year_number(number: Number) -> int:
    """七八年 is a year, though 七八 is no exact amount."""
    return int(number.digits) if number.digits else whole(number)


def _is_bare_year(number: Number, rest: list[Atom]) -> bool:
    """1998, 2023春节 and 23Q3."""
    following = rest[0][0] if rest else None
    return following in ("q", "halfyear") or (len(number.digits or "") == 4 and following in (None, *_AFTER_BARE_YEAR))


def _read_year(number: Number, draft: Draft) -> None:
    year, digit_count = _year_number(number), len(number.digits or "")
    if digit_count == 2:
        draft.narrow(InCentury("year", year), "year")
    elif year:
        draft.start_in(year)
    else:
        raise NoValue("there is no year 0")
    is_spelled_as_year = number.written[0] == "0" or (digit_count > 1 and not number.written.isascii())  # 08, 九八
    if year < _LARGEST_ERA_YEAR and not is_spelled_as_year:
        draft.point.short_year = year


def _read_era_year(year: int, starts: tuple[int, ...], lunar: bool, draft: Draft) -> None:
    if not 1 <= year <= (LONGEST_REIGN if lunar else _LARGEST_ERA_YEAR):
        raise NoValue(f"that era has no year {year}")
    draft.start_in(starts[0] + year - 1)
    draft.point.years, draft.point.era_year = tuple(start + year - 1 for start in starts), year
    if lunar:
        draft.move(Calendar(), "year")


def _read_shift(origin: Origin, by: int, atoms: list[Atom], draft: Draft) -> list[Atom]:
    """What follows 今, 下 or 次: a unit, or a step that implies one, as in 今晚 and 下周三."""
    match atoms:
        case [("unit" | "count", unit), *rest]:
            draft.start(origin, Shift(unit, by))
        case [(kind, _), *_] if kind in _IMPLIED_UNITS:
            draft.start(origin, Shift(_IMPLIED_UNITS[kind], by))
            return atoms
        case [("n", Number(1)) | ("each", _), *rest]:
            return _read_shift(origin, by, rest, draft)
        case [("fiscal" | "school" as kind, _), *rest]:
            draft.start(origin, Shift("year", by))
            draft.point.label = "FY" * (kind == "fiscal")
        case _:
            raise NoValue(OUT_OF_ORDER)
    return rest
