"""Corrects a rule base by the least change under which a corpus is tagged as it is annotated."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from timex.corpus.document import Document, by_line
from timex.learning.coverage import covering
from timex.learning.freedom import Freedom
from timex.learning.least_change import LeastChange
from timex.learning.merging import changed_weights
from timex.learning.rivals import CorpusLattice, Dispute
from timex.learning.training_text import TrainingText
from timex.matching.lookup import Integers
from timex.matching.matcher import Matcher
from timex.matching.rulebase import RuleBase
from timex.matching.weights import Feature

_MARGIN = 250
"""By how much the annotation must win for each boundary, where the rule base was wrong. Elsewhere it need only win."""
_ROUNDING = 30
_NEGLIGIBLE = 4
_ROUNDS = 12


def corrected(start: RuleBase, documents: Sequence[Document]) -> RuleBase:
    learned_part = Matcher(replace(start, patterns=(), never=(), glossary=()))
    text = TrainingText(_not_settled_by_hand(documents, Matcher(start), learned_part))
    is_contested = np.zeros(len(text.text), bool)
    for first, stop in set(learned_part.extents([text.text])[0]) ^ set(text.extents):
        is_contested[first:stop] = True
    if not is_contested.any():
        return start
    base, lattice = covering(learned_part, text)
    change = _least_change(base, lattice, _MARGIN * lattice.costs(is_contested))
    return replace(start, rules=base.rules, neighbours=base.neighbours, weights=changed_weights(base, change))


def _not_settled_by_hand(documents: Sequence[Document], whole: Matcher, learned_part: Matcher) -> list[Document]:
    """A line that hand-written sections put right has nothing to teach."""
    lines = [line for document in documents for line in by_line(document)]
    texts = [line.text for line in lines]
    results = zip(lines, whole.extents(texts), learned_part.extents(texts), strict=True)
    return [line for line, found, learned in results if found == learned or found != line.extents]


def _least_change(base: RuleBase, lattice: CorpusLattice, handicaps: Integers) -> dict[Feature, int]:
    """Cutting planes: each round requires the annotation to beat the rivals that win under the last solution."""
    solver = LeastChange(Freedom(base, lattice, lattice.disputes({}, 0 * handicaps)))
    change: dict[Feature, int] = {}
    seen: set[Dispute] = set()
    for _ in range(_ROUNDS):
        if not (disputes := [dispute for dispute in lattice.disputes(change, handicaps) if dispute not in seen]):
            break
        seen.update(disputes)
        for dispute in disputes:
            solver.require(lattice.difference(dispute), _ROUNDING - lattice.lead(dispute, handicaps))
        change = {feature: amount for feature, amount in solver.solve().items() if abs(amount) >= _NEGLIGIBLE}
    return change
