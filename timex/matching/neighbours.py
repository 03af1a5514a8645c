"""Drops the matches of common, weak rules (的, 中, a bare number) that stand where no expression has used them.

They are most of all matches, so this is what keeps the lattice small.
"""

import sys

import numpy as np

from timex.folding import CodePoints, code_points
from timex.matching.rulebase import RuleBase
from timex.matching.tokens import Matches

# For each field of `Neighbours`, its row in `neighbours_of` and its vote.
_VOTES = ((0, 1), (1, 1), (2, 1), (0, -3), (2, -3))
# Whether a rule in each role can be used when it touches no other match, one on its left, one on its right, or both.
_FITS = {"joined": (0, 1, 1, 1), "closing": (0, 1, 0, 1), "opening": (0, 0, 1, 1), "inner": (0, 0, 0, 1)}
_NO_VOTES = np.array(0, np.int8)
_BEFORE = np.array([[1], [0], [0]])


def neighbours_of(symbols: CodePoints, matches: Matches) -> CodePoints:
    """The character before each match, its first, and the one after it."""
    characters: CodePoints = symbols[np.array((matches.starts, matches.starts, matches.ends)) - _BEFORE]
    return characters


class NeighbourFilter:
    def __init__(self, base: RuleBase) -> None:
        rules, neighbours = base.rules, base.neighbours
        alphabet = code_points("".join({character for sides in neighbours.values() for character in "".join(sides)}))
        self._columns = np.zeros(sys.maxunicode + 1, np.intp)
        self._columns[alphabet] = np.arange(1, len(alphabet) + 1)

        # Row 0 serves every rule that may stand anywhere.
        votes = np.zeros((3, len(neighbours) + 1, len(alphabet) + 1), np.int8)
        votes[:, 0] = 1
        for row, listed in enumerate(neighbours.values(), 1):
            for characters, (side, vote) in zip(listed, _VOTES, strict=True):
                votes[side, row, self._columns[code_points(characters)]] = vote
        rows = {name: row for row, name in enumerate(neighbours, 1)}
        row_starts = np.array([rows.get(rule.name, 0) for rule in rules], np.intp) * votes.shape[2]
        self._row_starts = row_starts + np.arange(len(votes), dtype=np.intp)[:, None] * votes[0].size
        self._votes = votes.ravel()
        roles = (rule.role if base.merge == "learned" else "" for rule in rules)
        self._fits = np.array([_FITS.get(role, (1, 1, 1, 1)) for role in roles], bool).reshape(-1, 4)

    def apply(self, symbols: CodePoints, matches: Matches) -> Matches:
        """The matches that pass, in order of their ends."""
        cells = self._columns.take(neighbours_of(symbols, matches))
        cells += self._row_starts.take(matches.rules, axis=1)
        passed = (np.add.reduce(self._votes.take(cells), 0, np.int8) > _NO_VOTES).nonzero()[0]
        starts, ends, rules = matches.starts[passed], matches.ends[passed], matches.rules[passed]
        if not len(passed):
            return Matches(starts, ends, rules)

        has_left, has_right = np.zeros(len(symbols), np.int8), np.zeros(len(symbols), np.int8)
        has_left[ends], has_right[starts] = 1, 2
        kept = self._fits[rules, has_left[starts] + has_right[ends]].nonzero()[0]
        if len(kept) > 1:
            kept = kept[ends[kept].argsort(kind="stable")]
        return Matches(starts[kept], ends[kept], rules[kept])
