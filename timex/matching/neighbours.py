"""Drops the matches of common, weak rules (的, 中, a bare number) that stand where no expression has used them.

They are most of all matches, so this is what keeps the lattice small.
"""

import sys

import numpy as np

from timex.folding import CodePoints, code_points
from timex.matching.rulebase import NEVER_ALONE, RuleBase
from timex.matching.tokens import Matches

# For each field of `Neighbours`, its row in `neighbours_of` and its vote.
_VOTES = ((0, 1), (1, 1), (2, 1), (0, -3), (2, -3))


def neighbours_of(symbols: CodePoints, matches: Matches) -> CodePoints:
    """The character before each match, its first, and the one after it."""
    return symbols.take((matches.starts - 1, matches.starts, matches.ends))


class NeighbourFilter:
    def __init__(self, base: RuleBase) -> None:
        rules, neighbours = base.rules, base.neighbours
        alphabet = code_points("".join({character for sides in neighbours.values() for character in "".join(sides)}))
        self._columns = np.zeros(sys.maxunicode + 1, np.int32)
        self._columns[alphabet] = np.arange(1, len(alphabet) + 1)

        # Row 0 serves every rule that may stand anywhere.
        votes = np.zeros((3, len(neighbours) + 1, len(alphabet) + 1), np.int8)
        votes[:, 0] = 1
        for row, listed in enumerate(neighbours.values(), 1):
            for characters, (side, vote) in zip(listed, _VOTES, strict=True):
                votes[side, row, self._columns[code_points(characters)]] = vote
        rows = {name: row for row, name in enumerate(neighbours, 1)}
        row_starts = np.array([rows.get(rule.name, 0) for rule in rules], np.int32) * votes.shape[2]
        self._row_starts = row_starts + np.arange(len(votes), dtype=np.int32)[:, None] * votes[0].size
        self._votes = votes.ravel()
        self._stands_alone = np.array(
            [base.merge == "adjacent" or not rule.grade.endswith(NEVER_ALONE) for rule in rules], bool
        )

    def apply(self, symbols: CodePoints, matches: Matches) -> Matches:
        """The matches that pass, in order of their ends."""
        cells = self._columns.take(neighbours_of(symbols, matches))
        cells += self._row_starts.take(matches.rules, axis=1)
        before, first, after = self._votes.take(cells)
        starts, ends, rules = matches = matches.take((before + first + after > 0).nonzero()[0])

        is_start, is_end = np.zeros((2, len(symbols)), bool)
        is_start[starts] = is_end[ends] = True
        kept = (self._stands_alone.take(rules) | is_end.take(starts) | is_start.take(ends)).nonzero()[0]
        return matches.take(kept.take(ends.take(kept).argsort(kind="stable")))
