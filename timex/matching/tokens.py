"""Text as the matcher sees it: folded characters, with each run of digits reduced to one symbol for its shape."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timex.folding import CodePoints, code_points, folded_points
from timex.tuples import made

Indices = NDArray[np.intp]
Extent = tuple[int, int]
Bounds = NDArray[np.intp]
"""Extents as a row of starts and a row of ends."""
NO_BOUNDS: Bounds = np.empty((2, 0), np.intp)

# Digits never survive as themselves, so they and a few rare signs are free to name shapes.
SHAPES = {
    "0": "0",
    "1": "1",
    "2": "2 to 9",
    "3": "00 to 09",
    "4": "10 to 12",
    "5": "13 to 24",
    "6": "25 to 31",
    "7": "32 to 59",
    "8": "60 to 99",
    "9": "three digits",
    "Y": "1100 to 2099",
    "F": "other four digits",
    "M": "six digits that start with 20",
    "D": "eight digits that start like a year",
    "T": "twelve or fourteen digits that start like a year",
    "N": "any other number",
}
MARGIN = "\n" * 2
"""Stands before and after every text, so that context can be read without a bounds check."""

_LONGEST_RUN = 15


def _shape_table() -> CodePoints:
    """Shapes by a run's length and its first two digits."""
    table = np.full((_LONGEST_RUN + 1, 100), ord("N"), np.uint32)
    table[1] = code_points("0" * 10 + "1" * 10 + "2" * 80)
    table[2] = code_points("3" * 10 + "4" * 3 + "5" * 12 + "6" * 7 + "7" * 28 + "8" * 40)
    table[3], table[4] = ord("9"), ord("F")
    table[4, 11:21], table[8, 19:21], table[[12, 14], 19:21] = ord("Y"), ord("D"), ord("T")
    table[6, 20] = ord("M")
    return table


_SHAPE_OF, _SHAPE_ROWS = _shape_table().ravel(), np.arange(_LONGEST_RUN + 1) * 100
# numpy converts a plain number on every use, which takes longer than the sum itself on a short text.
_ZERO, _NINE, _TEN = (np.array(number, np.uint32) for number in (ord("0"), 9, 10))
_ONE = np.array(1)


class Alphabet:
    """Numbers some characters from 1, and any other as 0."""

    def __init__(self, characters: str) -> None:
        self._numbers = np.zeros(ord(max(characters, default=" ")) + 2, np.intp)
        self._numbers[code_points(characters)] = np.arange(1, len(characters) + 1)

    def numbers(self, symbols: CodePoints) -> Indices:
        return self._numbers.take(symbols, mode="clip")


class Matches(NamedTuple):
    """Parallel arrays, with positions in tokens unless said otherwise."""

    starts: Indices
    ends: Indices
    rules: Indices

    def take(self, chosen: Indices) -> "Matches":
        return made(Matches, (self.starts[chosen], self.ends[chosen], self.rules[chosen]))


class Tokens(NamedTuple):
    symbols: CodePoints
    offsets: Indices | None
    """Where each token starts in the text; None if each is one character."""
    has_title: bool

    def in_characters(self, matches: Matches) -> Matches:
        if self.offsets is None:
            return matches
        return Matches(self.offsets[matches.starts], self.offsets[matches.ends], matches.rules)


def as_extents(bounds: Bounds) -> list[Extent]:
    return list(zip(*bounds.tolist(), strict=True))


def tokenize(text: str) -> Tokens:
    """The tokens of a text that starts and ends with `MARGIN`."""
    characters = folded_points(text)
    values = characters - _ZERO
    begins_token = values >= _TEN
    bounds = (begins_token[1:] != begins_token[:-1]).nonzero()[0]
    if not len(bounds):
        return made(Tokens, (characters, None, "《" in text))
    bounds += _ONE
    starts = bounds[::2]
    rows = _SHAPE_ROWS.take(bounds[1::2] - starts, mode="clip")
    characters[starts] = _SHAPE_OF[rows + values[starts] * _TEN + np.minimum(values[1:][starts], _NINE)]
    begins_token[starts] = True
    offsets = begins_token.nonzero()[0]
    return Tokens(characters.take(offsets), offsets, "《" in text)
