"""Chooses how to learn from a corpus: by correcting a rule base, or by learning all of it again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from math import sqrt
from typing import NamedTuple

from timex.corpus.document import Corpus, Document, by_line
from timex.errors import InputError
from timex.folding import fold
from timex.learning.corrections import corrected
from timex.learning.learner import learn_rules
from timex.learning.primitives import primitives
from timex.learning.transforms import generalize
from timex.learning.validation import Trial, cross_validate
from timex.matching.rulebase import Merge, RuleBase
from timex.matching.rulefile import shipped

_SAME_SCHEME = 0.93
"""A corpus on which a rule base has this F1 is annotated as the rule base's own was."""
_LARGE_CORPUS = 500
_STANDARD_ERRORS = 2.0
_RELIABLE_SCORE = 0.9
_FEW_PLAIN_EXPRESSIONS = 3


class Taught(NamedTuple):
    base: RuleBase
    start: RuleBase | None
    """None if it was learned from scratch."""
    candidates: int | None
    """How many rules were scored; None if the start was only corrected."""
    held_out: Callable[[], Trial | None]
    """Cross-validates the way that was chosen."""


def teach(
    corpus: Corpus,
    start: RuleBase | None = None,
    *,
    merge: Merge = "learned",
    threshold: float | None = None,
    from_scratch: bool = False,
) -> Taught:
    """`start` is by default the shipped rule base."""
    starts_afresh = from_scratch or merge == "adjacent"
    if starts_afresh and start is not None:
        raise ValueError("rules names a start, so it cannot go with from_scratch or merge='adjacent'")
    start = None if starts_afresh else start or shipped().base
    lines = [line for document in corpus.documents for line in by_line(document)]
    relearn = partial(learn_rules, merge=merge, threshold=threshold, from_scratch=from_scratch, start=start)
    relearning = cache(lambda: cross_validate(lambda some: relearn(Corpus(some)).base, lines))

    if start is not None:
        _refuse_raw_text(start, corpus.unmarked)
    if start is not None and merge == start.merge and threshold in (None, start.threshold):
        correcting = cache(lambda: cross_validate(partial(corrected, start), lines))
        is_same_scheme = Trial.of(start, lines).score.f1 >= _SAME_SCHEME
        if is_same_scheme or not _calls_for_relearning(corpus, relearning(), correcting()):
            origin = f"{start.origin}; corrected by {len(lines)} lines"
            return Taught(replace(corrected(start, corpus.documents), origin=origin), start, None, correcting)
    base, candidates = relearn(corpus)
    return Taught(base, start, candidates, relearning)


def _calls_for_relearning(corpus: Corpus, relearned: Trial | None, corrected: Trial | None) -> bool:
    """Relearning follows another scheme further, but from a small corpus it spoils what the corpus does not show."""
    if corpus.expressions >= _LARGE_CORPUS:
        return not _is_clearly_better(corrected, relearned)
    return _is_clearly_better(relearned, corrected)


def _is_clearly_better(one: Trial | None, other: Trial | None) -> bool:
    """A paired test on the errors in each line."""
    if one is None or other is None:
        return False
    gains = [theirs - ours for ours, theirs in zip(one.errors, other.errors, strict=True)]
    return sum(gains) > _STANDARD_ERRORS * sqrt(sum(gain**2 for gain in gains))


def _refuse_raw_text(start: RuleBase, unmarked: Sequence[Document]) -> None:
    """Text without a bracket says that none of it is a time. If much of it plainly is, it was never annotated."""
    if not unmarked:
        return
    found = zip(unmarked, Trial.of(start, unmarked).found, strict=True)
    places = {line.text[first:stop]: line.id for line, extents in found for first, stop in extents}
    reliable = {rule.name for rule in start.rules if rule.score >= _RELIABLE_SCORE}
    plain = [text for text in places if any(generalize(part).name in reliable for part in primitives(fold(text)))]
    if len(plain) > max(_FEW_PLAIN_EXPRESSIONS, len(places) / 3):
        raise InputError(
            f"{places[plain[0]]}: no annotations, though the text has times such as {', '.join(plain[:3])}; "
            "mark each with ASCII square brackets, or start from the output of timex review"
        )
