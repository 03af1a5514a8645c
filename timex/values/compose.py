"""Turns atoms into an expression. No clock is involved, so results are cached."""

from functools import lru_cache

from timex.values.compose_length import read_length
from timex.values.compose_point import read_point
from timex.values.compose_repeat import read_repeat
from timex.values.draft import Draft
from timex.values.expression import Ambiguous, Duration, Expression, Origin, Point, Unreadable, Vague
from timex.values.length import CLOCK_UNITS, Length
from timex.values.numerals import Number
from timex.values.period import NoValue
from timex.values.reader import read_atoms
from timex.values.steps import Offset, Shift, Take
from timex.values.words import ONE, Atom

MAX_LENGTH = 64
_SOME: Atom = ("n", Number(None, "几"))
_SIGNS = {"before": -1, "ago": -1, "after": 1}
_MODIFYING = frozenset(["zone", "mod", "more", "oclock", "each", "bell"])
_LARGEST_IN_A_DATE = {"year": 9999, "month": 99, "day": 31, "quarter": 4, "century": 30}


@lru_cache(maxsize=16_384)
def parse(folded: str) -> Expression:
    try:
        if len(folded) > MAX_LENGTH:
            raise NoValue(f"an expression has at most {MAX_LENGTH} characters")
        return _compose(*_without_modifiers(read_atoms(folded)))
    except NoValue as error:
        return Unreadable(str(error), "TIME" if any(sign in folded for sign in "点:") else "DATE")


def _without_modifiers(written: list[Atom]) -> tuple[list[Atom], str | None, str | None]:
    """The atoms that build the value, with 个月 as one, and the mod and zone that may stand anywhere."""
    if _MODIFYING.isdisjoint(dict(written)):
        return written, None, None
    atoms: list[Atom] = []
    mod = zone = None
    for kind, value in written:
        previous = atoms[-1][0] if atoms else ""
        if kind == "zone":
            zone = value
        elif kind == "mod":
            mod = value
        elif kind == "more" and previous in ("", "window", "near", "before"):  # 多年
            atoms.append(_SOME)
        elif kind == "more" or (
            kind == "n" and value.written == "几" and (previous == "oclock" or (previous == "each" and atoms[1:]))
        ):
            mod = "MORE_THAN"
        elif kind == "bell" and previous != "each" and [kind for kind, _ in atoms[-2:]] != ["each", "half"]:
            continue  # 五分半钟
        elif previous == "each" and kind in ("unit", "count", "bell"):
            atoms[-1] = ("count", value or "hour")
        else:
            atoms.append((kind, value))
    return atoms, mod, zone


def _compose(atoms: list[Atom], mod: str | None, zone: str | None) -> Expression:
    match atoms:
        case [("n", _), ("unit" | "count", _), *_]:  # by far the commonest
            return _length_or_point(atoms, mod, zone)
        case [("now", _), ("unit" | "count", _), *_]:  # 上个小时 is a point, as 上个月 is
            return read_point(atoms, Draft(mod, zone))
        case []:
            raise NoValue("it names no time")
        case [("vague", value)]:
            return Vague(value)
        case [("now", 0)]:
            return Vague("PRESENT_REF")
        case [("window", -1) | ("ago", _)]:
            return Vague("PAST_REF")
        case [("window", 1) | ("after", _)]:
            return Vague("FUTURE_REF")
        case [("back-then", _)]:
            return Vague("PAST_REF", follows_mention=True)
        case [("every", _), *rest]:
            return read_repeat(rest, mod, zone)
        case [("count", "workday" | "tradingday"), *_]:
            return read_repeat(atoms, mod, zone)
        case [("whole", _), ("unit" | "count", "day" | "year" as unit)]:
            length = Length.of([(unit, 1)])
            return Ambiguous(
                Duration(length), Draft().start(Origin.EITHER, Shift(unit, 0)).stretched(length), whole=True
            )
        case [("whole", _), ("unit" | "count", _)] | [("unit" | "count", _)]:
            return _compose([ONE, atoms[-1]], mod, zone)
        case [("unit", _), ("half", _)] | [("each", _), ("half", _), _]:  # Cantonese 年半 and 个半钟
            return _compose([ONE, *atoms], mod, zone)
        case [("n", Number(int(count))), ("school", _)] if count < 10:
            return _compose([atoms[0], ("count", "year")], mod, zone)
        case [("now", first), ("now", second), *rest] if (
            second == first + 1 and rest[-1:] and rest[-1][0] in ("unit", "count")
        ):
            unit = rest[-1][1]  # 今明两天
            return Draft(mod).start(Origin.NOW, Shift(unit, first)).stretched(Length.of([(unit, 2)]))
        case [("now", -1), ("n", number), ("unit" | "count", _)] if number.written[0] in "百千万":  # 上百年
            return _compose(atoms[1:], "MORE_THAN", zone)
        case [("unit" | "count", _), ("before" | "after", _)] if mod == "MORE_THAN":  # 月余后
            return _compose([ONE, *atoms], mod, zone)
    return _window(atoms, mod, zone) or _length_or_point(atoms, mod, zone)


