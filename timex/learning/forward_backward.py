"""The forward-backward algorithm: sums over every choice of chains, where tagging takes only the best."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timex.matching.tokens import Indices, Matches

Floats = NDArray[np.float64]

_LONGEST_STRETCH = 256
"""A longer tangle of edges is cut, since each place in one costs a round of array calls."""


class Parts(NamedTuple):
    """A number for each part that a chain can have."""

    edges: Floats
    """A row each for starting a chain, standing in one and ending one."""
    joints: Floats


class _Layer(NamedTuple):
    """Arcs that depend only on earlier layers, grouped by the node that they lead to."""

    arcs: Indices
    sources: Indices
    nodes: Indices
    firsts: Indices
    """Where each node's arcs start."""
    groups: Indices
    """Each arc's place in `nodes`."""


def _stretch_starts(edges: Matches) -> Indices:
    """For each edge, the first of its stretch. No edge touches or overlaps one in another stretch."""
    numbers = np.arange(len(edges.starts))
    earliest_start_from = np.minimum.accumulate(edges.starts[::-1])[::-1]
    firsts: Indices = np.maximum.accumulate(numbers * (earliest_start_from > np.roll(edges.ends, 1)))
    return numbers - (numbers - firsts) % _LONGEST_STRETCH


class Paths:
    """A graph with a path for each choice of chains, in which all stretches of the lattice are walked in step.

    Edge e has two nodes: 2e + 1, where its chain is still open, and 2e + 2, where all up to e is settled.
    Every stretch starts from node 0.
    """

    def __init__(self, edges: Matches) -> None:
        numbers, firsts = np.arange(len(edges.starts)), _stretch_starts(edges)
        touching, earlier = (edges.ends.searchsorted(edges.starts, side).clip(firsts) for side in ("left", "right"))
        self.rights: Indices = numbers.repeat(earlier - touching)
        self.lefts: Indices = np.arange(len(self.rights)) + (earlier - (earlier - touching).cumsum())[self.rights]
        """With `rights`, the two edges of each joint."""

        opened, settled = 2 * numbers + 1, 2 * numbers + 2
        opening = 2 * earlier * (earlier > firsts), opened
        joining = opened[self.lefts], opened[self.rights]
        closing = opened, settled
        skipping = 2 * numbers * (numbers > firsts), settled
        sources, targets = np.concatenate([opening, joining, closing, skipping], axis=1)
        self._finals = settled[np.roll(firsts == numbers, -1)]

        depths = targets - 2 * firsts[(targets - 1) // 2]
        order = np.lexsort((targets, depths))
        self._layers = []
        for first, stop in pairwise(np.bincount(depths).cumsum()):
            arcs = order[first:stop]
            by_node = np.unique(targets[arcs], return_index=True, return_inverse=True)
            self._layers.append(_Layer(arcs, sources[arcs], *by_node))

    def marginals(self, scores: Parts) -> Parts:
        """How likely each part is to be used, if a choice of chains is as likely as e to the power of its score."""
        starting, inside, ending = scores.edges
        arc_scores = np.concatenate([starting + inside, scores.joints + inside[self.rights], ending, 0 * ending])
        sizes = len(starting), len(scores.joints), len(ending)
        opening, joining, closing, _ = np.split(self._flows(arc_scores), np.cumsum(sizes))
        joined = np.bincount(self.rights, joining, len(inside))
        return Parts(np.array([opening, opening + joined, closing]), joining)

    def _flows(self, arc_scores: Floats) -> Floats:
        """Forwards, each arc's share of the paths into its node; backwards, its share of all paths."""
        node_count = self._finals.max(initial=0) + 1
        log_totals, flows = np.zeros(node_count), np.empty_like(arc_scores)
        for arcs, sources, nodes, firsts, groups in self._layers:
            arriving = log_totals[sources] + arc_scores[arcs]
            best = np.maximum.reduceat(arriving, firsts)
            odds = np.exp(arriving - best[groups])
            totals = np.bincount(groups, odds)
            log_totals[nodes], flows[arcs] = best + np.log(totals), odds / totals[groups]

        visits = np.zeros(node_count)
        visits[self._finals] = 1
        for arcs, sources, nodes, _, groups in reversed(self._layers):
            flows[arcs] *= visits[nodes][groups]
            np.add.at(visits, sources, flows[arcs])
        return flows
