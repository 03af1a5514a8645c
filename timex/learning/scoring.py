"""Scores each candidate rule by its precision on the training text."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from timex.learning.candidates import Candidate
from timex.learning.kinds import family_of, kind_of
from timex.learning.training_text import TrainingText
from timex.matching.rulebase import Rule
from timex.matching.table import Table
from timex.matching.tokens import Indices, Matches

_SCORE_BANDS = (0.05, 0.3, 0.6, 0.9)
_EVIDENCE_BANDS = (1, 2, 6)
_OFTEN = 50
"""After this many true matches, a place that a rule never took is taken to be barred to it."""


class Record(NamedTuple):
    """How many of a rule's matches were of each sort."""

    true: int
    false: int
    whole: int
    opening: int
    closing: int


def _score(candidate: Candidate, record: Record) -> float:
    """true / (true + false), with a prior belief counted as a few more matches."""
    prior = candidate.prior
    matches = record.true + record.false + prior.matches
    return round((record.true + prior.score * prior.matches) / matches, 4) if matches else 0.0


def _role(candidate: Candidate, record: Record) -> str:
    inherited = candidate.prior.role
    if record.whole or inherited == "alone":
        return "alone"
    if record.true < _OFTEN and inherited in ("", "rare"):
        return "rare"
    opens, closes = (
        record.opening or inherited in ("opening", "joined"),
        record.closing or inherited in ("closing", "joined"),
    )
    return "joined" if opens and closes else "opening" if opens else "closing" if closes else "inner"


def _grade(candidate: Candidate, record: Record) -> str:
    band = "EDCBA"[bisect_right(_SCORE_BANDS, _score(candidate, record))]
    evidence = bisect_right(_EVIDENCE_BANDS, record.true + candidate.prior.matches * bool(candidate.prior.role))
    return f"{band}{evidence}-{_role(candidate, record)}"


def _rule(candidate: Candidate, record: Record) -> Rule:
    name, regex, example, _ = candidate
    kind, score, grade = kind_of(name, example), _score(candidate, record), _grade(candidate, record)
    return Rule(name, regex, record.true, record.false, score, kind, family_of(kind), grade, example)


class Scoring:
    """Runs the candidates over the training text. A match inside an annotated span is true and any other is false."""

    def __init__(self, candidates: Sequence[Candidate], text: TrainingText) -> None:
        self._candidates, self._text = candidates, text
        self.matches = Table([candidate.regex for candidate in candidates]).matches(text.tokens.symbols)
        self._totals = self._tally(self.matches.rules, len(candidates))
        self.rules = list(map(_rule, candidates, map(Record._make, self._totals.tolist())))

    def _tally(self, groups: Indices, count: int) -> Indices:
        """A `Record` for each group of matches."""
        inside = self._text.inside(self.matches)
        opens, closes = self._text.opening_and_closing(self.matches)
        sorts = (inside, ~inside, opens & closes, opens, closes)
        return np.array([np.bincount(groups[chosen], minlength=count) for chosen in sorts]).T

    def held_out_grades(self, edges: Matches) -> list[str]:
        """Each edge's grade as the other lines would give it, so that a rule seen once is not trusted."""

        def rule_and_line(matches: Matches) -> Indices:
            return self._text.lines[matches.starts] * len(self.rules) + matches.rules

        pairs, groups = np.unique(rule_and_line(self.matches), return_inverse=True)
        on_own_line = self._tally(groups, len(pairs))[pairs.searchsorted(rule_and_line(edges))]
        records = list(
            zip(edges.rules.tolist(), map(tuple, (self._totals[edges.rules] - on_own_line).tolist()), strict=True)
        )
        grades = {(rule, counts): _grade(self._candidates[rule], Record(*counts)) for rule, counts in set(records)}
        return [grades[record] for record in records]
