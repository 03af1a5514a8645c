"""Finds the least change of weights that meets linear constraints: a support vector machine, solved in its dual."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from timex.learning.forward_backward import Floats
from timex.matching.tokens import Indices
from timex.matching.weights import Feature

_PASSES = 30
_TOLERANCE = 2.0
_C = 20_000.0
"""The most that one constraint may pull, so that annotations which contradict each other cancel out."""


@dataclass
class _Constraint:
    features: Indices
    counts: Floats
    step: Floats
    """How the weights move for each unit of the multiplier."""
    gain: float
    """What that step adds to the weighted sum."""
    needed: float
    multiplier: float = 0.0


class LeastChange:
    """A change's size is the sum of its squares, each divided by its feature's variance."""

    def __init__(self, variance: Callable[[Feature], float]) -> None:
        self._variance = cache(variance)
        self._numbers: dict[Feature, int] = {}
        self._constraints: list[_Constraint] = []
        self._change = np.zeros(0)

    def require(self, counts: Mapping[Feature, int], needed: float) -> None:
        """That the changes of these features, times their counts, add up to at least so much."""
        if counts:
            features = np.array([self._numbers.setdefault(feature, len(self._numbers)) for feature in counts])
            values = np.array(list(counts.values()), float)
            step = values * list(map(self._variance, counts))
            self._constraints.append(_Constraint(features, values, step, float(values @ step), needed))

    def solve(self) -> dict[Feature, int]:
        """By coordinate ascent, going on from the last solution."""
        change = self._change = np.pad(self._change, (0, len(self._numbers) - len(self._change)))
        for _ in range(_PASSES):
            largest_move = 0.0
            for each in self._constraints:
                shortfall = each.needed - float(change[each.features] @ each.counts)
                if move := min(_C, max(0, each.multiplier + shortfall / each.gain)) - each.multiplier:
                    change[each.features] += move * each.step
                    each.multiplier += move
                    largest_move = max(largest_move, abs(move) * each.gain)
            if largest_move < _TOLERANCE:
                break
        return dict(zip(self._numbers, map(round, change.tolist()), strict=True))
