"""The rules to be scored: from the corpus, from another rule base, and guessed."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from timex.folding import fold
from timex.learning.primitives import primitives, respellings
from timex.learning.segmenter import vocabulary
from timex.learning.transforms import generalize
from timex.lexicon.tables import spellings
from timex.matching.rulebase import Rule

_INHERITED_MATCHES = 2


class Prior(NamedTuple):
    """A belief in a rule that comes from outside the corpus."""

    score: float = 0.0
    matches: int = 0
    """How many matches the belief is worth."""
    role: str = ""


_AS_LIKELY_RIGHT_AS_WRONG = Prior(0.5, 1)


class Candidate(NamedTuple):
    name: str
    regex: str
    example: str
    prior: Prior = Prior()


def from_expressions(expressions: Iterable[str]) -> list[Candidate]:
    """A rule for each primitive, commonest first."""
    counts = Counter(primitive for expression in expressions for primitive in primitives(expression))
    return [Candidate(*generalize(primitive), primitive) for primitive, _ in counts.most_common()]


def from_rules(rules: Iterable[Rule]) -> list[Candidate]:
    return [
        Candidate(rule.name, rule.regex, rule.example, Prior(rule.score, min(rule.true, _INHERITED_MATCHES), rule.role))
        for rule in rules
        if rule.true
    ]


def guessed(seen: Iterable[Candidate]) -> list[Candidate]:
    """Rules for time words and spellings that the corpus may lack."""
    tables = ("words", "festivals", "dynasties")
    listed = [word for table in tables for word in spellings(table) if not word.isascii()]
    listed += [fold(word) for word, entry in vocabulary().items() if entry.part_of_speech == "t"]
    words = [word for candidate in seen for word in respellings(candidate.example)] + listed
    return [
        Candidate(*generalize(word), word, _AS_LIKELY_RIGHT_AS_WRONG)
        for word in words
        if len(word) > 1 and len(primitives(word)) == 1
    ]


def merged(candidates: Iterable[Candidate]) -> list[Candidate]:
    """One candidate for each rule, with the first example and the first prior belief given for it."""
    by_name: dict[str, Candidate] = {}
    for candidate in candidates:
        known = by_name.setdefault(candidate.name, candidate)
        if not known.prior.matches:
            by_name[candidate.name] = known._replace(prior=candidate.prior)
    return sorted(by_name.values())
