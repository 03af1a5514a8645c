"""The method from end to end: primitives, transforms, scoring, pruning and, by default, learned merging."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from timex.corpus.document import Corpus
from timex.errors import InputError
from timex.learning import candidates
from timex.learning.merging import as_rows, trained_weights
from timex.learning.neighbours import useful_neighbours
from timex.learning.scoring import Scoring
from timex.learning.training_text import TrainingText
from timex.learning.words import words_that_matter
from timex.matching.dictionary import NO_LEVEL
from timex.matching.rulebase import Merge, Rule, RuleBase
from timex.matching.shipped import shipped
from timex.matching.weights import Feature, written_weights

DEFAULT_THRESHOLDS = {"learned": 0.05, "adjacent": 0.6}
_HOPELESS = 0.01
_RAREST_USE = 0.004
_TRUST = 0.25
"""The share of each shipped weight that learning starts from: enough to help, and little enough to be overruled."""


class Learned(NamedTuple):
    base: RuleBase
    candidates: int
    """How many rules were scored."""


def learn_rules(
    corpus: Corpus, *, merge: Merge, threshold: float | None, from_scratch: bool, start: RuleBase | None = None
) -> Learned:
    if merge not in DEFAULT_THRESHOLDS:
        raise ValueError(f"merge must be 'learned' or 'adjacent', not {merge!r}")
    threshold = DEFAULT_THRESHOLDS[merge] if threshold is None else float(threshold)
    if not 0 <= threshold < 1:
        raise ValueError(f"the threshold must be at least 0 and below 1, not {threshold}")
    starts_afresh = from_scratch or merge == "adjacent"
    if starts_afresh and not corpus.expressions:
        raise InputError("the corpus has no annotations, so it can only correct a rule base, not start one")
    known = RuleBase() if starts_afresh else start or shipped().base
    start_name = "the shipped rule base" if starts_afresh or known is shipped().base else "another rule base"
    origin = (
        f"learned from {corpus.expressions} expressions in {len(corpus.documents)} documents, "
        f"{'from scratch' if starts_afresh else 'starting from ' + start_name}"
    )
    empty, text = replace(known, merge=merge, threshold=threshold, origin=origin), TrainingText(corpus.documents)
    if merge == "adjacent":
        return _as_in_the_paper(empty, text)
    return _with_learned_merging(empty, text, known)


def _as_in_the_paper(empty: RuleBase, text: TrainingText) -> Learned:
    rules = Scoring(candidates.merged(candidates.from_expressions(text.expressions)), text).rules
    return Learned(replace(empty, rules=tuple(filter(empty.is_core, rules))), len(rules))


def _is_for_a_cut(feature: Feature) -> bool:
    template, _, context = feature
    return " cut-" in template and not context.startswith(NO_LEVEL)


def _inherited(known: RuleBase) -> dict[Feature, int]:
    """Cutting through a word is wrong under any convention, so those weights are trusted in full."""
    return {
        feature: weight if _is_for_a_cut(feature) else round(weight * _TRUST)
        for feature, weight in written_weights(known.weights).items()
    }


def _earns_its_time(rule: Rule, uses: int) -> bool:
    """政 is true inside 宽政 and 政和, but is hardly ever a primitive by itself."""
    return len(rule.name) > 1 or uses >= _RAREST_USE * rule.false


def _with_learned_merging(empty: RuleBase, text: TrainingText, known: RuleBase) -> Learned:
    """Pruned rules stay, though only to attach to a chain that holds a core."""
    seen = candidates.from_expressions(text.expressions)
    scoring = Scoring(candidates.merged(seen + candidates.from_rules(known.rules) + candidates.guessed(seen)), text)
    base = replace(
        empty,
        rules=tuple(scoring.rules),
        words=words_that_matter(scoring.rules),
        neighbours=useful_neighbours(scoring.rules, scoring.matches, text, known.neighbours),
    )
    weights = trained_weights(base, scoring, text, _inherited(known))

    uses = np.bincount(scoring.matches.rules, text.is_primitive(scoring.matches), len(base.rules))
    evidenced = {rule.name for rule in known.rules if rule.true} | {
        rule.name for rule, used in zip(base.rules, uses, strict=True) if rule.true and _earns_its_time(rule, used)
    }
    # A guess that matched only in vain has served as a warning, and a comma seen once inside a span only costs time.
    rules = tuple(rule for rule in base.rules if not rule.false or (rule.name in evidenced and rule.score > _HOPELESS))
    neighbours = {rule.name: base.neighbours[rule.name] for rule in rules if rule.name in base.neighbours}
    return Learned(replace(base, rules=rules, neighbours=neighbours, weights=as_rows(weights, rules)), len(base.rules))
