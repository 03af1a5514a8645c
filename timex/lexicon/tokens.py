"""Tokens, and the kinds that the word tables may use."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, NamedTuple

from timex.algebra.length import LETTERS, MULTIPLES, WorkingDay
from timex.algebra.steps import DayPart, Portion, Weekday
from timex.lexicon.numerals import read_number, symbols_of

REGIONS = ("CN", "TW", "HK", "MO")
EXACT_HOUR = 0
"""An oclock token's value is 12 where the hour is spoken, 24 where it is formal, and this where it is not in doubt."""


class Locale(NamedTuple):
    region: str = "CN"
    fiscal_start: int = 0
    """The first month of the fiscal year; 0 if nobody has said."""


class Token(NamedTuple):
    symbols: str
    """The grammar's names for it, between spaces. The first is its kind."""
    value: Any = None

    @property
    def kind(self) -> str:
        return self.symbols.partition(" ")[0]

    def is_a(self, symbol: str) -> bool:
        return symbol in self.symbols.split()


Tokens = tuple[Token, ...]


def number_token(written: str) -> Token:
    number = read_number(written)
    return Token(symbols_of(number), number)


def _one_of(allowed: Collection[str]) -> Callable[[str], str]:
    def checked(value: str) -> str:
        if value not in allowed:
            raise ValueError(f"{value} is none of {', '.join(allowed)}")
        return value

    return checked


_unit = _one_of([*LETTERS, *MULTIPLES])
_edge = _one_of(["START", "MID", "END"])
_origin = _one_of(["now", "then", "either", "skip"])
_vague = _one_of(["PAST_REF", "PRESENT_REF", "FUTURE_REF"])

_BARE = "ad and bc bell complete date decade each earlier easter every filler from-now half leap lunar mark near"
_BARE += " new-year q school through to whole"
KINDS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(_BARE.split(), lambda: None),
    **dict.fromkeys(["before", "ago", "last"], lambda: -1),
    **dict.fromkeys(["after", "first"], lambda: 1),
    **dict.fromkeys(["halfyear", "meridiem", "nth", "oclock", "season", "window"], int),
    "unit": _unit,
    "count": _unit,
    "edge": _edge,
    "halfof": _edge,
    "mod": _one_of(["APPROX", "MORE_THAN", "LESS_THAN"]),
    "more": lambda: "MORE_THAN",
    "part": lambda code, *hours: DayPart(code, *map(int, hours)),  # type: ignore[arg-type]
    "same": _one_of(["period", "clock"]),
    "shift": lambda origin, by: (_origin(origin), int(by)),
    "tendays": lambda first, last: Portion(int(first), int(last)),
    "vague": lambda value, other="": (_vague(value), other),
    "weekday": lambda number: Weekday(int(number)),
    "weekend": lambda: Weekday(6, days=2),
    "zone": str,
}
"""Each kind, and what makes its value of the fields after it."""

_TOLD_APART = ("edge", "oclock", "shift", "window")
"""Kinds whose fields a production may ask for, as in edge:START."""


@cache
def read_token(written: str, locale: Locale) -> Token:
    """A token as the tables write it. Raises ValueError, with the cause, for anything else."""
    if written.isdigit() or written == "?":
        return number_token(written)
    kind, *fields = written.split(":")
    if kind == "fiscal":
        return Token(kind, locale.fiscal_start)
    if kind == "working":
        return Token("working measure", WorkingDay(locale.region, trading=fields == ["tradingday"]))
    if kind not in KINDS:
        raise ValueError(f"there is no kind of token called {kind}")
    try:
        value = KINDS[kind](*fields)
    except TypeError:
        raise ValueError(f"{written} has the wrong number of fields") from None
    if kind in ("unit", "count"):
        return Token(f"{kind} {written} {value} measure", value)
    told_apart = (":".join([kind, *fields[:count]]) for count in range(len(fields) + 1))
    return Token(" ".join(told_apart) if kind in _TOLD_APART else kind, value)
