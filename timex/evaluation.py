"""Scores tagged spans against annotated ones, as TempEval-3 does."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from timex.algebra.formatting import canonical
from timex.corpus.document import Annotation, Document
from timex.matching.tokens import Extent
from timex.tagger import Tagger

_CONTEXT = 12


class Score(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)


def strict_score(annotated: Sequence[Sequence[Extent]], found: Sequence[Sequence[Extent]]) -> Score:
    """Of the extents alone, text by text."""
    same = sum(len(set(one) & set(other)) for one, other in zip(annotated, found, strict=True))
    return Score(same / (sum(map(len, found)) or 1), same / (sum(map(len, annotated)) or 1))


class Mistake(NamedTuple):
    kind: str
    """"miss", "false" or "value"."""
    document: Document
    span: Annotation
    found: str | None = None

    @property
    def in_context(self) -> tuple[str, str, str]:
        text, (start, end) = self.document.text, self.span[:2]
        return (
            text[max(0, start - _CONTEXT) : start].rpartition("\n")[2],
            text[start:end],
            text[end : end + _CONTEXT].partition("\n")[0],
        )


@dataclass
class Evaluation:
    counts: Counter[str] = field(default_factory=Counter)
    mistakes: list[Mistake] = field(default_factory=list)

    def add(self, document: Document, found: Sequence[Annotation]) -> None:
        """Pair spans one to one: equal ones first, then each of the rest with the first that overlaps it."""
        self.counts.update(gold=len(document.spans), found=len(found))
        free = {span[:2]: span for span in found}
        pairs = [(gold, free.pop(gold[:2])) for gold in document.spans if gold[:2] in free]
        self.counts["strict"] += len(pairs)
        paired = {gold for gold, _ in pairs}
        missed = [gold for gold in document.spans if gold not in paired]
        mistakes = [Mistake("miss", document, gold) for gold in missed]
        mistakes += [Mistake("false", document, span) for span in free.values()]

        waiting = list(free.values())[::-1]
        for gold in missed:
            while waiting and waiting[-1].end <= gold.start:
                waiting.pop()
            if waiting and waiting[-1].start < gold.end:
                pairs.append((gold, waiting.pop()))
        self.counts["relaxed"] += len(pairs)

        for gold, span in pairs:
            if gold.type:
                self.counts.update({"has type": 1, "type": gold.type.upper() == span.type})
            if gold.value:
                is_right = canonical(gold.value) == canonical(span.value)
                self.counts.update({"has value": 1, "value": is_right})
                if (span.value or "")[:4].isdigit():
                    self.counts.update({"has date": 1, "date": is_right})
                if not is_right:
                    mistakes.append(Mistake("value", document, gold, span.value))
        self.mistakes += sorted(mistakes, key=lambda mistake: mistake.span[:2])

    def score(self, match: str) -> Score:
        """For "strict" or "relaxed" matches."""
        return Score(self.counts[match] / (self.counts["found"] or 1), self.counts[match] / (self.counts["gold"] or 1))

    def accuracy(self, attribute: str) -> float | None:
        """The share of right "type" or "value" among relaxed matches whose annotation has one, if any has.

        For "date", it is the share of right values among those that were given a year.
        """
        labelled = self.counts[f"has {attribute}"]
        return self.counts[attribute] / labelled if labelled else None


def evaluate(tagger: Tagger, documents: Iterable[Document]) -> Evaluation:
    evaluation, documents = Evaluation(), list(documents)
    results = tagger.tag_many((document.text for document in documents), (document.ref for document in documents))
    for document, found in zip(documents, results, strict=True):
        evaluation.add(document, [Annotation(timex.start, timex.end, timex.type, timex.value) for timex in found])
    return evaluation
