"""An averaged perceptron over lattices. It counts in whole numbers, so that every machine learns the same weights."""

import random
from collections.abc import Sequence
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

    def decode(self, scores: Integers, joint_scores: list[int]) -> dict[tuple[int, int], Chain]:
        joints: list[dict[int, int]] = [{} for _ in self.extents]
        for (left, right), score in zip(self.joints, joint_scores, strict=True):
            joints[right][left] = score
        chains = self.lattice.best_chains(scores.tolist(), joints)
        return {(self.extents[chain[0]][0], self.extents[chain[-1]][1]): chain for chain in chains}

    def features_of(self, chain: Chain) -> list[Indices]:
        start, inside, end = np.split(self.features, SLOT_STARTS[1:])
        joints = [self.joints.index(joint) for joint in zip(chain, chain[1:], strict=False)]
        return [start[:, chain[0]], inside[:, chain].ravel(), end[:, chain[-1]], self.joint_features[joints].ravel()]


def train(examples: Sequence[Example], initial: Integers) -> Integers:
    """Each feature's weight, averaged over all steps."""
    weights = initial.copy()
    weighted_updates = np.zeros_like(weights)
    shuffler = random.Random(_SEED)
    order = list(examples)
    boundaries = np.array([[1], [0], [1]])
    steps = 0
    for _ in range(_EPOCHS):
        shuffler.shuffle(order)
        for example in order:
            steps += 1
            scores = np.add.reduceat(weights[example.features], SLOT_STARTS)
            joint_scores = weights[example.joint_features].sum(axis=1).tolist()
            rival = example.decode(scores + _MARGIN * boundaries * (1 - 2 * example.right), joint_scores)
            truth = example.decode(
                scores + _CERTAIN * (boundaries * example.right - 4 * (1 - example.right)), joint_scores
            )
            for chains, others, step in ((truth, rival, _STEP), (rival, truth, -_STEP)):
                wrong = [
                    part
                    for extent, chain in chains.items()
                    if extent not in others
                    for part in example.features_of(chain)
                ]
                if wrong:
                    features = np.concatenate(wrong)
                    np.add.at(weights, features, step)
                    np.add.at(weighted_updates, features, step * steps)
    return weights - (2 * weighted_updates + steps) // (2 * max(steps, 1))
