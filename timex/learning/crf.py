"""Trains a conditional random field on a lattice: weights that make the annotated chains likely."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timex.learning.paths import Floats, Parts, Paths
from timex.matching.tokens import Indices
from timex.matching.weights import SLOT_STARTS, TEMPLATES

_ROUNDS = 60
_STEP = 0.3
_MOMENTUM = 0.8
_PULL = 0.5
"""How strongly a weight is drawn back to where it started: an L2 penalty."""
_FRICTION = 0.1
"""The evidence that a weight needs to move at all: an L1 penalty."""
_MARGIN = 8.0
"""The head start that a rival gets for each boundary that it leaves out or makes up."""
_CERTAIN = 1000.0
"""A score that no weights can outweigh, which confines the chains to the annotation."""
_BOUNDARIES = np.array([[1], [0], [1]])
_SLOTS = SLOT_STARTS.searchsorted(np.arange(len(TEMPLATES)), "right") - 1


class Lesson(NamedTuple):
    paths: Paths
    edge_features: Indices
    """A row for each template and a column for each edge."""
    joint_features: Indices
    """Likewise, for joints."""
    right: NDArray[np.bool_]
    """Whether each edge may start, lie inside and end a span, by the annotation."""

    def scores(self, weights: Floats) -> Parts:
        edges = np.zeros(self.right.shape)
        for slot, features in zip(_SLOTS, self.edge_features, strict=True):
            edges[slot] += weights[features]
        return Parts(edges, weights[self.joint_features].sum(axis=0))

    def overuse(self, weights: Floats) -> Floats:
        """How much more each feature is used by the chains that these weights favour than by the annotated ones."""
        edges, joints = self.scores(weights)
        truth_alone = _CERTAIN * np.where(self.right, _BOUNDARIES, -4)
        head_start = _BOUNDARIES * np.where(self.right, -_MARGIN, _MARGIN)
        truth, rivals = (self.paths.expected_use(Parts(edges + bias, joints)) for bias in (truth_alone, head_start))

        overuse, by_slot, by_joint = np.zeros_like(weights), rivals.edges - truth.edges, rivals.joints - truth.joints
        for slot, features in zip(_SLOTS, self.edge_features, strict=True):
            np.add.at(overuse, features, by_slot[slot])
        for features in self.joint_features:
            np.add.at(overuse, features, by_joint)
        return overuse


def train(lesson: Lesson, initial: Floats) -> Floats:
    """AdaGrad with momentum. It is smooth, so machines that round differently still learn the same weights."""
    change, velocity, squares = np.zeros_like(initial), np.zeros_like(initial), np.ones_like(initial)
    for _ in range(_ROUNDS):
        ahead = change + _MOMENTUM * velocity
        slope = lesson.overuse(initial + ahead) + _PULL * ahead
        squares += slope**2
        steps = _STEP / np.sqrt(squares)
        ahead -= steps * slope
        ahead -= ahead.clip(-steps * _FRICTION, steps * _FRICTION)
        change, velocity = ahead, ahead - change
    return initial + change
