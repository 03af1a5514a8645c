"""Annotated text, whatever format it came in."""

import io
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from timex.dates import Reference
from timex.errors import InputError

MAX_ANNOTATION_LENGTH = 1000


class Reason(Enum):
    """What was left out of a corpus, and why."""

    OTHER_LABEL = "annotation", "with another label"
    NESTED = "annotation", "inside or across another"
    EMPTY = "annotation", "covering no text"
    OUTSIDE_TEXT = "annotation", "outside TEXT"
    NOT_ACCEPTED = "record", "rejected or not yet annotated"
    DUPLICATE = "document", "seen already"
    BAD_DATE = "header date", "that cannot be read"
    NOT_CORPUS = "file", "in no corpus format"


class Omission(NamedTuple):
    reason: Reason
    which: str = ""
    """A label, file or place, if it helps to name one."""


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

    @property
    def extents(self) -> list[tuple[int, int]]:
        return [(span.start, span.end) for span in self.spans]


@dataclass
class Corpus:
    documents: list[Document] = field(default_factory=list)
    left_out: Counter[Omission] = field(default_factory=Counter)
    unmarked: list[Document] = field(default_factory=list)
    """The lines from text files without a single bracket, which may never have been annotated."""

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
