"""Keeps the most doubtful of any number of texts, without near-duplicates."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import sqrt
from typing import Generic, NamedTuple, TypeVar

from timex.folding import fold
from timex.learning.doubts import Doubts

_Item = TypeVar("_Item")

_NUMBER = re.compile(r"\d+")
_CONTEXT = 2
_REAL_DOUBT = 0.1
_QUICKLY_READ = 150
"""A longer text is more work to check, so its doubts count for less."""
_SPARE = 20
"""How many texts are held for each that is wanted, since some will prove to be alike."""
_SAME_TEXT = 0.7
"""The share of their pairs of characters that near-duplicates have in common."""


class _Entry(NamedTuple, Generic[_Item]):
    worth: float
    questions: frozenset[str]
    """The text around each real doubt."""
    text: str
    item: _Item


class Shortlist(Generic[_Item]):
    def __init__(self, wanted: int) -> None:
        self._wanted = wanted
        self._entries: dict[frozenset[str] | str, _Entry[_Item]] = {}

    def add(self, item: _Item, text: str, doubts: Doubts) -> None:
        around = (text[max(0, at - _CONTEXT) : at + _CONTEXT + 1] for at, doubt in doubts if doubt >= _REAL_DOUBT)
        worth = sum(doubt for _, doubt in doubts) / sqrt(max(1, len(text) / _QUICKLY_READ))
        entry = _Entry(worth, frozenset(map(_shape, around)), _shape(text), item)
        key = entry.questions or entry.text
        if key not in self._entries or entry.worth > self._entries[key].worth:
            self._entries[key] = entry
        if len(self._entries) > 2 * _SPARE * self._wanted:
            self._entries = dict(self._ranked()[: _SPARE * self._wanted])

    def chosen(self) -> Iterator[_Item]:
        """The most doubtful first. A text is passed over if it is much like an earlier one, or asks nothing new."""
        asked: set[str] = set()
        earlier: list[set[tuple[str, str]]] = []
        for _, entry in self._ranked():
            pairs = set(pairwise(f" {entry.text} "))
            asks_nothing_new = entry.questions and entry.questions <= asked
            if asks_nothing_new or any(_are_alike(pairs, other) for other in earlier):
                continue
            yield entry.item
            asked |= entry.questions
            earlier.append(pairs)
            if len(earlier) == self._wanted:
                return

    def _ranked(self) -> list[tuple[frozenset[str] | str, _Entry[_Item]]]:
        return sorted(self._entries.items(), key=lambda pair: -pair[1].worth)


def _shape(text: str) -> str:
    return _NUMBER.sub("0", fold(text).strip())


def _are_alike(one: set[tuple[str, str]], other: set[tuple[str, str]]) -> bool:
    shared = len(one & other)
    return shared >= _SAME_TEXT * (len(one) + len(other) - shared)
