"""Trains a conditional random field (CRF) on a lattice: weights that make the annotated chains likely."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timex.learning.forward_backward import Floats, Parts, Paths
from timex.matching.tokens import Indices
from timex.matching.weights import SLOT_STARTS, TEMPLATES

_EPOCHS = 140
_PRUNING_EPOCH = 40
_AVERAGED_EPOCHS = 95
"""The result is the mean of the last epochs, which evens out the luck of the dropout."""
_DECIMALS_COMPARED = 3
_LEARNING_RATE = 0.3
_MOMENTUM = 0.8
_L1 = 0.05
_L2 = 0.4
"""Both penalize a weight's distance from where it started."""
_DROPOUT = 0.2
"""The share of weights left out of each epoch, so that no expression hangs on a few of them."""
_MARGIN = 8.0
"""The cost of each boundary that it leaves out or makes up."""
_CERTAIN = 1000.0
"""A score that no weights can outweigh, which confines the chains to the annotation."""
_BOUNDARIES = np.array([[1], [0], [1]])
_SLOTS = SLOT_STARTS.searchsorted(np.arange(len(TEMPLATES)), "right") - 1


class TrainingSet(NamedTuple):
    paths: Paths
    edge_features: Indices
    """A row for each template and a column for each edge."""
    joint_features: Indices
    """Likewise, for joints."""
    gold: NDArray[np.bool_]
    """Whether each edge may start, lie inside and end a span, by the annotation."""

    def scores(self, weights: Floats) -> Parts:
        edges = np.zeros(self.gold.shape)
        for slot, features in zip(_SLOTS, self.edge_features, strict=True):
            edges[slot] += weights[features]
        return Parts(edges, weights[self.joint_features].sum(axis=0))

    def gradient(self, weights: Floats) -> Floats:
        """Of the softmax-margin loss: each feature's expected count in all chains, less that in the annotated ones."""
        edges, joints = self.scores(weights)
        truth_alone = _CERTAIN * np.where(self.gold, _BOUNDARIES, -4)
        cost = _BOUNDARIES * np.where(self.gold, -_MARGIN, _MARGIN)
        truth, rivals = (self.paths.marginals(Parts(edges + bias, joints)) for bias in (truth_alone, cost))

        gradient, by_slot, by_joint = np.zeros_like(weights), rivals.edges - truth.edges, rivals.joints - truth.joints
        for slot, features in zip(_SLOTS, self.edge_features, strict=True):
            np.add.at(gradient, features, by_slot[slot])
        for features in self.joint_features:
            np.add.at(gradient, features, by_joint)
        return gradient


def train(examples: TrainingSet, initial: Floats, most: int) -> Floats:
    """AdaGrad with momentum. It is smooth, so machines that round differently still learn the same weights.

    Part of the way through, all but the `most` largest weights are set to zero, and the rest make up for them.
    """
    change, velocity, squares = np.zeros_like(initial), np.zeros_like(initial), np.ones_like(initial)
    random = np.random.RandomState(0)  # unlike a Generator, it is promised never to change
    is_pruned, mean_change = np.zeros(len(initial), bool), np.zeros_like(initial)
    for epoch in range(_EPOCHS):
        if epoch == _PRUNING_EPOCH and len(initial) > most:
            sizes = np.abs(initial + change).round(_DECIMALS_COMPARED)
            is_pruned = sizes <= np.partition(sizes, -most - 1)[-most - 1]
        ahead = change + _MOMENTUM * velocity
        kept = (random.random_sample(len(initial)) >= _DROPOUT) / (1 - _DROPOUT)
        penalized = kept * examples.gradient(initial + kept * ahead) + _L2 * ahead
        squares += penalized**2
        steps = _LEARNING_RATE / np.sqrt(squares)
        ahead -= steps * penalized
        ahead -= ahead.clip(-steps * _L1, steps * _L1)
        ahead[is_pruned] = -initial[is_pruned]
        change, velocity = ahead, ahead - change
        if epoch >= _EPOCHS - _AVERAGED_EPOCHS:
            mean_change += change / _AVERAGED_EPOCHS
    return initial + mean_change
