"""Reads brat's stand-off annotation: X.ann, whose offsets point into X.txt."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from timex.corpus.document import Annotation, Document, check_length, numbered_lines
from timex.corpus.sieve import Sieve
from timex.errors import InputError
from timex.files import read_text

SUFFIX = ".ann"

_EXTENT = "[0-9]{1,12} [0-9]{1,12}"
_ENTITY = re.compile(rf"T\S*\s+(?P<label>\S+) (?P<extents>{_EXTENT}(?:;{_EXTENT})*)\s(?P<quoted>.*)", re.DOTALL)


class _Entity(NamedTuple):
    line: int
    label: str
    fragments: list[Annotation]
    quoted: str

    def found_in(self, text: str) -> str:
        return " ".join(text[fragment.start : fragment.end] for fragment in self.fragments)

    def fits(self, text: str) -> bool:
        return "".join(self.found_in(text).split()) == "".join(self.quoted.split())


def read(path: Path, source: str, sieve: Sieve, encoding: str | None) -> Iterator[Document]:
    text_path = path.with_suffix(".txt")
    if not text_path.exists():
        raise InputError.at(path, None, f"its text, {text_path.name}, is not beside it")
    entities = [_entity(path, number, line) for number, line in numbered_lines(source) if line.startswith("T")]
    text = read_text(text_path, encoding)
    if not all(entity.fits(text) for entity in entities):  # offsets count a CRLF as two characters, or as one
        text = text.replace("\r\n", "\n")

    spans = []
    for entity in entities:
        if not entity.fits(text):
            cause = f"it quotes {entity.quoted[:80]!r}, but {text_path.name} has {entity.found_in(text)[:80]!r} there"
            raise InputError.at(path, entity.line, cause)
        if sieve.admits(entity.label):
            for span in _joined(text, entity.fragments):
                check_length(path, entity.line, span.start, span.end)
                spans.append(span)
    yield Document(str(text_path), text, None, sieve.outermost(text, spans))


def _entity(path: Path, number: int, line: str) -> _Entity:
    if not (entity := _ENTITY.fullmatch(line)):
        raise InputError.at(path, number, f"expected an id, a label, offsets and text, not {line.strip()[:40]!r}")
    extents = (extent.split() for extent in entity["extents"].split(";"))
    fragments = [Annotation(int(start), int(end)) for start, end in extents]
    return _Entity(number, entity["label"], fragments, entity["quoted"].strip())


def _joined(text: str, fragments: list[Annotation]) -> list[Annotation]:
    """brat breaks a span at the end of a line. Fragments with words between them stay apart."""
    spans: list[Annotation] = []
    for fragment in sorted(fragments):
        if spans and not text[spans[-1].end : fragment.start].strip():
            fragment = Annotation(spans.pop().start, fragment.end)
        spans.append(fragment)
    return spans
