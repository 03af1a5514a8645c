"""Finds the productions that cover a run of tokens, and runs their builders.

A pattern lists token symbols (`n`, `unit:year`) and categories (`Year`). `a|b` is either, `a?` is optional, and the
builder gets each item in angle brackets: a token's value, a phrase's result, or None. Where several parses cover the
tokens, the one with the fewest productions wins. A parse depends only on the tokens' symbols, so it is planned once.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

Builder = TypeVar("Builder", bound=Callable[..., Any])
Shape = Sequence[Sequence[str]]
"""The symbols of each token."""


class Item(NamedTuple):
    symbols: frozenset[str]
    is_optional: bool
    is_passed: bool
    takes_phrase: bool

    @classmethod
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
    production: Production
    parts: "tuple[int | Phrase | None, ...]"
    """For each item passed to the builder: a token's place, a phrase, or nothing."""


class Partial(NamedTuple):
    """A production that waits for its item at `place`, having skipped optional ones for which it passes `blanks`."""

    production: Production
    place: int
    blanks: tuple[None, ...]


class Grammar:
    def __init__(self, productions: Sequence[Production]) -> None:
        self._opened_by: dict[str, list[Partial]] = {}
        for production in productions:
            for partial in _next_items(production, 0):
                for symbol in production.items[partial.place].symbols:
                    self._opened_by.setdefault(symbol, []).append(partial)

    def best(self, shape: Shape, goals: Sequence[str]) -> Phrase | None:
        """The smallest phrase that covers all the tokens; of two as small, that of the earlier goal."""
        phrases = _Chart(shape, self._opened_by).starting_at(0)
        whole = [phrases[goal, len(shape)] for goal in goals if (goal, len(shape)) in phrases]
        return min(whole, key=lambda phrase: phrase.size, default=None)


def _next_items(production: Production, place: int) -> Iterator[Partial]:
    blanks: tuple[None, ...] = ()
    for item in production.items[place:]:
        yield Partial(production, place, blanks)
        if not item.is_optional:
            return
        place, blanks = place + 1, blanks + (None,) * item.is_passed


class _Chart:
    """The best phrase of each category between any two places, found bottom-up and only where one is asked for."""

    def __init__(self, shape: Shape, opened_by: dict[str, list[Partial]]) -> None:
        self._shape, self._opened_by = shape, opened_by
        self._phrases: dict[int, dict[tuple[str, int], Phrase]] = {len(shape): {}}

    def starting_at(self, start: int) -> dict[tuple[str, int], Phrase]:
        if start not in self._phrases:
            self._phrases[start] = {}
            for symbol in self._shape[start]:
                self._open(symbol, start, start, start + 1, 0)
        return self._phrases[start]

    def _open(self, symbol: str, part: int | Phrase, start: int, end: int, size: int) -> None:
        for production, place, blanks in self._opened_by.get(symbol, ()):
            parts = (*blanks, part) if production.items[place].is_passed else blanks
            self._extend(production, place + 1, parts, start, end, size + production.size)

    def _extend(self, production: Production, place: int, parts: Any, start: int, end: int, size: int) -> None:
        if place == len(production.items):
            known = self._phrases[start].get((production.category, end))
            if known is None or size < known.size:
                phrase = self._phrases[start][production.category, end] = Phrase(size, production, parts)
                self._open(production.category, phrase, start, end, size)
            return
        symbols, is_optional, is_passed, takes_phrase = production.items[place]
        if end < len(self._shape):
            if not symbols.isdisjoint(self._shape[end]):
                self._extend(production, place + 1, (*parts, end) if is_passed else parts, start, end + 1, size)
            if takes_phrase:
                for (category, stop), phrase in self.starting_at(end).items():
                    if category in symbols:
                        self._extend(
                            production,
                            place + 1,
                            (*parts, phrase) if is_passed else parts,
                            start,
                            stop,
                            size + phrase.size,
                        )
        if is_optional:
            self._extend(production, place + 1, (*parts, None) if is_passed else parts, start, end, size)


class Plan:
    """A phrase as a flat list of calls, each of which takes token values or the results of earlier calls."""

    def __init__(self, phrase: Phrase, places: Sequence[int], token_count: int) -> None:
        """`places` says where each token of the phrase's shape stands among all `token_count`."""
        self.calls: list[tuple[Callable[..., Any], list[int]]] = []
        self._places, self._nothing = places, token_count
        self._add(phrase)

    def _add(self, part: int | Phrase | None) -> int:
        if not isinstance(part, Phrase):
            return self._nothing if part is None else self._places[part]
        arguments = [self._add(inner) for inner in part.parts]
        self.calls.append((part.production.build, arguments))
        return self._nothing + len(self.calls)

    def run(self, token_values: Sequence[Any]) -> Any:
        values = [*token_values, None]
        value_at = values.__getitem__
        for build, arguments in self.calls:
            values.append(build(*map(value_at, arguments)))
        return values[-1]
