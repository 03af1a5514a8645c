"""Chooses how to learn from a corpus: by correcting a rule base, or by learning all of it again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from timex.corpus.document import Corpus, Document, by_line
from timex.errors import InputError
from timex.folding import fold
from timex.learning.corrections import corrected
from timex.learning.learner import learn_rules
from timex.learning.primitives import primitives
from timex.learning.scheme import follows_another_scheme
from timex.learning.transforms import generalize
from timex.learning.use import learned_use
from timex.learning.validation import Trial, cross_validate
from timex.matching.rulebase import Merge, RuleBase
from timex.matching.shipped import shipped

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
    if start is not None and not start.rules:
        raise InputError("the rule base to start from has no learned rules; learn without it, and tag with it as extra")
    start = None if starts_afresh else start or shipped().base
    lines = [line for document in corpus.documents for line in by_line(document)]
    if start is not None:
        _refuse_raw_text(start, corpus.unmarked)
    use = _use(corpus, start)
    if start is not None and merge == start.merge and threshold in (None, start.threshold):
        corrections = cache(partial(cross_validate, partial(corrected, start), lines))
        if not follows_another_scheme(lines, start, corrections):
            origin = f"{start.origin}; corrected by {len(lines)} lines"
            return Taught(replace(corrected(start, lines), origin=origin, use=use), start, None, corrections)
    relearn = partial(learn_rules, merge=merge, threshold=threshold, from_scratch=from_scratch, start=start)
    base, candidates = relearn(corpus)
    held_out = partial(cross_validate, lambda some: relearn(Corpus(some)).base, lines)
    return Taught(replace(base, use=use), start, candidates, held_out)


def _use(corpus: Corpus, start: RuleBase | None) -> Mapping[str, str]:
    return learned_use(corpus.documents, {} if start is None else start.use or shipped().base.use)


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
