"""Tags each line of a corpus with a rule base that was learned without it."""

import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from timex.corpus.document import Document
from timex.evaluation import Score, strict_score
from timex.matching.matcher import Matcher
from timex.matching.rulebase import RuleBase
from timex.matching.tokens import Extent

Method = Callable[[list[Document]], RuleBase]

_FOLDS = 3
_FEWEST_EXPRESSIONS = 20
_FEWEST_DOCUMENTS = 20
_ENOUGH_HELD_OUT = 500
"""No further fold is run once so many expressions have been tagged."""


class Trial(NamedTuple):
    lines: Sequence[Document]
    found: list[list[Extent]]

    @classmethod
    def of(cls, base: RuleBase, lines: Sequence[Document]) -> "Trial":
        return cls(lines, Matcher(base).extents([line.text for line in lines]))

    @property
    def score(self) -> Score:
        return strict_score([line.extents for line in self.lines], self.found)

    @property
    def errors(self) -> list[int]:
        """The misses and false spans in each line."""
        return [len(set(line.extents) ^ set(found)) for line, found in zip(self.lines, self.found, strict=True)]


def cross_validate(method: Method, lines: Sequence[Document]) -> Trial | None:
    """None if the lines are too few."""
    folds = _folds(lines)
    annotated_folds = {fold for fold, line in zip(folds, lines, strict=True) if line.spans}
    if _expressions(lines) < _FEWEST_EXPRESSIONS or len(annotated_folds) < _FOLDS:
        return None
    tried: list[Document] = []
    found: list[list[Extent]] = []
    for turn in range(_FOLDS):
        held_out = [line for fold, line in zip(folds, lines, strict=True) if fold == turn]
        base = method([line for fold, line in zip(folds, lines, strict=True) if fold != turn])
        found += Trial.of(base, held_out).found
        tried += held_out
        if _expressions(tried) >= _ENOUGH_HELD_OUT:
            break
    return Trial(tried, found)


def _folds(lines: Sequence[Document]) -> list[int]:
    """Copies of a line fall in one fold, and so do the lines of a document if there are documents enough."""
    openings = {line.id: line.text for line in reversed(lines)}
    texts = (openings[line.id] if len(openings) >= _FEWEST_DOCUMENTS else line.text for line in lines)
    return [zlib.crc32(text.encode(errors="replace")) % _FOLDS for text in texts]


def _expressions(lines: Sequence[Document]) -> int:
    return sum(len(line.spans) for line in lines)
