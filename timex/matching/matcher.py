"""Finds expressions: walks the table, scores the matches and decodes the lattice, a block of text at a time."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timex.folding import fold
from timex.matching.lattice import Chains, Lattice
from timex.matching.layout import SEAM_SIDE, Layout, has_breaks
from timex.matching.lookup import Integers, Keys
from timex.matching.neighbours import NeighbourFilter
from timex.matching.rulebase import RuleBase
from timex.matching.tokens import MARGIN, NO_BOUNDS, Bounds, Extent, Matches, Tokens, as_extents, tokenize
from timex.matching.traits import Subjects, Traits
from timex.matching.weights import JointScorer, Scorer

MAX_EXPRESSION_LENGTH = 64
BLOCK_LENGTH = 40_960
_OVERLAP = 4 * MAX_EXPRESSION_LENGTH
_SEAM_LENGTH = 2 * SEAM_SIDE + len(MARGIN)
_SEAMS_IN_A_BLOCK = BLOCK_LENGTH // _SEAM_LENGTH
_MANY_EDGES = 64
"""Fewer are decoded sooner than they are sifted."""

# A match without weights scores by its length alone, above any that has them, and ties go to fewer matches.
_PLAIN_SCORE_PER_CHARACTER = 2**24

# Once glibc has freed so large a piece, it stops handing the memory of each block of text back to the system, only
# to fault it in again for the next. The piece is never touched, so it costs nothing.
np.empty(2**23, np.uint8)


class Edges(NamedTuple):
    """A lattice's matches, with positions in characters, and the start, inside and end score of each."""

    matches: Matches
    scores: Integers


class Parts(NamedTuple):
    """What is slow to build from a rule base. Each holds only arrays and plain data, so that it can be stored."""

    neighbours: NeighbourFilter
    traits: Traits
    scorer: Scorer
    joint_scorer: JointScorer

    @classmethod
    def of(cls, base: RuleBase) -> "Parts":
        subjects = Subjects(base.rules)
        scorers = Scorer(base.weights, subjects), JointScorer(base.weights, subjects)
        traits = Traits(subjects, base.words, list(map(base.is_core, base.rules)))
        return cls(NeighbourFilter(base), traits, *scorers)


