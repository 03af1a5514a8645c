"""The words around an expression that bear on its value, from cues.tsv and bounds.tsv."""

import re
from collections.abc import Iterable
from functools import cache

from timex.lexicon.tables import pattern, rows

Signals = frozenset[str]

_NO_SIGNALS = Signals()
_COMMON_PATTERNS = (
    *("numeral", "idle", "era-year", "range-joint", "gloss-joint", "list-joint", "zone-behind"),
    *("clause-end", "sentence-end", "personal", "review", "request", "done-after"),
)
SIDES = ("since", "from", "within", "before", "after", "until", "holiday", "none")
CUES = {row.columns[0]: tuple(row.spellings) for row in rows("cues")}
"""The words of each signal."""


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))


def holds(text: str, signal: str) -> bool:
    return any(map(text.__contains__, CUES[signal]))


_union = cache(Signals.union)  # so that words with the same signals share one set


def _signals_by_piece(side: str) -> dict[str, Signals]:
    """Each piece of a cue word that may touch an expression, with the signals of the words that it holds there."""
    words: dict[str, Signals] = {}
    for signal, own in CUES.items():
        alone = Signals([signal])
        for word in own if signal.endswith("-after") == (side == "after") else ():
            words[word] = _union(words[word], alone) if word in words else alone
    table: dict[str, Signals] = {}
    for word in words:
        signals = _NO_SIGNALS
        for length in range(1, len(word) + 1):
            piece = word[:length] if side == "after" else word[-length:]
            signals = table[piece] = _union(signals, words[piece]) if piece in words else signals
    return table


_STARTS, _ENDINGS = _signals_by_piece("after"), _signals_by_piece("before")


def signals_ahead(text: str, position: int) -> Signals:
    """Those of the cue words that end at a position, or a space before it."""
    if (piece := text[position - 1 : position]) == " ":
        position -= 1
        piece = text[position - 1 : position]
    signals, start = _NO_SIGNALS, position - 1
    while piece in _ENDINGS:
        signals = _ENDINGS[piece]
        start -= 1
        piece = text[start:position] if start >= 0 else ""
    return signals


def signals_behind(text: str, position: int) -> Signals:
    """Those of the "-after" cue words that start at a position, or a space after it."""
    if (piece := text[position : position + 1]) == " ":
        position += 1
        piece = text[position : position + 1]
    signals, end = _NO_SIGNALS, position + 1
    while piece in _STARTS:
        signals = _STARTS[piece]
        end += 1
        piece = text[position:end] if end <= len(text) else ""
    return signals


@cache
def _tense_words(side: str) -> tuple[re.Pattern[str], dict[str, int]]:
    """For one side of an expression: 1 for the future, -1 for the past, and 0 for words that only look like those."""
    signals = {f"future-{side}": 1, f"past-{side}": -1, "not-a-cue": 0}
    tenses = {word: tense for signal, tense in signals.items() for word in CUES[signal]}
    return _any_of(tenses), tenses


def tense_of(clause: str, side: str) -> int:
    """By the tense word nearest to the expression that the clause stands "before" or "after"."""
    words, tenses = _tense_words(side)
    found = words.findall(clause)
    return next(filter(None, map(tenses.get, reversed(found) if side == "before" else found)), 0)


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
    for side in ("before", "after"):
        _tense_words(side)
    for name in _COMMON_PATTERNS:
        pattern(name)
