"""Chooses the best set of chains among overlapping matches."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from timex.matching.tokens import Indices

Chain = list[int]
"""Edges from first to last, by their place in the lattice."""


class Joints(dict[int, int]):
    """The weights of joining other rules to the front of one rule, each worked out when first met."""

    __slots__ = ("_rule", "_weigh")

    def __init__(self, weigh: Callable[[int, int], int], rule: int) -> None:
        self._weigh, self._rule = weigh, rule

    def __missing__(self, left: int) -> int:
        weight = self[left] = self._weigh(left, self._rule)
        return weight


class Lattice(NamedTuple):
    """Edges in order of their ends. Those from `touching[i]` up to `earlier[i]` end just where edge i starts."""

    rules: list[int]
    touching: list[int]
    earlier: list[int]

    @classmethod
    def of(cls, starts: Indices, ends: Indices, rules: Indices) -> "Lattice":
        return cls(rules.tolist(), ends.searchsorted(starts).tolist(), ends.searchsorted(starts, "right").tolist())

    def best_chains(self, scores: Sequence[Sequence[float]], joints: Sequence[Mapping[int, float]]) -> list[Chain]:
        """The chains that do not overlap and score most in sum, given each edge's start, inside and end scores."""
        rules, earlier = self.rules, self.earlier
        open_totals: list[float] = []  # the best total with a chain still open after this edge
        links: list[int] = []  # the edge before it in that chain
        best, closer = 0.0, -1
        totals, closers = [best], [closer]  # the best total among the first n edges, and its last edge
        for rule, first, stop, opening, inside, closing in zip(rules, self.touching, earlier, *scores, strict=True):
            total, link = totals[stop] + opening, -1
            while first < stop:
                joined = open_totals[first] + joints[rule][rules[first]]
                if joined > total:
                    total, link = joined, first
                first += 1
            total += inside
            if total + closing > best:
                best, closer = total + closing, len(links)
            open_totals.append(total)
            links.append(link)
            totals.append(best)
            closers.append(closer)

        chains = []
        while closer >= 0:
            chain = [closer]
            while links[closer] >= 0:
                closer = links[closer]
                chain.append(closer)
            chains.append(chain[::-1])
            closer = closers[earlier[closer]]
        return chains[::-1]
