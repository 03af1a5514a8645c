"""Finds the productions that cover a run of tokens, and runs their builders.

A pattern lists token symbols (`n`, `unit:year`) and categories (`Year`). `a|b` is either, `a?` is optional, and the
builder gets each item in angle brackets: a token's value, a phrase's result, or None. Where several parses cover the
tokens, the one with the fewest productions wins. A parse depends only on the tokens' symbols, so it is found once.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from timex.tuples import made

Builder = TypeVar("Builder", bound=Callable[..., Any])
Shape = tuple[str, ...]
"""The symbols of each token, between spaces."""

_FIRST_TOKEN = ((0, None),)
_symbols = lru_cache(maxsize=1024)(str.split)


class Item(NamedTuple):
    symbols: frozenset[str]
    is_optional: bool
    is_passed: bool
    takes_phrase: bool

    @classmethod
    @cache
    def read(cls, written: str) -> "Item":
        symbols = written.strip("<>?")
        return cls(
            frozenset(symbols.split("|")),
            written[-1] == "?",
            written[0] == "<",
            any(symbol[0].isupper() for symbol in symbols.split("|")),
        )


class Production(NamedTuple):
    category: str
    items: tuple[Item, ...]
    build: Callable[..., Any]
    size: int
    example: str
    """A text that needs it, an equals sign, and the value on Wednesday 2024-05-15 at 10:00."""

    @property
    def name(self) -> str:
        return self.build.__name__


PRODUCTIONS: list[Production] = []


def production(
    category: str, pattern: str, example: str, grains: str = "", *, last_resort: bool = False
) -> Callable[[Builder], Builder]:
    """With `grains`, it stands for one production each, with the grain for `$grain` and its category for `$Grain`.

    A `last_resort` is used only where no other parse of much the same size covers the tokens.
    """

    def register(build: Builder) -> Builder:
        for grain in grains.split() or [""]:
            own_category, *items = (
                f"{category} {pattern}".replace("$grain", grain).replace("$Grain", grain.title()).split()
            )
            PRODUCTIONS.append(
                Production(own_category, tuple(map(Item.read, items)), build, 3 if last_resort else 1, example)
            )
        return build

    return register


class Phrase(NamedTuple):
    size: int
    """How many productions it took."""
    rule: "_Dotted"
    parts: "Parts"


Parts = tuple[tuple[int, Phrase | None], ...]
"""Where each matched item starts, counted from the phrase's own start, and its phrase if it is no token."""


class _Dotted(NamedTuple):
    """A production that is matched up to the item at `place`."""

    production: Production
    place: int
    passed: tuple[int | None, ...]
    """For each item so far that the builder gets: which matched part it is, or None if it was left out."""


class _State(dict[str, "_State"]):
    """All the productions that match one run of symbols. It finds where each symbol leads when first asked."""

    __slots__ = ("_depth", "complete", "symbols", "takes_phrase")

    def __init__(self, rules: list[_Dotted], depth: int) -> None:
        self.complete: list[tuple[str, int, _Dotted]] = []
        """Each with its category and size."""
        self.symbols: dict[str, list[_Dotted]] = {}
        """Those that may come next, with the productions that wait for each."""
        self.takes_phrase, self._depth = False, depth
        for production, first, passed in rules:
            for place, (symbols, is_optional, is_passed, takes_phrase) in enumerate(production.items[first:], first):
                advanced = made(_Dotted, (production, place + 1, (*passed, depth) if is_passed else passed))
                for symbol in symbols:
                    self.symbols.setdefault(symbol, []).append(advanced)
                self.takes_phrase |= takes_phrase
                if not is_optional:
                    break
                passed += (None,) * is_passed
            else:
                whole = made(_Dotted, (production, len(production.items), passed))
                self.complete.append((production.category, production.size, whole))

    def __missing__(self, symbol: str) -> "_State":
        state = self[symbol] = _State(self.symbols[symbol], self._depth + 1)
        return state


Chart = dict[tuple[str, int], Phrase]
"""The best phrase of each category and length that some tokens start with."""


class Grammar:
    def __init__(self, productions: Sequence[Production]) -> None:
        self._start = _State([_Dotted(production, 0, ()) for production in productions], 0)
        self._chart = lru_cache(maxsize=8192)(self._phrases_starting)

    def best(self, shape: Shape, goals: Sequence[str]) -> Phrase | None:
        """The smallest phrase that covers all the tokens; of two as small, that of the earlier goal."""
        covering = [
            (phrase.size, goals.index(category), phrase)
            for (category, length), phrase in (self._chart(shape).items() if shape else ())
            if length == len(shape) and category in goals
        ]
        return min(covering)[-1] if covering else None

    def _phrases_starting(self, shape: Shape) -> Chart:
        """Found bottom-up. Many shapes end alike, and so share the charts of their ends."""
        chart: Chart = {}
        start, last = self._start, len(shape)
        agenda: list[tuple[_State, Parts, int, int]]
        agenda = [(start[symbol], _FIRST_TOKEN, 1, 0) for symbol in _symbols(shape[0]) if symbol in start.symbols]
        for state, parts, end, size in agenda:  # which grows on the way
            for category, own_size, rule in state.complete:
                total, known = size + own_size, chart.get((category, end))
                if not known or total < known.size:
                    phrase = chart[category, end] = made(Phrase, (total, rule, parts))
                    if category in start.symbols:
                        agenda.append((start[category], ((0, phrase),), end, total))
            if end == last or not (awaited := state.symbols):
                continue
            for symbol in _symbols(shape[end]):
                if symbol in awaited:
                    agenda.append((state[symbol], (*parts, (end, None)), end + 1, size))
            for (category, length), phrase in self._chart(shape[end:]).items() if state.takes_phrase else ():
                if category in awaited:
                    agenda.append((state[category], (*parts, (end, phrase)), end + length, size + phrase.size))
        return chart


def built(phrase: Phrase, token_values: Sequence[Any], start: int = 0) -> Any:
    """What a phrase's builder makes of its parts, each of which is built first."""
    rule = phrase.rule
    arguments: list[Any] = []
    for part in rule.passed:
        if part is None:
            arguments.append(None)
        else:
            offset, inner = phrase.parts[part]
            arguments.append(built(inner, token_values, start + offset) if inner else token_values[start + offset])
    return rule.production.build(*arguments)
