"""The dictionary words stored in a rule base, which tell when a match cuts through a word (说|明天|线)."""

from collections.abc import Mapping

import numpy as np

from timex.folding import code_points
from timex.matching.lookup import Integers, Lookup, odd_constants

LONGEST_PIECE = 3
PIECE_FACTORS = odd_constants(LONGEST_PIECE)
NO_LEVEL = "-"
_NO_ENTRY = NO_LEVEL * 2


class Dictionary:
    """Pieces of one to three characters, each labelled with a frequency level and a part of speech."""

    def __init__(self, words: Mapping[str, str]) -> None:
        labels = code_points("".join([_NO_ENTRY, *words])).astype(np.int64)
        self.levels: Integers = labels[::2].copy()
        self.parts_of_speech: Integers = labels[1::2].copy()

        listed = code_points(" ".join([*words.values(), " " * LONGEST_PIECE]))
        is_space = listed == ord(" ")
        starts = (~is_space & np.roll(is_space, 1)).nonzero()[0]
        keys, unended = np.zeros(len(starts), np.uint64), np.ones(len(starts), bool)
        for place, factor in enumerate(PIECE_FACTORS):
            unended &= ~is_space[starts + place]
            keys += listed[starts + place] * unended * factor
        label_starts = np.cumsum([0, *(len(pieces) + 1 for pieces in words.values())])
        self.labels = Lookup(keys, label_starts.searchsorted(starts, "right"))
        """A piece's place in `levels` and `parts_of_speech`."""
