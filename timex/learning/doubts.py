"""Finds the places where the tagger may be wrong: close calls in the lattice, and spans with no value."""

from collections.abc import Iterable, Sequence

import numpy as np

from timex.learning.forward_backward import Floats, Parts, Paths
from timex.matching.layout import cells
from timex.matching.matcher import BLOCK_LENGTH, Matcher
from timex.matching.tokens import MARGIN
from timex.result import Timex

Doubts = list[tuple[int, float]]
"""Places in a text, each with a rough chance that a span wrongly starts or ends there, or wrongly does not."""

_TEMPERATURE = 300
"""A rival that loses by this much is e times less likely than the winner."""
_NEGLIGIBLE = 0.002
_NO_VALUE = 0.3


def close_calls(matcher: Matcher, texts: Sequence[str]) -> list[Doubts]:
    joined = MARGIN.join("\n".join(cells(text)) for text in texts)
    blocks = (joined[start : start + BLOCK_LENGTH] for start in range(0, len(joined) + 1, BLOCK_LENGTH))
    chances = np.concatenate([_chances(matcher, block) for block in blocks])
    doubts, start = [], 0
    for text in texts:
        own = chances[start : start + len(text)]
        doubts.append([(place, float(own[place])) for place in (own > _NEGLIGIBLE).nonzero()[0].tolist()])
        start += len(text) + len(MARGIN)
    return doubts


def _chances(matcher: Matcher, text: str) -> Floats:
    """For each character, how near to even the odds are that a span starts with it, and that one ends with it."""
    edges = matcher.edges(f"{MARGIN}{text}{MARGIN}")
    if edges is None or not len(edges.matches.rules):
        return np.zeros(len(text))
    (starts, ends, rules), paths = edges.matches, Paths(edges.matches)
    joints = np.array(list(map(matcher.joint_weight, rules[paths.lefts].tolist(), rules[paths.rights].tolist())))
    starting, _, ending = paths.marginals(Parts(edges.scores / _TEMPERATURE, joints / _TEMPERATURE)).edges
    firsts, lasts = starts - len(MARGIN), ends - len(MARGIN) - 1
    by_character = np.array([np.bincount(firsts, starting, len(text)), np.bincount(lasts, ending, len(text))])
    chances: Floats = np.minimum(by_character, 1 - by_character).sum(axis=0)
    return chances


def without_value(found: Iterable[Timex]) -> Doubts:
    return [(timex.start, _NO_VALUE) for timex in found if timex.value is None]