def _window(atoms: list[Atom], mod: str | None, zone: str | None) -> Expression | None:
    """过去五年, 近三天, 前三季度, 这几天."""
    (kind, value), *rest = atoms
    if kind not in ("window", "near", "before", "after", "first", "last", "now", "then", "either"):
        return None
    length, rest = read_length(rest)
    rest = [atom for atom in rest if atom[0] != "same"]  # 近五年同期
    if length is None or (rest and kind != "near"):
        return None
    if kind == "near":
        almost = _length_or_point(atoms[1:], "LESS_THAN" if length.is_exact else mod, zone)
        if rest:
            return almost
        window = Duration(length, mod, -1)
        if length.finest_unit in CLOCK_UNITS:
            return Ambiguous(Duration(length, "LESS_THAN"), window)
        return Ambiguous(window, Duration(length, "LESS_THAN")) if length.is_exact else window
    if (
        kind == "before" and atoms[2:] == [("unit", "year")] and int(getattr(atoms[1][1], "digits", 0) or 0) > 50
    ):  # 前206年 is BC
        return None
    if kind == "window":
        return Duration(length, mod, value)
    is_one = atoms[1][0] == "n" and atoms[1][1].value == 1 and len(atoms) == 3
    if is_one and (atoms[1][1].written == "一" or kind not in ("before", "after")):  # 上一周 and 前一天 are points
        return None
    if kind in ("before", "first") and length.is_exact and length.finest_unit == "month":
        return Point(Origin.OPEN, (Take(length, 1),), mod=mod)
    return Duration(length, mod, {"before": -1, "after": 1, "now": 1 if value == 1 else -1}.get(kind, 0))


def _length_or_point(atoms: list[Atom], mod: str | None, zone: str | None) -> Expression:
    draft = Draft(mod, zone)
    may_be_point = _may_be_point(atoms, mod)
    if may_be_point and (len(atoms) > 2 or _is_surely_year(atoms)):
        return read_point(atoms, draft)
    length, rest = read_length(atoms)
    if length is None or (rest and rest[0][0] not in _SIGNS):
        return read_point(atoms, draft)
    if rest:
        head, sign = atoms[: -len(rest)], _SIGNS[rest[0][0]]
        takes_window = read_length(rest[1:])[0] and _may_be_point(head, mod)  # 4月前4天, but not 三年前5月
        takes_window = takes_window and (head[1][1] != "year" or _is_likely_year(head[0][1]))
        if takes_window or _is_surely_year(head):
            return read_point(atoms, draft)
        if not length.is_exact:
            return Vague("PAST_REF" if sign < 0 else "FUTURE_REF")
        return read_point(rest[1:], draft.start(Origin.OFFSET, Offset(length, sign)))

    duration = Duration(length, mod)
    try:
        point = read_point(atoms, draft) if may_be_point else None
    except NoValue:
        point = None
    if point is None:
        return duration
    is_likelier_length = atoms[1][1] == "year" and not _is_likely_year(atoms[0][1])
    return Ambiguous(duration, point) if is_likelier_length else Ambiguous(point, duration)


def _may_be_point(atoms: list[Atom], mod: str | None) -> bool:
    """Whether a length's atoms also spell a date: 3月 and 2008年5月 do; 3个月, 两年 and 十多年 do not."""
    if len(atoms) % 2 or atoms[-1][0] != "unit" or mod in ("MORE_THAN", "LESS_THAN"):
        return False
    if [kind for kind, _ in atoms] != ["n", "unit"] * (len(atoms) // 2):
        return False
    number, unit = atoms[0][1], atoms[1][1]
    if "两" in number.written:
        return False
    if len(atoms) > 2:
        return unit not in CLOCK_UNITS
    if number.value is None:  # 七八年
        return unit == "year" and number.digits is not None
    return isinstance(number.value, int) and number.value <= _LARGEST_IN_A_DATE.get(unit, 0)


def _is_surely_year(atoms: list[Atom]) -> bool:
    """1998年, 九八年 and 08年 are never lengths, as 2000年 and 98年 can be."""
    match atoms:
        case [("n", (year, written, digits)), ("unit", "year")] if year and digits and len(digits) > 1:
            return not written.isascii() or written[0] == "0" or (1000 < year <= 2200 and year % 100 > 0)
    return False


def _is_likely_year(number: Number) -> bool:
    """2000, 618 and 98 are more likely years than lengths; 十五, 30 and 500 are not."""
    year = int(number.digits or 0) if number.written.isascii() else 0
    return 1000 < year <= 2200 or (80 <= year < 1000 and year % (50 if year >= 100 else 10) > 0)
