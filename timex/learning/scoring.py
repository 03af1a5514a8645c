"""Makes candidate rules, scores each by its precision on the training text, and prunes."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from timex.folding import fold
from timex.learning.kinds import family_of, kind_of
from timex.learning.primitives import primitives, respellings
from timex.learning.segmenter import vocabulary
from timex.learning.training_text import TrainingText
from timex.learning.transforms import generalize
from timex.matching.rulebase import NEVER_ALONE, Rule
from timex.matching.table import Table
from timex.matching.tokens import Indices, Matches
from timex.vocabulary import rows

_SCORE_BANDS = (0.05, 0.3, 0.6, 0.9)
_EVIDENCE_BANDS = (1, 2, 6)
_INHERITED_MATCHES = 2
_OFTEN = 20
_ALONE = "-alone"


class Candidate(NamedTuple):
    """A rule before it is scored, with any belief in it that comes from outside the corpus."""

    name: str
    regex: str
    example: str
    prior_score: float = 0.0
    prior_matches: int = 0
    """How many matches that belief is worth."""
    prior_alone: bool = False


def from_expressions(expressions: Iterable[str]) -> list[Candidate]:
    """A rule for each primitive, with its commonest form as the example."""
    counts: Counter[str] = Counter()
    for expression, count in Counter(expressions).items():
        for primitive in primitives(expression):
            counts[primitive] += count
    return [Candidate(*generalize(primitive), primitive) for primitive, _ in counts.most_common()]


def guessed(seen: Iterable[Candidate]) -> list[Candidate]:
    """Rules for time words and spellings that the corpus may lack, as likely right as wrong until it says more."""
    words = [word for candidate in seen for word in respellings(candidate.example)]
    words += [
        word
        for table in ("words", "festivals", "dynasties")
        for spellings, _ in rows(table)
        for word in spellings
        if len(word) > 1 and not word.isascii()
    ]
    words += [fold(word) for word, entry in vocabulary().items() if entry.part_of_speech == "t" and len(word) > 1]
    return [Candidate(*generalize(word), word, 0.5, 1) for word in words if len(primitives(word)) == 1]


def from_rules(rules: Iterable[Rule]) -> list[Candidate]:
    """Another rule base's rules, trusted as far as a few matches would be."""
    return [
        Candidate(
            rule.name,
            rule.regex,
            rule.example,
            rule.score,
            min(rule.true, _INHERITED_MATCHES),
            rule.grade.endswith(_ALONE),
        )
        for rule in rules
        if rule.true
    ]


def merged(candidates: Iterable[Candidate]) -> list[Candidate]:
    """One candidate for each rule, with the first example and the first prior belief given for it."""
    by_name: dict[str, Candidate] = {}
    for candidate in candidates:
        known = by_name.setdefault(candidate.name, candidate)
        if not known.prior_matches:
            by_name[candidate.name] = candidate._replace(example=known.example)
    return sorted(by_name.values())


def _score(candidate: Candidate, true: int, false: int) -> float:
    matches = true + false + candidate.prior_matches
    return round((true + candidate.prior_score * candidate.prior_matches) / matches, 4) if matches else 0.0


def _grade(candidate: Candidate, true: int, false: int, alone: int) -> str:
    """A rule's score band, how much evidence is behind it, and whether it was ever an expression by itself."""
    band = "EDCBA"[bisect_right(_SCORE_BANDS, _score(candidate, true, false))]
    evidence = bisect_right(_EVIDENCE_BANDS, true + (candidate.prior_matches if candidate.prior_score != 0.5 else 0))
    if alone or candidate.prior_alone:
        return f"{band}{evidence}{_ALONE}"
    return f"{band}{evidence}{NEVER_ALONE * (true >= _OFTEN and candidate.prior_matches != 1)}"


def _rule(candidate: Candidate, true: int, false: int, alone: int) -> Rule:
    name, regex, example = candidate[:3]
    kind, score, grade = kind_of(name, example), _score(candidate, true, false), _grade(candidate, true, false, alone)
    return Rule(name, regex, true, false, score, kind, family_of(kind), grade, example)


class Scoring:
    """Runs the candidates over the training text. A match inside an annotated span is true and any other is false."""

    def __init__(self, candidates: Sequence[Candidate], text: TrainingText) -> None:
        self._candidates, self._text = candidates, text
        self.matches = Table([candidate.regex for candidate in candidates]).matches(text.tokens.symbols)
        self._totals = self._tally(self.matches, self.matches.rules, len(candidates))
        self.rules = [
            _rule(candidate, *counts) for candidate, counts in zip(candidates, self._totals.tolist(), strict=True)
        ]

    def _tally(self, matches: Matches, groups: Indices, count: int) -> Indices:
        """For each group, how many matches are true, false, and a whole expression."""
        inside = self._text.inside(matches)
        opens, closes = self._text.opening_and_closing(matches)
        return np.array(
            [np.bincount(groups[chosen], minlength=count) for chosen in (inside, ~inside, opens & closes)]
        ).T

    def held_out_grades(self, edges: Matches) -> list[str]:
        """Each edge's grade as the other lines would give it, so that a rule seen once is not trusted."""

        def rule_and_line(matches: Matches) -> Indices:
            return self._text.lines[matches.starts] * len(self.rules) + matches.rules

        pairs, groups = np.unique(rule_and_line(self.matches), return_inverse=True)
        on_own_line = self._tally(self.matches, groups, len(pairs))[pairs.searchsorted(rule_and_line(edges))]
        elsewhere = (self._totals[edges.rules] - on_own_line).tolist()
        records = list(zip(edges.rules.tolist(), *zip(*elsewhere, strict=True), strict=True))
        grades = {record: _grade(self._candidates[record[0]], *record[1:]) for record in set(records)}
        return [grades[record] for record in records]
