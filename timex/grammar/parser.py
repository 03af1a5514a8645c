"""Reads the text of a span, or of several joined ones, as expressions. No clock is involved, so results are cached."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from timex.algebra.expression import (
    Ambiguous,
    Between,
    Duration,
    Expression,
    Point,
    Repeat,
    Settled,
    Unreadable,
    Vague,
)
from timex.algebra.length import Length
from timex.algebra.steps import Offset, OneOf
from timex.errors import NoValue
from timex.grammar import clocks, dates, lengths, ranges, sets, shifts, years  # noqa: F401  (they register productions)
from timex.grammar.engine import PRODUCTIONS, Grammar, Phrase, Shape, built
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tables import pattern
from timex.lexicon.tokens import Token, Tokens

MAX_LENGTH = 64
_EXPRESSIONS_KEPT = 16_384
GOALS = [
    "Expression",
    "Time",
    "Part",
    "Day",
    "Week",
    "Month",
    "Season",
    "Year",
    "Decade",
    "Century",
    "Offset",
    "Length",
]
_ANYWHERE = ("zone", "mod")
"""Tokens that may stand anywhere, and so are in no pattern."""

Texts = tuple[str, ...]


@cache
def _grammar() -> Grammar:
    return Grammar(PRODUCTIONS)


class _Recipe(NamedTuple):
    """All that follows from the tokens' symbols alone."""

    phrase: Phrase | None
    has_festival: bool
    has_modifier: bool


@lru_cache(maxsize=4096)
def _recipe_for(shape: Shape) -> _Recipe:
    placed = tuple([symbols for symbols in shape if symbols not in _ANYWHERE])
    has_festival = "festival" in shape or "named-day" in "".join(shape)
    return _Recipe(_grammar().best(placed, GOALS), has_festival, len(placed) < len(shape) or "more" in shape)


class Parser:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._lex = lru_cache(maxsize=4096)(self._tokens_of)  # a joined span is lexed again, to lend its unit
        self.parse = lru_cache(maxsize=_EXPRESSIONS_KEPT)(self._parse)
        self.parse_joined = lru_cache(maxsize=4096)(self._parse_joined)

    def read_ahead(self, texts: Iterable[str]) -> None:
        """Many are parsed sooner in a row than between the rest of the work, which takes the processor's caches."""
        for folded in islice(dict.fromkeys(texts), _EXPRESSIONS_KEPT // 2):
            self.parse(folded)

    def _parse(self, folded: str) -> Expression:
        try:
            return self._read(self._lex(folded))
        except NoValue as error:
            return _unreadable(error, folded)

    def _parse_joined(self, texts: Texts, links: Texts) -> list[Expression]:
        """The items of a range or list, each with what it borrows. `links` joins each to the one before."""
        tokens = [self._tokens_or_none(text) for text in texts]
        found = []
        for text, own, borrowed in zip(texts, tokens, _lend_units(tokens), strict=True):
            try:
                found.append(self.parse(text) if borrowed is own else self._read(borrowed))
            except NoValue as error:
                found.append(_unreadable(error, text))
        return _join_sets(found, links)

    def _tokens_of(self, folded: str) -> Tokens:
        if len(folded) > MAX_LENGTH:
            raise NoValue(f"an expression has at most {MAX_LENGTH} characters")
        return self.lexicon.lex(folded)

    def _tokens_or_none(self, folded: str) -> Tokens:
        try:
            return self._lex(folded)
        except NoValue:
            return ()

    def _read(self, tokens: Tokens) -> Expression:
        if not tokens:
            raise NoValue("it names no time")
        shape, values = zip(*tokens, strict=True)
        if "through" in shape:
            cut = shape.index("through")
            ends = [self._read(end) for end in _lend_units([tokens[:cut], tokens[cut + 1 :]])]
            first, last = _join_sets(ends, ("", "range"))
            if isinstance(first, Between) or isinstance(last, Between):
                raise NoValue("a range has two ends")
            return Between(first, last)
        phrase, has_festival, has_modifier = _recipe_for(shape)
        if phrase is None:
            is_number = len(tokens) == 1 and tokens[0].kind == "n"
            raise NoValue("a number alone names no time" if is_number else "its parts do not make one point in time")
        if has_festival or has_modifier:
            values = tuple([self._defined(token) for token in tokens if token.symbols not in _ANYWHERE])
        modifiers = dict(tokens) if has_modifier else {}
        return _finished(built(phrase, values), modifiers.get("more") or modifiers.get("mod"), modifiers.get("zone"))

    def _defined(self, token: Token) -> Any:
        """A festival's value is the point that its row defines."""
        if token.is_a("named-day"):
            return token.value._replace(festival=self.parse(token.value.festival))
        return self.parse(token.value) if token.symbols == "festival" else token.value


def _unreadable(error: NoValue, folded: str) -> Unreadable:
    return Unreadable(str(error), "TIME" if pattern("clock-sign").search(folded) else "DATE")


def _lend_units(items: list[Tokens]) -> list[Tokens]:
    items = items.copy()
    for place in range(len(items) - 1, 0, -1):
        items[place - 1] = ranges.with_unit_of_next(items[place - 1], items[place])
    for place in range(1, len(items)):
        items[place] = ranges.with_unit_of_previous(items[place], items[place - 1])
    return items


def _join_sets(found: list[Expression], links: Texts) -> list[Expression]:
    for place in range(1, len(found)):
        if isinstance(first := found[place - 1], Repeat):
            found[place - 1 : place + 1] = ranges.joined_sets(first, found[place], is_range=links[place] == "range")
    return found


def _finished(whole: Length | Settled | Ambiguous, mod: str | None, zone: str | None) -> Settled | Ambiguous:
    """What the last builder gave, with the modifiers that may stand anywhere."""
    if isinstance(whole, Point):
        return _finished_point(whole._replace(mod=whole.mod or mod, zone=zone) if mod or zone else whole)
    if isinstance(whole, Length):
        return Duration(whole, mod)
    if isinstance(whole, Duration):
        return whole._replace(mod=whole.mod or mod)
    if isinstance(whole, Ambiguous) and (mod or zone):
        usual, other = (_finished(reading, mod, zone) for reading in whole[1:])
        if whole.doubt == "length" and mod in ("MORE_THAN", "LESS_THAN"):
            return usual if isinstance(usual, Duration) else other
        return whole._replace(usual=usual, other=other)  # type: ignore[arg-type]
    return whole


def _finished_point(point: Point) -> Settled:
    first = point.steps[0]
    if point.origin == "every":
        return sets.as_repeat(point)
    if isinstance(first, Offset) and not first.length.is_exact:
        return Vague("PAST_REF" if first.by < 0 else "FUTURE_REF")
    if isinstance(first, OneOf) and first.parent == "week":
        return sets.as_repeat(sets.every_point(point))
    return point