class Matcher:
    """A rule base, compiled. Learned rules are numbered first and hand-written patterns after them."""

    def __init__(self, base: RuleBase, parts: Parts | None = None) -> None:
        self.base, self.parts = base, parts or Parts.of(base)
        self.neighbours, self.traits, self.scorer, joint_scorer = self.parts
        self.is_core = [base.is_core(rule) for rule in base.rules] + [True] * len(base.hand_written)
        self._first_plain = len(base.rules) if base.merge == "learned" else 0
        self.joint_weight = joint_scorer.weigher(self._first_plain)
        self.hand_written = None
        if base.hand_written or base.never:
            from timex.matching.handwritten import HandWritten

            self.hand_written = HandWritten(base.hand_written, base.never)

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.base.rules)

    def extents(self, texts: Sequence[str]) -> list[list[Extent]]:
        """The expressions in each text. Texts are joined, so that many short ones cost no more than one long one."""
        return self.extents_and_wraps(texts)[0]

    def extents_and_wraps(self, texts: Sequence[str]) -> tuple[list[list[Extent]], dict[int, list[Extent]]]:
        if len(texts) == 1 and not has_breaks(texts[0]):
            return [as_extents(self._bounds_in(texts[0]))], {}
        wraps = self._wraps(texts)
        layout = Layout(texts, wraps)
        return layout.in_own_texts(self._bounds_in(layout.text)), wraps

    def _wraps(self, texts: Sequence[str]) -> dict[int, list[Extent]]:
        """The hard wraps of each text that has breaks: those that end a full line, or cut a primitive in two."""
        if not has_breaks("".join(texts)):
            return {}
        from timex.matching.wraps import possible_wraps

        breaks = {place: list(possible_wraps(text)) for place, text in enumerate(texts) if has_breaks(text)}
        seams = list(dict.fromkeys(each.seam for own in breaks.values() for each in own if each.seam))
        blocks = (seams[first : first + _SEAMS_IN_A_BLOCK] for first in range(0, len(seams), _SEAMS_IN_A_BLOCK))
        cutting = set(chain.from_iterable(map(self._cutting, blocks)))
        return {
            place: [(each.start, each.end) for each in own if each.ends_full_line or each.seam in cutting]
            for place, own in breaks.items()
        }

    def _cutting(self, seams: list[str]) -> Iterator[str]:
        """Those whose middle lies inside a primitive of an expression."""
        if (edges := self.edges(MARGIN.join(["", *seams, ""]))) is None:
            return
        chains, starts, ends = self.chains(edges), edges.matches.starts.tolist(), edges.matches.ends.tolist()
        for edge in chain.from_iterable(map(chains.ending_with, chains.lasts)):
            seam, start = divmod(starts[edge] - len(MARGIN), _SEAM_LENGTH)
            if start < SEAM_SIDE < start + ends[edge] - starts[edge]:
                yield seams[seam]

    def _bounds_in(self, text: str) -> Bounds:
        """A block at a time. Blocks overlap, so that no cut shows."""
        bounds, settled = self._block_bounds(text, 0), []
        for cut in range(BLOCK_LENGTH, len(text), BLOCK_LENGTH):
            settled.append(bounds[:, bounds[0] < cut])
            reached = settled[-1][1].max(initial=cut)
            bounds = self._block_bounds(text, cut)
            bounds = bounds[:, bounds[0] >= reached]
        if settled:
            bounds = np.hstack([*settled, bounds])
        if len(text) > MAX_EXPRESSION_LENGTH:  # a short call is spared these steps
            bounds = bounds.compress(bounds[1] - bounds[0] <= MAX_EXPRESSION_LENGTH, axis=1)
        return bounds

    def _block_bounds(self, text: str, start: int) -> Bounds:
        origin = max(0, start - _OVERLAP)
        block = f"{MARGIN}{text[origin : start + BLOCK_LENGTH + _OVERLAP]}{MARGIN}"
        if (edges := self.edges(block)) is None:
            return NO_BOUNDS
        if len(edges.matches.rules) > _MANY_EDGES:
            edges = _without_hopeless(edges, len(block))
        starts, ends, rules = edges.matches
        firsts, lasts, _ = self.chains(edges)
        bounds = np.array((starts.take(firsts), ends.take(lasts))) + (origin - len(MARGIN))
        has_plain_rules = self._first_plain < len(self.is_core)
        return _merged(bounds, rules.take(firsts) >= self._first_plain) if has_plain_rules else bounds

    def chains(self, edges: Edges) -> Chains:
        return Lattice.of(*edges.matches).best_chains(edges.scores.tolist(), self.joint_weight, self.is_core)

    def edges(self, block: str) -> Edges | None:
        """The scored matches in a text with its margins, in order of their ends; None when there are none."""
        tokens = tokenize(block)
        matches = self.neighbours.matches(tokens.symbols)
        edges = None
        if len(matches.rules):
            in_characters = tokens.in_characters(matches)
            if self.base.merge == "learned":
                edges = Edges(in_characters, self.scorer.scores(self.describe(tokens, matches), matches.rules))
            else:
                edges = _plain_edges(in_characters)
        return self._with_hand_written(edges, block)

    def describe(self, tokens: Tokens, matches: Matches) -> Keys:
        return self.traits.describe(tokens, matches)

    def _with_hand_written(self, edges: Edges | None, block: str) -> Edges | None:
        if self.hand_written is None:
            return edges
        folded = fold(block)
        starts, ends, numbers = np.array(list(self.hand_written.matches(folded)), np.intp).reshape(-1, 3).T
        parts = [_plain_edges(Matches(starts, ends, numbers + len(self.base.rules))), *([edges] if edges else [])]
        matches = Matches(*np.concatenate([part.matches for part in parts], axis=1))
        scores = np.concatenate([part.scores for part in parts], axis=1)

        barred = np.zeros(len(block) + 1, bool)
        for start, end in self.hand_written.barred(folded):
            barred[start + 1 : end + 1] = True
        barred_before = barred.cumsum()
        order = matches.ends.argsort(kind="stable")
        order = order[(barred_before[matches.starts] == barred_before[matches.ends])[order]]
        return Edges(matches.take(order), scores[:, order])


def _without_hopeless(edges: Edges, length: int) -> Edges:
    """An edge that touches no other is a whole chain or nothing, so it has to score above nothing."""
    starts, ends, _ = edges.matches
    is_start, is_end = np.zeros((2, length), bool)
    is_start[starts] = is_end[ends] = True
    kept = (is_end[starts] | is_start[ends] | (edges.scores.sum(axis=0) > 0)).nonzero()[0]
    return Edges(edges.matches.take(kept), edges.scores.take(kept, axis=1))


def _merged(bounds: Bounds, is_plain: NDArray[np.bool_]) -> Bounds:
    """The paper's last step: a match without weights merges with whatever it touches."""
    starts, ends = bounds
    is_apart = np.ones(len(starts) + 1, bool)
    is_apart[1:-1] = (starts[1:] > ends[:-1]) | ~(is_plain[1:] | is_plain[:-1])
    return np.array((starts[is_apart[:-1]], ends[is_apart[1:]]))


def _plain_edges(matches: Matches) -> Edges:
    lengths = (matches.ends - matches.starts).astype(np.int64)
    return Edges(matches, np.array([np.full_like(lengths, -1), lengths * _PLAIN_SCORE_PER_CHARACTER, 0 * lengths]))
