"""Reads a length of time from atoms."""

from fractions import Fraction

from timex.values.length import Amount, Length
from timex.values.numerals import Number
from timex.values.words import Atom

_PART_OPENERS = ("n", "and", "whole", "half", "count")
_HALF = Fraction(1, 2)
_ORDER = [
    "century",
    "cycle",
    "year",
    "quarter",
    "month",
    "week",
    "workday",
    "tradingday",
    "day",
    "doublehour",
    "hour",
    "quarterhour",
    "fiveminutes",
    "minute",
    "second",
    "millisecond",
]


def read_length(atoms: list[Atom]) -> tuple[Length | None, list[Atom]]:
    """The length that the atoms start with, if any, and the atoms after it."""
    parts: list[tuple[str, Amount]] = []
    while atoms and atoms[0][0] in _PART_OPENERS and (found := _next_part(atoms, parts[-1][0] if parts else None)):
        unit, amount, rest = found
        if parts and _ORDER.index(unit) < _ORDER.index(parts[-1][0]) + (amount != _HALF):
            break
        parts.append((unit, amount))
        atoms = rest
    return Length.of(parts) if parts else None, atoms


def _next_part(atoms: list[Atom], previous: str | None) -> tuple[str, Amount, list[Atom]] | None:
    match atoms:
        case [("n", number), ("unit" | "count", unit), *rest]:
            return unit, number.value, rest
        case [("and" | "whole", _), *rest]:
            return _next_part(rest, previous)
        case [("n", number), ("whole", _), *rest]:  # 三整天
            return _next_part([("n", number), *rest], previous)
        case [("n", number), ("each", _), ("half", _), ("unit" | "count" | "bell", unit), *rest]:
            return unit or "hour", number.value and number.value + _HALF, rest
        case [("half", _), ("unit" | "count", unit), *rest]:
            return unit, _HALF, rest
        case [("half", _), *rest] if previous:
            return previous, _HALF, rest
        case [("count", unit), *rest] if previous is None and unit == "hour":  # 成个钟
            return unit, 1, rest
        case [("n", _), ("part", ("NI", *_)), *_] if previous == "day":  # 三天两夜 is three days
            return "second", 0, atoms[2:]
        case [("n", number), ("each", _), ("part" | "weekend" | "season", _), *rest]:
            return _next_part([atoms[0], atoms[2], *rest], previous)
        case [("n", number), ("part", ("NI", *_)), *rest] if not previous and not rest:
            return "day", number.value, rest
        case [("n", Number(1)), ("part", _)] if not previous:
            return "hour", None, []
        case [("n", number), ("weekend" | "season" as kind, _)] if not previous:
            return (
                ("day", number.value and 2 * number.value, []) if kind == "weekend" else ("quarter", number.value, [])
            )
        case [("n", Number(int(hundredths), written))] if previous == "second" and len(written) <= 3:  # 9秒58
            return "millisecond", hundredths * 10 ** (3 - len(written)), []
        case [("n", Number(int(seconds)))] if previous == "minute":
            return "second", seconds, []
    return None
