"""A corpus's lattice under a rule base: the chains that are annotated, and the rivals that outscore them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timex.learning.training_text import TrainingText
from timex.matching.lattice import Lattice
from timex.matching.lookup import Integers
from timex.matching.matcher import Edges, Matcher
from timex.matching.tokens import Extent, Matches
from timex.matching.traits import ROW, subjects_of
from timex.matching.weights import FEATURES, SLOT_STARTS, TEMPLATES, Feature, describe_feature, joint_features

Chain = tuple[int, ...]
"""Edges, by their place in the lattice."""

_START, _INSIDE, _END = map(range, SLOT_STARTS, [*SLOT_STARTS[1:], len(TEMPLATES)])
_BOUNDARIES = np.array([[1], [0], [1]])
_CERTAIN = 2**24
"""A score that no weights can outweigh."""


class Dispute(NamedTuple):
    """A stretch of text in which the best chains are not the annotated ones."""

    annotated: tuple[Chain, ...]
    rivals: tuple[Chain, ...]


class CorpusLattice:
    def __init__(self, matcher: Matcher, text: TrainingText) -> None:
        self._matcher = matcher
        none = np.empty((3, 0), np.intp)
        self.edges, self._scores = matcher.edges(text.text) or Edges(Matches(*none), none)
        self._starts, self._ends, self._rules = (column.tolist() for column in self.edges)
        self._lattice = Lattice.of(*self.edges)
        self._named = list(map(subjects_of, matcher.base.rules))

        in_tokens = text.in_tokens(self.edges)
        self._traits = matcher.describe(text.tokens, in_tokens)
        keys, numbers = np.unique(FEATURES.keys(self._traits), return_inverse=True)
        self._numbers, self._feature_count = numbers.reshape(len(TEMPLATES), -1), len(keys)
        self._number_of: dict[Feature, int] = {}

        opens, closes = text.opening_and_closing(in_tokens)
        self._gold = np.array([opens, text.inside(in_tokens), closes])
        confined = self._scores + _CERTAIN * np.where(self._gold, _BOUNDARIES, -4)
        self.annotated = [chain for chain in self._best_chains(confined, {}) if self._holds_core(chain)]
        """The best chain for each annotated span that has any."""
        self.uncovered = sorted(set(text.extents) - set(map(self.extent, self.annotated)))

    def extent(self, chain: Chain) -> Extent:
        return self._starts[chain[0]], self._ends[chain[-1]]

    def costs(self, is_contested: NDArray[np.bool_]) -> Integers:
        """For each boundary of the edges at some characters, -1 if the annotation has it, and 1 if not."""
        before = np.append(0, is_contested.cumsum())
        costs: Integers = (
            _BOUNDARIES * np.where(self._gold, -1, 1) * (before[self.edges.ends] > before[self.edges.starts])
        )
        return costs

    def disputes(self, changes: Mapping[Feature, int], handicaps: Integers) -> Iterator[Dispute]:
        """Where the annotation loses, once the weights are changed and the handicaps added to the edges' scores."""
        by_number = np.zeros(self._feature_count, np.int64)
        for feature in changes.keys() & self._number_of.keys():
            by_number[self._number_of[feature]] = changes[feature]
        scores = self._scores + handicaps + np.add.reduceat(by_number[self._numbers], SLOT_STARTS)
        annotated, best = (
            {self.extent(c): c for c in side} for side in (self.annotated, self._best_chains(scores, changes))
        )
        for extents in overlapping(annotated.keys() ^ best.keys()):
            dispute = Dispute(*(tuple(side[each] for each in extents if each in side) for side in (annotated, best)))
            is_hopeless = any(start < extents[-1][1] and extents[0][0] < end for start, end in self.uncovered)
            if not is_hopeless and (dispute.annotated or any(map(self._holds_core, dispute.rivals))):
                yield dispute

    def lead(self, dispute: Dispute, handicaps: Integers) -> int:
        """By how much the annotation outscores its rivals under the unchanged weights."""
        annotated, rivals = (sum(self._score(chain, handicaps) for chain in side) for side in dispute)
        return annotated - rivals

    def difference(self, dispute: Dispute) -> dict[Feature, int]:
        """How much more often the annotation has each feature than its rivals do."""
        counts = Counter(feature for chain in dispute.annotated for feature in self.features(chain))
        counts.subtract(feature for chain in dispute.rivals for feature in self.features(chain))
        return {feature: count for feature, count in counts.items() if count}

    def rules_in(self, dispute: Dispute) -> tuple[int, ...]:
        return tuple(self._rules[edge] for side in dispute for chain in side for edge in chain)

    def neighbours(self, chain: Chain) -> tuple[int, int]:
        """The symbols just before and after a chain."""
        return int(self._traits[ROW["before"], chain[0]]), int(self._traits[ROW["after"], chain[-1]])

    def features(self, chain: Chain) -> Iterator[Feature]:
        for edge, templates in [(chain[0], _START), *((edge, _INSIDE) for edge in chain), (chain[-1], _END)]:
            traits = self._traits[:, edge].tolist()
            for template in templates:
                feature = describe_feature(template, traits, self._matcher.subjects)
                self._number_of[feature] = self._numbers[template, edge]
                yield feature
        for left, right in self._joints(chain):
            yield from joint_features(self._named[left], self._named[right])

    def _joints(self, chain: Chain) -> Iterator[tuple[int, int]]:
        return pairwise(self._rules[edge] for edge in chain)

    def _score(self, chain: Chain, handicaps: Integers) -> int:
        start, inside, end = self._scores[:, chain] + handicaps[:, chain]
        return int(start[0] + inside.sum() + end[-1]) + sum(starmap(self._matcher.joint_weight, self._joints(chain)))

    def _holds_core(self, chain: Chain) -> bool:
        return any(self._matcher.is_core[self._rules[edge]] for edge in chain)

    def _best_chains(self, scores: Integers, changes: Mapping[Feature, int]) -> list[Chain]:
        """Those without a core too: they are never tagged, but they can stand in the way of one that would be."""

        @cache
        def weigh(left: int, right: int) -> int:
            features = joint_features(self._named[left], self._named[right])
            return self._matcher.joint_weight(left, right) + sum(changes.get(feature, 0) for feature in features)

        chains = self._lattice.best_chains(scores.tolist(), weigh, [True] * len(self._named))
        return [tuple(chains.ending_with(last)) for last in chains.lasts]


def overlapping(extents: Iterable[Extent]) -> Iterator[Sequence[Extent]]:
    """Extents in order, grouped with those that they overlap."""
    group: list[Extent] = []
    reached = 0
    for start, end in sorted(extents):
        if group and start >= reached:
            yield group
            group = []
        group.append((start, end))
        reached = max(reached, end)
    if group:
        yield group
