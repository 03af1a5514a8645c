"""The method from end to end: primitives, transforms, scoring, pruning and, by default, learned merging."""

from typing import NamedTuple

from timex.corpus.document import Corpus
from timex.learning import scoring
from timex.learning.merging import with_weights
from timex.learning.neighbours import useful_neighbours
from timex.learning.training_text import TrainingText
from timex.learning.words import words_that_matter
from timex.matching.rulebase import Merge, RuleBase
from timex.matching.rulefile import shipped
from timex.matching.weights import written_weights

DEFAULT_THRESHOLDS = {"learned": 0.05, "adjacent": 0.6}
_TRUST = 0.5
"""The share of each shipped weight that learning starts from: enough to help, and little enough to be overruled."""


class Learned(NamedTuple):
    base: RuleBase
    candidates: int
    """How many rules were scored."""


def learn_rules(corpus: Corpus, *, merge: Merge, threshold: float | None, from_scratch: bool) -> Learned:
    if merge not in DEFAULT_THRESHOLDS:
        raise ValueError(f"merge must be 'learned' or 'adjacent', not {merge!r}")
    threshold = DEFAULT_THRESHOLDS[merge] if threshold is None else float(threshold)
    if not 0 <= threshold < 1:
        raise ValueError(f"the threshold must be at least 0 and below 1, not {threshold}")
    starts_afresh = from_scratch or merge == "adjacent"
    known = RuleBase() if starts_afresh else shipped().base
    origin = (
        f"learned from {corpus.expressions} expressions in {len(corpus.documents)} documents, "
        f"{'from scratch' if starts_afresh else 'starting from the shipped rule base'}"
    )

    text = TrainingText(corpus.documents)
    candidates = scoring.from_expressions(text.expressions)
    if merge == "learned":
        candidates += scoring.from_rules(known.rules) + scoring.guessed(candidates)
    scored = scoring.Scoring(scoring.merged(candidates), text)
    kept = tuple(rule for rule in scored.rules if rule.score > threshold)
    if merge == "adjacent":
        return Learned(RuleBase(merge, threshold, origin, kept), len(scored.rules))

    # Pruned rules stay, though only to attach to a chain that holds a core.
    neighbours = useful_neighbours(scored.rules, scored.matches, text, known.neighbours)
    base = RuleBase(
        merge, threshold, origin, tuple(scored.rules), words=words_that_matter(scored.rules), neighbours=neighbours
    )
    inherited = {feature: round(weight * _TRUST) for feature, weight in written_weights(known.weights).items()}
    return Learned(with_weights(base, scored, text, inherited), len(scored.rules))
