"""Widens a rule base just so far that a chain of its rules can cover each annotated span."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np

from timex.learning import candidates
from timex.learning.candidates import Candidate
from timex.learning.merging import changed_weights
from timex.learning.primitives import primitives
from timex.learning.rivals import CorpusLattice
from timex.learning.scoring import Scoring
from timex.learning.segmenter import vocabulary
from timex.learning.training_text import TrainingText
from timex.learning.transforms import generalize
from timex.matching.contexts import NO_CONTEXT
from timex.matching.matcher import Matcher
from timex.matching.neighbours import neighbours_of
from timex.matching.rulebase import Neighbours, Rule, RuleBase
from timex.matching.table import MAX_PRIMITIVE_TOKENS
from timex.matching.tokens import Extent, Matches
from timex.matching.weights import Feature

_NUMBER = re.compile("<digits>|<numeral>")
_JUST_ABOVE = 0.0001
_TIME_WORD_SCORE = 0.7
_BARRED, _DOUBTED, _TRUSTED = -1500, -2000, 800
_COMMON = 1000
"""A word this frequent in jieba's dictionary has other uses than the one that a corpus shows."""


def covering(matcher: Matcher, text: TrainingText) -> tuple[RuleBase, CorpusLattice]:
    """First with the primitives of the spans that no chain covers; where that is not enough, with a span whole."""
    base, lattice, known = matcher.base, CorpusLattice(matcher, text), len(matcher.base.rules)
    for widen in (_with_primitives, _with_whole_spans):
        if lattice.uncovered:
            base = widen(base, text, lattice.uncovered)
            lattice = CorpusLattice(Matcher(base), text)
    if weights := _first_weights(base, known, lattice):
        base = replace(base, weights=changed_weights(base, weights))
        lattice = CorpusLattice(Matcher(base), text)
    return base, lattice


def _first_weights(base: RuleBase, first_new: int, lattice: CorpusLattice) -> dict[Feature, int]:
    """Nothing has weighed against a new rule yet, so it starts with weights against what it was not seen to do."""
    opening, closing = ({lattice.edges.rules[chain[place]] for chain in lattice.annotated} for place in (0, -1))
    weights = {}
    for number, rule in enumerate(base.rules[first_new:], first_new):
        if number not in opening:
            weights["start rule", rule.name, NO_CONTEXT] = _BARRED
        if number not in closing:
            weights["end rule", rule.name, NO_CONTEXT] = _BARRED
        if number in opening and number in closing:
            weights["inside rule", rule.name, NO_CONTEXT] = _DOUBTED if _has_other_uses(rule) else _TRUSTED
    return weights


def _has_other_uses(rule: Rule) -> bool:
    """As a single character has, a number with a single character, and a common word."""
    entry = vocabulary().get(rule.example)
    is_common = entry is not None and entry.part_of_speech != "t" and entry.frequency > _COMMON
    return is_common or rule.false > 0 or len(_NUMBER.sub("", rule.name)) < 2


def _with_primitives(base: RuleBase, text: TrainingText, spans: list[Extent]) -> RuleBase:
    """A span with no known time word in it, such as 丙字班 or T+2, is a term and stays whole."""
    time_words = {rule.name for rule in base.rules if rule.score >= _TIME_WORD_SCORE}
    pieces: list[Extent] = []
    for start, end in spans:
        parts = primitives(text.text[start:end])
        is_term = end - start <= MAX_PRIMITIVE_TOKENS and time_words.isdisjoint(generalize(p).name for p in parts)
        pieces += [(start, end)] if is_term else pairwise(accumulate(map(len, parts), initial=start))
    return _with_rules_for(base, text, pieces)


def _with_whole_spans(base: RuleBase, text: TrainingText, spans: list[Extent]) -> RuleBase:
    """The rule for each may exist already, but be pruned, or barred from standing alone."""
    base = _with_rules_for(base, text, spans)
    names = {generalize(text.text[start:end]).name for start, end in spans}

    def standing_alone(rule: Rule) -> Rule:
        grade = rule.grade if rule.role == "rare" else rule.grade.removesuffix(rule.role) + "alone"
        return rule._replace(grade=grade, score=max(rule.score, round(base.threshold + _JUST_ABOVE, 4)))

    return replace(base, rules=tuple(standing_alone(rule) if rule.name in names else rule for rule in base.rules))


def _with_rules_for(base: RuleBase, text: TrainingText, pieces: list[Extent]) -> RuleBase:
    """A rule for each piece of the text, and leave for a weak one to stand where the piece does."""
    known, neighbours = {rule.name for rule in base.rules}, dict(base.neighbours)
    new = []
    for example, (before, first, after) in _in_context(text, pieces):
        name, regex = generalize(example)
        if name not in known:
            new.append(Candidate(name, regex, example))
        elif name in neighbours:
            neighbours[name] = _admitting(neighbours[name], before, first, after)
    rules = Scoring(candidates.merged(new), text).rules if new else []
    return replace(base, rules=(*base.rules, *rules), neighbours=neighbours)


def _in_context(text: TrainingText, pieces: list[Extent]) -> Iterator[tuple[str, list[str]]]:
    """Each piece that is short enough for a rule, with its three `neighbours_of`."""
    starts, ends = np.array(pieces).T
    in_tokens = text.in_tokens(Matches(starts, ends, 0 * starts))
    lengths, around = in_tokens.ends - in_tokens.starts, neighbours_of(text.tokens.symbols, in_tokens).T.tolist()
    for (start, end), length, characters in zip(pieces, lengths, around, strict=True):
        if length <= MAX_PRIMITIVE_TOKENS:
            yield text.text[start:end], list(map(chr, characters))


def _admitting(listed: Neighbours, before: str, first: str, after: str) -> Neighbours:
    listed = listed._replace(
        not_before=listed.not_before.replace(before, ""), not_after=listed.not_after.replace(after, "")
    )
    if before in listed.before or first in listed.first or after in listed.after:
        return listed
    return listed._replace(before=listed.before + before)
