"""Annotated text, whatever format it came in."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from timex.dates import Reference

NESTED = "annotations inside or across another were left out; the outermost is kept"
EMPTY = "annotations that cover no text were left out"
OUTSIDE_TEXT = "annotations outside TEXT were left out"


class Annotation(NamedTuple):
    start: int
    end: int
    type: str | None = None
    value: str | None = None


class Document(NamedTuple):
    id: str
    text: str
    ref: Reference
    spans: list[Annotation]
    """In order and never overlapping."""


@dataclass
class Corpus:
    documents: list[Document] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)
    """How many things were left out, by reason."""

    @property
    def expressions(self) -> int:
        return sum(len(document.spans) for document in self.documents)


def outermost(text: str, spans: Iterable[Annotation], notes: Counter[str]) -> list[Annotation]:
    """The spans in order, without the white space at their ends, and without those inside another."""
    kept: list[Annotation] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        quoted = text[span.start : span.end]
        start = span.end - len(quoted.lstrip())
        if not quoted.strip():
            notes[EMPTY] += 1
        elif kept and start < kept[-1].end:
            notes[NESTED] += 1
        else:
            kept.append(span._replace(start=start, end=start + len(quoted.strip())))
    return kept


def by_line(document: Document) -> Iterator[Document]:
    """Each line of a document as a document of its own, except where an annotation runs across the break."""
    spans, start = deque(document.spans), 0
    while start < len(document.text):
        own: list[Annotation] = []
        end = document.text.find("\n", start) + 1 or len(document.text)
        while spans and spans[0].start < end:
            own.append(spans[0]._replace(start=spans[0].start - start, end=spans[0].end - start))
            end = document.text.find("\n", spans.popleft().end) + 1 or len(document.text)
        if line := document.text[start:end].rstrip():
            yield Document(document.id, line, document.ref, own)
        start = end
