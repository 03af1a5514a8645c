"""Says why each match in a text was kept or rejected."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from timex.folding import fold
from timex.matching.lattice import Chains
from timex.matching.matcher import MAX_EXPRESSION_LENGTH, Matcher
from timex.matching.tokens import MARGIN, Matches, Tokens, tokenize
from timex.matching.traits import TRAITS
from timex.matching.weights import FEATURES, TEMPLATES
from timex.matching.wording import in_words

_Match = tuple[int, int, int]


class Candidate(NamedTuple):
    start: int
    end: int
    rule: str
    record: str
    scores: tuple[int, ...]
    """For starting an expression, standing in one, and ending one."""
    is_weighed: bool
    verdict: str


def explain_matches(matcher: Matcher, text: str) -> list[Candidate]:
    base, block = matcher.base, f"{MARGIN}{text}{MARGIN}"
    tokens = tokenize(block)
    in_tokens = matcher.neighbours.table.matches(tokens.symbols)
    learned = _listed(tokens.in_characters(in_tokens))
    reasons = dict(zip(learned, _reasons(matcher, tokens, in_tokens), strict=True))

    edges = matcher.edges(block)
    lattice = _listed(edges.matches) if edges else []
    scores = dict(zip(lattice, edges.scores.T.tolist(), strict=True)) if edges else {}
    best = matcher.chains(edges) if edges else Chains([], [], [])
    chains = [[lattice[edge] for edge in best.ending_with(last)] for last in best.lasts]
    barred = matcher.hand_written.barred(fold(block)) if matcher.hand_written else []

    def verdict(match: _Match) -> str:
        start, end, rule = match
        for chain in chains:
            whole = block[chain[0][0] : chain[-1][1]]
            if match in chain and len(whole) > MAX_EXPRESSION_LENGTH:
                return f"rejected: its chain is longer than {MAX_EXPRESSION_LENGTH} characters"
            if match in chain[1:]:
                return f"kept, joined on at {matcher.joint_weight(chain[chain.index(match) - 1][2], rule):+}"
            if match in chain:
                alone = reasons.get(match, Counter()) if len(chain) == 1 else Counter()
                return f"kept, starts {whole}{_weightiest(alone, +1)}"
            if chain[0][0] < end and start < chain[-1][1]:
                return f"rejected: {whole} scores more without it"
        if phrase := next((block[left:right] for left, right in barred if left < end and start < right), None):
            return f"rejected: {phrase} is never tagged"
        if not matcher.is_core[rule]:
            return f"rejected: pruned at λ = {base.threshold:g}, and it joins no kept rule"
        if match not in scores:
            return "rejected: it is only ever used beside other neighbours"
        return (
            f"rejected: it scores {sum(scores.get(match, ())):+} alone{_weightiest(reasons.get(match, Counter()), -1)}"
        )

    candidates = []
    for match in sorted({*learned, *lattice}, key=lambda match: (match[0], -match[1], match[2])):
        start, end, number = match
        is_learned = number < len(base.rules)
        name = base.rules[number].name if is_learned else base.hand_written[number - len(base.rules)].regex
        record = f"{base.rules[number].true}/{base.rules[number].false}" if is_learned else "hand-written"
        is_weighed = is_learned and base.merge == "learned" and match in scores
        own = tuple(scores.get(match, (0, 0, 0)))
        candidates.append(
            Candidate(start - len(MARGIN), end - len(MARGIN), name, record, own, is_weighed, verdict(match))
        )
    return candidates


def _listed(matches: Matches) -> list[_Match]:
    return [(start, end, rule) for start, end, rule in np.array(matches).T.tolist()]


def _reasons(matcher: Matcher, tokens: Tokens, matches: Matches) -> list[Counter[str]]:
    """Each match's weights, summed by what they are for."""
    traits = matcher.describe(tokens, matches)
    reasons = []
    for own, weights in zip(traits.T.tolist(), matcher.scorer.features[FEATURES.keys(traits)].T.tolist(), strict=True):
        named, sums = dict(zip(TRAITS, map(chr, own), strict=True)), Counter[str]()
        for template, weight in zip(TEMPLATES, weights, strict=True):
            sums[in_words(template, named)] += weight
        reasons.append(sums)
    return reasons


def _weightiest(reasons: Counter[str], sign: int) -> str:
    """What counts most for a match, or with a sign of -1, against it."""
    reason, weight = max(reasons.items(), key=lambda pair: sign * pair[1], default=("", 0))
    return f", most of all for {reason} ({weight:+})" if sign * weight > 0 else ""
