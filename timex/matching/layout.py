"""Lays texts out as one for the matcher, and takes its offsets back to theirs."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np

from timex.matching.tokens import MARGIN, Extent

BREAK = re.compile(r"[\n\r\t]")


def has_breaks(text: str) -> bool:
    return "\n" in text or "\t" in text or "\r" in text


class Layout:
    """Hard wraps are taken out. Every text, every other line and every cell between tabs stands between margins.

    `wraps` has an entry, by its place, for each text that `has_breaks`.
    """

    def __init__(self, texts: Sequence[str], wraps: Mapping[int, Sequence[Extent]]) -> None:
        self._count = len(texts)
        pieces, self._owners, origins = [], [], []
        for owner, text in enumerate(texts):
            for origin, piece in _pieces(text, wraps[owner]) if owner in wraps else ((0, text + MARGIN),):
                pieces.append(piece)
                self._owners.append(owner)
                origins.append(origin)
        self.text = "".join(pieces)
        self._starts = np.cumsum([0, *map(len, pieces)])[:-1]
        self._shifts = np.array(origins, np.intp) - self._starts

    def in_own_texts(self, extents: list[Extent]) -> list[list[Extent]]:
        starts, ends = np.fromiter(chain.from_iterable(extents), np.intp).reshape(-1, 2).T
        firsts, lasts = self._starts.searchsorted(starts, "right") - 1, self._starts.searchsorted(ends) - 1
        shifted = zip((starts + self._shifts[firsts]).tolist(), (ends + self._shifts[lasts]).tolist(), strict=True)
        found: list[list[Extent]] = [[] for _ in range(self._count)]
        for piece, extent in zip(firsts.tolist(), shifted, strict=True):
            found[self._owners[piece]].append(extent)
        return found


def _pieces(text: str, wraps: Sequence[Extent]) -> list[tuple[int, str]]:
    """Each line or cell and where it starts, with a margin after it unless it is wrapped."""
    bounds = [0, *chain.from_iterable(wraps), len(text)]
    pieces = []
    for start, end in zip(bounds[::2], bounds[1::2], strict=True):
        *cells, last = BREAK.split(text[start:end])
        for cell in cells:
            pieces.append((start, cell + MARGIN))
            start += len(cell) + 1
        pieces.append((start, last + MARGIN if end == len(text) else last))
    return pieces
