"""Lays texts out as one for the matcher, and takes its offsets back to theirs."""

from collections.abc import Mapping, Sequence
from itertools import chain, pairwise

import numpy as np

from timex.matching.tokens import MARGIN, Bounds, Extent, Indices, as_extents

SEAM_SIDE = 12
"""How many characters on each side of a line break are read to judge it."""
_TO_LAST_CHARACTER = np.array([[0], [1]])


def has_breaks(text: str) -> bool:
    return "\n" in text or "\t" in text or "\r" in text


def cells(text: str) -> list[str]:
    """The parts between line breaks and tabs."""
    return text.replace("\t", "\n").replace("\r", "\n").split("\n")


class Layout:
    """Hard wraps are taken out. Every text, every other line and every cell between tabs stands between margins.

    `wraps` has an entry, by its place and in order, for each text that `has_breaks`.
    """

    def __init__(self, texts: Sequence[str], wraps: Mapping[int, Sequence[Extent]]) -> None:
        pieces: list[str] = []
        reached = 0
        for place, own in wraps.items():
            pieces += [*texts[reached:place], *cells(_unwrapped(texts[place], own))]
            reached = place + 1
        pieces += texts[reached:]
        self.text = MARGIN.join(pieces)

        # Offsets go back by way of the texts end to end, with one character between each two.
        self._text_starts, self._cell_starts = _starts(texts, 1), _starts(pieces, len(MARGIN))
        listed = [(place, start, end - start) for place, own in wraps.items() for start, end in own]
        places, starts, lengths = np.array(listed, np.intp).reshape(-1, 3).T
        self._taken_out = np.append(0, lengths.cumsum())
        self._seams = self._text_starts[places] + starts - self._taken_out[:-1]

    def in_own_texts(self, bounds: Bounds) -> list[list[Extent]]:
        characters = bounds - _TO_LAST_CHARACTER
        characters -= self._cell_starts[1:].searchsorted(characters[0], "right") * (len(MARGIN) - 1)
        characters += self._taken_out[self._seams.searchsorted(characters, "right")]
        firsts = characters[0].searchsorted(self._text_starts)
        characters += _TO_LAST_CHARACTER - self._text_starts[:-1].repeat(np.diff(firsts))
        found = as_extents(characters)
        return [found[first:stop] for first, stop in pairwise(firsts.tolist())]


def _starts(parts: Sequence[str], gap: int) -> Indices:
    """Where each part starts when they are joined with gaps, and where one more would."""
    starts = np.zeros(len(parts) + 1, np.intp)
    np.cumsum(np.fromiter(map(len, parts), np.intp, len(parts)) + gap, out=starts[1:])
    return starts


def _unwrapped(text: str, wraps: Sequence[Extent]) -> str:
    bounds = [0, *chain.from_iterable(wraps), len(text)]
    return "".join([text[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True)])
