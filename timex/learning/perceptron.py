"""An averaged perceptron over lattices. It counts in whole numbers, so that every machine learns the same weights."""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from timex.matching.lattice import Chain, Lattice
from timex.matching.lookup import Integers
from timex.matching.tokens import Indices
from timex.matching.weights import SLOT_STARTS

_EPOCHS = 20
_STEP = 10
_MARGIN = 300
"""By how much each right boundary must beat a wrong one."""
_SEED = 0
_CERTAIN = 2**30
_BOUNDARIES = np.array([[1], [0], [1]])
_START, _INSIDE, _END = (slice(*bounds) for bounds in pairwise([*SLOT_STARTS, None]))

Chains = dict[tuple[int, int], Chain]


class Example(NamedTuple):
    """A stretch of lattice in which each edge is its own rule, since grades differ from match to match."""

    lattice: Lattice
    extents: list[tuple[int, int]]
    features: Indices
    """A row for each template and a column for each edge."""
    joints: list[tuple[int, int]]
    joint_features: Indices
    """A row for each joint."""
    right: Integers
    """1 where an edge may start, lie inside or end a span, by the annotation, and 0 elsewhere."""

    def truth_and_rival(self, weights: Integers) -> tuple[Chains, Chains]:
        """The best chains that the annotation allows, and the best of all when wrong boundaries get a head start."""
        scores = np.add.reduceat(weights[self.features], SLOT_STARTS)
        joints: list[dict[int, int]] = [{} for _ in self.extents]
        for (left, right), score in zip(self.joints, weights[self.joint_features].sum(axis=1).tolist(), strict=True):
            joints[right][left] = score

        def decode(bias: Integers) -> Chains:
            chains = self.lattice.best_chains((scores + bias).tolist(), joints)
            return {(self.extents[chain[0]][0], self.extents[chain[-1]][1]): chain for chain in chains}

        wrong = 1 - self.right
        return decode(_CERTAIN * (_BOUNDARIES * self.right - 4 * wrong)), decode(
            _MARGIN * _BOUNDARIES * (wrong - self.right)
        )

    def features_of(self, chain: Chain) -> Indices:
        joints = [self.joints.index(joint) for joint in pairwise(chain)]
        edges = self.features[_START, chain[0]], self.features[_INSIDE, chain], self.features[_END, chain[-1]]
        return np.concatenate([*edges, self.joint_features[joints]], axis=None)


def train(examples: Sequence[Example], initial: Integers) -> Integers:
    """Each feature's weight, averaged over all steps."""
    weights, weighted_updates = initial.copy(), np.zeros_like(initial)
    shuffler = random.Random(_SEED)
    steps = 0
    for _ in range(_EPOCHS):
        # Only `random` is promised to stay the same in every Python, so it orders the examples.
        for example in sorted(examples, key=lambda _: shuffler.random()):
            steps += 1
            truth, rival = example.truth_and_rival(weights)
            for chains, others, step in ((truth, rival, _STEP), (rival, truth, -_STEP)):
                for extent in chains.keys() - others.keys():
                    features = example.features_of(chains[extent])
                    np.add.at(weights, features, step)
                    np.add.at(weighted_updates, features, step * steps)
    return weights - (2 * weighted_updates + steps) // (2 * max(steps, 1))
