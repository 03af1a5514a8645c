"""Tells a corpus that follows another annotation scheme from one that mends a rule base's mistakes.

A rule base's own mistakes are mostly close calls. Another scheme contradicts the spans that it is sure of, and in more
ways than corrections can take up.
"""

from collections.abc import Callable, Sequence
from math import sqrt

from timex.corpus.document import Document
from timex.learning.doubts import close_calls
from timex.learning.validation import Trial
from timex.matching.matcher import Matcher
from timex.matching.rulebase import RuleBase
from timex.matching.tokens import Extent

_SURE = 0.03
"""A span with less doubt than this is right 99 times in 100, under the rule base's own scheme."""
_USUAL_ERRORS = 0.025
_LARGE_CORPUS = 500
"""In expressions. A smaller corpus must show more, since relearning from it spoils what it does not show."""
_FEWEST_ERRORS = 5
_FEWEST_ERRORS_IF_PICKED = 40
"""Where most lines have an error, they may have been picked for it."""


def follows_another_scheme(lines: Sequence[Document], start: RuleBase, corrections: Callable[[], Trial | None]) -> bool:
    """`corrections` cross-validates correcting the start by these lines."""
    is_large = sum(len(line.spans) for line in lines) >= _LARGE_CORPUS
    before = Trial.of(start, lines)
    was_picked = before.errors.count(0) < len(lines) / 2
    fewest = _FEWEST_ERRORS_IF_PICKED if was_picked else _FEWEST_ERRORS
    sure = _sure_spans(start, before)

    def is_often_wrong(trial: Trial | None) -> bool:
        if trial is None:
            return False
        spans = sum(len(sure[line.text]) for line in trial.lines)
        results = zip(trial.lines, trial.found, strict=True)
        errors = sum(len(sure[line.text].intersection(found).difference(line.extents)) for line, found in results)
        return errors >= max(fewest, _USUAL_ERRORS * spans if is_large else sqrt(spans))

    return is_often_wrong(before) and is_often_wrong(corrections())


def _sure_spans(base: RuleBase, trial: Trial) -> dict[str, set[Extent]]:
    texts = [line.text for line in trial.lines]
    return {
        text: {
            (start, end)
            for start, end in found
            if sum(doubt for place, doubt in doubts if start - 1 <= place <= end) < _SURE
        }
        for text, found, doubts in zip(texts, trial.found, close_calls(Matcher(base), texts), strict=True)
    }
