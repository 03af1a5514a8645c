"""Reads JSON Lines: one document a line, as {"text", "ref"?, "spans"}."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from timex.corpus.document import Annotation, Document, outermost
from timex.dates import Reference, read_date
from timex.errors import InputError


def parse_record(line: str) -> dict[str, Any]:
    """One line's object. Raises ValueError with the cause."""
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON: {error.msg} at column {error.colno}") from error
    except RecursionError as error:
        raise ValueError("the JSON is nested too deeply") from error
    if not isinstance(record, dict):
        raise ValueError('expected an object such as {"text": "…"}')
    return record


_read_date = lru_cache(maxsize=1024)(read_date)


def parse_ref(written: object) -> Reference:
    if written is None or written == "":
        return None
    if not isinstance(written, str):
        raise ValueError(f'the date must be a string such as "2024-05-15" or null, not {written!r}')
    return _read_date(written)


def read(path: Path, source: str, notes: Counter[str]) -> Iterator[Document]:
    for number, line in enumerate(source.split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = parse_record(line)
            text, spans = record.get("text", 0), record.get("spans")
            if not isinstance(text, str | None) or not isinstance(spans, list):
                raise ValueError('a record needs "text", a string, and "spans", a list')
            text = text or ""
            annotations = outermost(text, [_checked_span(span, text) for span in spans], notes)
            yield Document(str(record.get("id", f"{path}:{number}")), text, parse_ref(record.get("ref")), annotations)
        except ValueError as error:
            raise InputError.at(path, number, str(error)) from error


def _checked_span(span: object, text: str) -> Annotation:
    if not isinstance(span, dict) or not all(type(span.get(name)) is int for name in ("start", "end")):
        raise ValueError('a span needs whole numbers as "start" and "end"')
    start, end = span["start"], span["end"]
    if not 0 <= start <= end <= len(text):
        raise ValueError(f"the span {start} to {end} does not fit a text of {len(text)} characters")
    if span.get("text", text[start:end]) != text[start:end]:
        raise ValueError(
            f"the span {start} to {end} is quoted as {span['text']!r}, but the text has {text[start:end]!r}"
        )
    kind, value = (None if span.get(name) is None else str(span[name]) for name in ("type", "value"))
    return Annotation(start, end, kind, value)
