"""Annotated text, whatever format it came in."""

import io
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from timex.dates import Reference
from timex.errors import InputError

MAX_ANNOTATION_LENGTH = 1000

NESTED = "annotations left out for lying inside or across another"
EMPTY = "annotations left out for covering no text"
OUTSIDE_TEXT = "annotations left out for lying outside TEXT"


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


def numbered_lines(source: str) -> Iterator[tuple[int, str]]:
    """Lines that end in LF, CRLF or CR. `str.splitlines` would also break at characters that a token may be."""
    return enumerate(io.StringIO(source, newline=None), 1)


def check_length(path: Path, line: int | None, start: int, end: int) -> None:
    if end - start > MAX_ANNOTATION_LENGTH:
        cause = f"an annotation covers {end - start:,} characters, and the limit is {MAX_ANNOTATION_LENGTH:,}"
        raise InputError.at(path, line, cause)


def outermost(text: str, spans: Iterable[Annotation], notes: Counter[str]) -> list[Annotation]:
    """The spans in order, without the white space at their ends, and without those inside another."""
    kept: list[Annotation] = []
    for span in sorted((_trimmed(text, span) for span in spans), key=lambda span: (span.start, -span.end)):
        if span.start == span.end:
            notes[EMPTY] += 1
        elif kept and span.start < kept[-1].end:
            notes[NESTED] += 1
        else:
            kept.append(span)
    return kept


def _trimmed(text: str, span: Annotation) -> Annotation:
    quoted = text[span.start : span.end]
    start = span.end - len(quoted.lstrip())
    return span._replace(start=start, end=start + len(quoted.strip()))


def by_line(document: Document) -> Iterator[Document]:
    """Each line of a document as a document of its own, except where an annotation runs across the break."""
    text, spans, start = document.text, deque(document.spans), 0
    while start < len(text):
        own: list[Annotation] = []
        end = _line_end(text, start)
        while spans and spans[0].start < end:
            span = spans.popleft()
            own.append(span._replace(start=span.start - start, end=span.end - start))
            if span.end > end:
                end = _line_end(text, span.end)
        if line := text[start:end].rstrip():
            yield Document(document.id, line, document.ref, own)
        start = end


def _line_end(text: str, position: int) -> int:
    return text.find("\n", position) + 1 or len(text)
