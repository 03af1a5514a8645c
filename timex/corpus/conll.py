"""Reads CoNLL columns: a character or word a line, with its BIO label last, and a blank line between sentences."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from timex.corpus.document import Annotation, Document, check_length, numbered_lines
from timex.corpus.sieve import Sieve
from timex.errors import InputError

_LABEL = re.compile(r"O|([BIMESLU])(?:[-_](\S+))?")
_CONTINUING, _UNFINISHED = ("I", "M", "E", "L"), ("B", "I", "M")
_TELLING_ROWS = 5


class _Row(NamedTuple):
    line: int
    columns: list[str]


def has_columns(source: str) -> bool:
    rows = list(islice((row for row in _rows(source) if row.columns), _TELLING_ROWS))
    return bool(rows) and all(map(_is_labelled, rows))


def read(path: Path, source: str, sieve: Sieve) -> Iterator[Document]:
    sentences = [list(rows) for has_text, rows in groupby(_rows(source), lambda row: bool(row.columns)) if has_text]
    token_column = 1 if all(map(_is_numbered, sentences)) else 0
    for sentence in sentences:
        text, entities = _entities(path, sentence, token_column)
        spans = [Annotation(start, end) for start, end, label in entities if sieve.admits(label)]
        yield Document(f"{path}:{sentence[0].line}", text, None, sieve.outermost(text, spans))


def _rows(source: str) -> Iterator[_Row]:
    for number, line in numbered_lines(source):
        row = _Row(number, _columns(line.rstrip()))
        is_comment = line.startswith("#") and (not _is_labelled(row) or re.match(r"# ?[\w-]+ ?[=:] ", line))
        if not is_comment and not line.startswith("-DOCSTART-"):
            yield row


def _columns(line: str) -> list[str]:
    """A token may be a space."""
    if "\t" in line.strip():
        *columns, last = (column.strip() or " " for column in line.split("\t"))
        return columns + last.split()
    columns = line.split()
    return [" ", *columns] if len(columns) == 1 and line[0].isspace() else columns


def _is_labelled(row: _Row) -> bool:
    return len(row.columns) > 1 and bool(_LABEL.fullmatch(row.columns[-1]))


def _is_numbered(sentence: list[_Row]) -> bool:
    """Whether the first column counts the tokens."""
    if not all(len(row.columns) > 2 and re.fullmatch("[0-9]{1,9}", row.columns[0]) for row in sentence):
        return False
    return all(int(row.columns[0]) == number for number, row in enumerate(sentence, int(sentence[0].columns[0])))


def _entities(path: Path, sentence: list[_Row], token_column: int) -> tuple[str, list[tuple[int, int, str]]]:
    entities: list[tuple[int, int, str]] = []
    end, open_label = 0, None
    for number, columns in sentence:
        if len(columns) < 2 or not (label := _LABEL.fullmatch(columns[-1])):
            cause = f"expected a token and a label such as B-TIME, I-TIME or O, not {' '.join(columns)[:40]!r}"
            raise InputError.at(path, number, cause)
        start, end = end, end + len(columns[token_column])
        position, name = label[1], label[2] or ""
        if position in _CONTINUING and name == open_label:
            start = entities.pop()[0]
        if position:
            check_length(path, number, start, end)
            entities.append((start, end, name))
        open_label = name if position in _UNFINISHED else None
    return "".join(row.columns[token_column] for row in sentence), entities
