r"""Reads and writes the bracket form: a text a line, as 请[明天下午]来.

A bracket in the text itself is written \[ or \]. Backslashes are doubled just before a bracket, and nowhere else.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from timex.corpus.document import Annotation, Document, check_length, numbered_lines
from timex.corpus.sieve import Sieve
from timex.errors import InputError

_BRACKET = re.compile(r"(?<!\\)(\\*)([\[\]])")
_LAST_BACKSLASHES = re.compile(r"(?<!\\)\\+\Z")
_MARKED = re.compile(r"(?<!\\)\[[^\[\]]+\](?!\()")
_MARKED_SHARE = 0.2


def bracketed(text: str, extents: Iterable[tuple[int, int]]) -> str:
    pieces, reached = [], 0
    for start, end in extents:
        pieces += [_before_a_mark(text[reached:start]), "[", _before_a_mark(text[start:end]), "]"]
        reached = end
    return "".join([*pieces, _escaped(text[reached:])])


def _escaped(text: str) -> str:
    return _BRACKET.sub(r"\1\1\\\2", text)


def _before_a_mark(text: str) -> str:
    return _LAST_BACKSLASHES.sub(r"\g<0>\g<0>", _escaped(text))


def has_marks(source: str) -> bool:
    return bool(_MARKED.search(source))


def is_marked_throughout(source: str) -> bool:
    """Tells a corpus from notes that hold a bracket here and there."""
    lines = [line for _, line in numbered_lines(source) if line.strip()]
    return sum(map(has_marks, lines)) > _MARKED_SHARE * len(lines)


def read(path: Path, source: str, sieve: Sieve) -> Iterator[Document]:
    for number, line in numbered_lines(source):
        if line.strip():
            try:
                text, spans = _parsed(line.removesuffix("\n"))
            except ValueError as error:
                advice = r"write \[ and \] for brackets that belong to the text"
                raise InputError.at(path, number, f"{error}; {advice}") from error
            for span in spans:
                check_length(path, number, span.start, span.end)
            yield Document(f"{path}:{number}", text, None, sieve.outermost(text, spans))


def _parsed(line: str) -> tuple[str, list[Annotation]]:
    text, spans, reached = "", [], 0
    start: int | None = None
    for match in _BRACKET.finditer(line):
        backslashes, is_literal = divmod(len(match[1]), 2)
        text += line[reached : match.start()] + "\\" * backslashes
        reached = match.end()
        if is_literal:
            text += match[2]
        elif match[2] == "[" and start is None:
            start = len(text)
        elif match[2] == "]" and start is not None:
            spans.append(Annotation(start, len(text)))
            start = None
        else:
            fault = "closes nothing" if start is None else "stands inside another"
            raise ValueError(f"the {match[2]} at column {reached} {fault}")
    if start is not None:
        raise ValueError(f"the [ before {(text + line[reached:])[start : start + 10]!r} is not closed")
    return text + line[reached:], spans
