"""Lays texts out as one for the matcher, and takes its offsets back to theirs."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from timex.matching.tokens import MARGIN, Extent


def has_breaks(text: str) -> bool:
    return "\n" in text or "\t" in text or "\r" in text


def cells(text: str) -> list[str]:
    """The parts between line breaks and tabs."""
    return text.replace("\t", "\n").replace("\r", "\n").split("\n")


class Layout:
    """Hard wraps are taken out. Every text, every other line and every cell between tabs stands between margins.

    `wraps` has an entry, by its place, for each text that `has_breaks`.
    """

    def __init__(self, texts: Sequence[str], wraps: Mapping[int, Sequence[Extent]]) -> None:
        laid_out = list(texts)
        self._moves: dict[int, _Moves] = {}
        for place, own in wraps.items():
            laid_out[place], self._moves[place] = _laid_out(texts[place], own)
        self.text = MARGIN.join(laid_out)
        self._text_starts = np.cumsum([0, *map(len, laid_out)]) + len(MARGIN) * np.arange(len(texts) + 1)

    def in_own_texts(self, extents: list[Extent]) -> list[list[Extent]]:
        starts, ends = np.fromiter(chain.from_iterable(extents), np.intp).reshape(-1, 2).T
        places = self._text_starts.searchsorted(starts, "right") - 1
        shifts = self._text_starts[places]
        in_own_text = zip((starts - shifts).tolist(), (ends - shifts).tolist(), strict=True)
        found: list[list[Extent]] = [[] for _ in range(len(self._text_starts) - 1)]
        for place, extent in zip(places.tolist(), in_own_text, strict=True):
            found[place].append(extent)
        for place, moves in self._moves.items():
            found[place] = [(moves.source(start), moves.source(end - 1) + 1) for start, end in found[place]]
        return found


class _Moves(NamedTuple):
    """Where each line or cell of a text starts once it is laid out, and how much later it started before."""

    starts: list[int]
    shifts: list[int]

    def source(self, position: int) -> int:
        return position + self.shifts[bisect_right(self.starts, position) - 1]


def _laid_out(text: str, wraps: Sequence[Extent]) -> tuple[str, _Moves]:
    bounds = [0, *chain.from_iterable(wraps), len(text)]
    parts, moves, length = [], _Moves([], []), 0
    for start, end in zip(bounds[::2], bounds[1::2], strict=True):
        own = cells(text[start:end])
        parts.append(MARGIN.join(own))
        for cell in own:
            moves.starts.append(length)
            moves.shifts.append(start - length)
            start, length = start + len(cell) + 1, length + len(cell) + len(MARGIN)
        length -= len(MARGIN)
    return "".join(parts), moves
