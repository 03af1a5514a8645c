"""Reads BIO, BIOES and BMES: one character or word a line with its label last, and a blank line between sentences."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from pathlib import Path

from timex.corpus.document import Annotation, Document, check_length, numbered_lines, outermost
from timex.errors import InputError

TIME_LABELS = ("T", "TIME", "DATE", "DURATION", "SET", "TIMEX", "TIMEX2", "TIMEX3")
_LABEL = re.compile(r"O|([BIMES])(?:[-_](\S+))?")


def starts_with_label(source: str) -> bool:
    columns = next((line.split() for _, line in numbered_lines(source) if line.strip()), [])
    return len(columns) > 1 and bool(_LABEL.fullmatch(columns[-1]))


def read(path: Path, source: str, notes: Counter[str], labels: Collection[str]) -> Iterator[Document]:
    wanted = {label.upper() for label in labels} | {""}  # a bare B or I is the corpus's only kind of entity
    lines = ((number, line) for number, line in numbered_lines(source) if not line.startswith("-DOCSTART-"))
    for has_text, group in groupby(lines, key=lambda numbered: bool(numbered[1].strip())):
        if has_text:
            sentence = list(group)
            text, entities = _entities(path, sentence)
            notes.update(
                f"entities left out because {label} is not named as a time label"
                for _, _, label in entities
                if label.upper() not in wanted
            )
            spans = [Annotation(start, end) for start, end, label in entities if label.upper() in wanted]
            yield Document(f"{path}:{sentence[0][0]}", text, None, outermost(text, spans, notes))


def _entities(path: Path, sentence: list[tuple[int, str]]) -> tuple[str, list[tuple[int, int, str]]]:
    tokens: list[str] = []
    entities: list[tuple[int, int, str]] = []
    end, open_label = 0, None
    for number, line in sentence:
        *columns, written = line.split()
        label = _LABEL.fullmatch(written)
        if not label or not (columns or line[0].isspace()):
            cause = f"expected a token and a label such as B-TIME, I-TIME or O, not {line.strip()[:40]!r}"
            raise InputError.at(path, number, cause)
        tokens.append(columns[0] if columns else " ")
        start, end = end, end + len(tokens[-1])
        position, name = label[1], label[2] or ""
        if position in ("I", "M", "E") and name == open_label:
            start = entities.pop()[0]
        if position:
            check_length(path, number, start, end)
            entities.append((start, end, name))
        open_label = name if position in ("B", "I", "M") else None
    return "".join(tokens), entities
