"""Drops the matches of common, weak rules (的, 中, a bare number) that stand where no expression has used them.

They are most of all matches, so this is what keeps the lattice small.
"""

import numpy as np

from timex.folding import CodePoints
from timex.matching.rulebase import RuleBase
from timex.matching.table import Table
from timex.matching.tokens import Matches

# For each field of `Neighbours`, its row in `neighbours_of` and its vote.
_VOTES = ((0, 1), (1, 1), (2, 1), (0, -3), (2, -3))
# From the lowest bit: whether a rule in a role can touch no other match, one on its left, one on its right, or both.
_FITS = {"joined": 0b1110, "closing": 0b1010, "opening": 0b1100, "inner": 0b1000}
_NO_VOTES, _LOWEST_BIT, _ONE = np.array(0, np.int8), np.array(1, np.int8), np.array(1)
_BEFORE = np.array([[1], [0], [0]])


def neighbours_of(symbols: CodePoints, matches: Matches) -> CodePoints:
    """The character before each match, its first, and the one after it."""
    characters: CodePoints = symbols[np.array((matches.starts, matches.starts, matches.ends)) - _BEFORE]
    return characters


class NeighbourFilter:
    """A rule base's table, with the filter on its matches."""

    def __init__(self, base: RuleBase) -> None:
        rules, neighbours = base.rules, base.neighbours
        table = self.table = Table([rule.regex for rule in rules], set("".join(map("".join, neighbours.values()))))

        # Row 0 serves every rule that may stand anywhere.
        votes = np.zeros((3, len(neighbours) + 1, table.width), np.int8)
        votes[:, 0] = 1
        for row, listed in enumerate(neighbours.values(), 1):
            for characters, (side, vote) in zip(listed, _VOTES, strict=True):
                votes[side, row, table.columns_of(characters)] = vote
        self._before, self._first, self._after = votes.reshape(3, -1)
        rows = {name: row for row, name in enumerate(neighbours, 1)}
        self._row_starts = np.array([rows.get(rule.name, 0) for rule in rules], np.intp) * table.width
        roles = (rule.role if base.merge == "learned" else "" for rule in rules)
        self._fits = np.array([_FITS.get(role, 0b1111) for role in roles], np.int8)

    def matches(self, symbols: CodePoints) -> Matches:
        """The matches that pass, in order of their ends."""
        columns = self.table.alphabet.numbers(symbols)
        starts, ends, rules = matches = self.table.walk(columns)
        rows = self._row_starts.take(rules)
        votes = self._before.take(rows + columns.take(starts - _ONE))
        votes += self._first.take(rows + columns.take(starts))
        votes += self._after.take(rows + columns.take(ends))
        passed = matches.take((votes > _NO_VOTES).nonzero()[0])
        if not len(passed.rules):
            return passed

        starts, ends, rules = passed = self.table.whole(passed, columns)
        has_left, has_right = np.zeros(len(symbols), np.int8), np.zeros(len(symbols), np.int8)
        has_left[ends], has_right[starts] = 1, 2
        kept = (self._fits[rules] >> (has_left[starts] + has_right[ends]) & _LOWEST_BIT).nonzero()[0]
        return passed.take(kept[ends[kept].argsort(kind="stable")])
