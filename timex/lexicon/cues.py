"""The words around an expression that bear on its value, from cues.tsv and bounds.tsv."""

import re
from collections.abc import Iterable
from functools import cache

from timex.lexicon.tables import pattern, rows

_COMMON_PATTERNS = ("numeral", "clause-end", "sentence-end", "personal", "review", "zone-behind", "range-joint")
SIDES = ("since", "from", "within", "before", "after", "until", "holiday", "none")


@cache
def cue_words() -> dict[str, tuple[str, ...]]:
    return {row.columns[0]: tuple(row.spellings) for row in rows("cues")}


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))


def holds(text: str, signal: str) -> bool:
    return any(map(text.__contains__, cue_words()[signal]))


@cache
def cues_by_edge(edge: int) -> dict[str, list[tuple[str, frozenset[str]]]]:
    """Each word's signals, by its first (0) or last (-1) character."""
    found: dict[str, dict[str, frozenset[str]]] = {}
    for signal, words in cue_words().items():
        for word in words:
            alike = found.setdefault(word[edge], {})
            alike[word] = alike.get(word, frozenset()) | {signal}
    return {character: list(alike.items()) for character, alike in found.items()}


@cache
def _tense_words(side: str) -> tuple[re.Pattern[str], dict[str, int]]:
    """For one side of an expression: 1 for the future, -1 for the past, and 0 for words that only look like those."""
    signals = {f"future-{side}": 1, f"past-{side}": -1, "not-a-cue": 0}
    tenses = {word: tense for signal, tense in signals.items() for word in cue_words()[signal]}
    return _any_of(tenses), tenses


def tense_of(clause: str, side: str) -> int:
    """By the tense word nearest to the expression that the clause stands "before" or "after"."""
    words, tenses = _tense_words(side)
    found = words.findall(clause)
    return next(filter(None, map(tenses.get, reversed(found) if side == "before" else found)), 0)


@cache
def bounding_words(position: str) -> dict[str, list[tuple[str, str]]]:
    """The words "ahead" or "behind" with their sides, longest first, by the character that touches the expression."""
    found: dict[str, list[tuple[str, str]]] = {}
    for row in rows("bounds"):
        if row.columns[1] not in SIDES:
            raise row.refusal(f"a side is one of {', '.join(SIDES)}")
        for word in row.spellings if row.columns[0] == position else ():
            found.setdefault(word[-1 if position == "ahead" else 0], []).append((word, row.columns[1]))
    return {edge: sorted(words, key=lambda entry: -len(entry[0])) for edge, words in found.items()}


def load_common_cues() -> None:
    """Almost any text needs these, so a tagger loads them when it is made and no call pays for it."""
    for edge, side in ((-1, "before"), (0, "after")):
        cues_by_edge(edge)
        _tense_words(side)
    for name in _COMMON_PATTERNS:
        pattern(name)
