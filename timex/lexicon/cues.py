"""The words around an expression that bear on its value, from cues.tsv and bounds.tsv."""

import re
from collections.abc import Iterable
from functools import cache

from timex.lexicon.tables import rows

SIDES = ("since", "from", "within", "before", "after", "until", "holiday", "none")


@cache
def cue_words() -> dict[str, tuple[str, ...]]:
    return {row.columns[0]: tuple(row.spellings) for row in rows("cues")}


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))


@cache
def cue_pattern(signal: str) -> re.Pattern[str]:
    return _any_of(cue_words()[signal])


@cache
def tense_words(side: str) -> tuple[re.Pattern[str], dict[str, int]]:
    """For one side of an expression: 1 for the future, -1 for the past, and 0 for words that only look like those."""
    signals = {f"future-{side}": 1, f"past-{side}": -1, "not-a-cue": 0}
    tenses = {word: tense for signal, tense in signals.items() for word in cue_words()[signal]}
    return _any_of(tenses), tenses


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
