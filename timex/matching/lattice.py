"""Chooses the best set of chains among overlapping matches."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from timex.matching.tokens import Indices
from timex.tuples import made

JointWeight = Callable[[int, int], int]
"""Of joining a left rule to a right one."""


class Chains(NamedTuple):
    """Edges by their place in the lattice: each chain's first and last, and each edge's forerunner or -1."""

    firsts: list[int]
    lasts: list[int]
    links: list[int]

    def ending_with(self, edge: int) -> list[int]:
        chain = [edge]
        while self.links[chain[-1]] >= 0:
            chain.append(self.links[chain[-1]])
        return chain[::-1]


class Lattice(NamedTuple):
    """Edges in order of their ends. Those from `touching[i]` up to `earlier[i]` end just where edge i starts."""

    rules: list[int]
    touching: list[int]
    earlier: list[int]

    @classmethod
    def of(cls, starts: Indices, ends: Indices, rules: Indices) -> "Lattice":
        return cls(rules.tolist(), ends.searchsorted(starts).tolist(), ends.searchsorted(starts, "right").tolist())

    def best_chains(self, scores: Sequence[Sequence[int]], joint: JointWeight, is_core: Sequence[bool]) -> Chains:
        """Of the chains that do not overlap and score most in sum, those that hold a core.

        `scores` has each edge's start, inside and end score. `is_core` goes by rule.
        """
        rules, earlier, edges = self.rules, self.earlier, range(len(self.rules))
        open_totals = [0] * len(edges)  # the best total with a chain still open after each edge
        links = [-1] * len(edges)  # the edge before it in that chain
        best, closer = 0, -1
        totals, closers = [best], [closer]  # the best total among the first n edges, and its last edge
        for edge, first, stop, opening, inside, closing in zip(edges, self.touching, earlier, *scores, strict=True):
            total = totals[stop] + opening
            while first < stop:
                joined = open_totals[first] + joint(rules[first], rules[edge])
                if joined > total:
                    total, links[edge] = joined, first
                first += 1
            total = open_totals[edge] = total + inside
            if total + closing > best:
                best, closer = total + closing, edge
            totals.append(best)
            closers.append(closer)

        firsts, lasts = [], []
        while closer >= 0:
            first, holds_core = closer, is_core[rules[closer]]
            while links[first] >= 0:
                first = links[first]
                holds_core = holds_core or is_core[rules[first]]
            if holds_core:
                firsts.append(first)
                lasts.append(closer)
            closer = closers[earlier[first]]
        return made(Chains, (firsts[::-1], lasts[::-1], links))
