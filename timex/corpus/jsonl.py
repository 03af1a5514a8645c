"""Reads JSON Lines: one document a line, as {"text", "ref"?, "spans"}."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from reprlib import repr as abridged
from typing import Any

from timex.corpus.document import Annotation, Document, check_length, numbered_lines, outermost
from timex.dates import Reference, read_date
from timex.errors import InputError


def parse_record(line: str) -> dict[str, Any]:
    """One line's object. Raises ValueError with the cause."""
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON: {error.msg.removesuffix(' at')} at column {error.colno}") from error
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
        raise ValueError(f'the date must be a string such as "2024-05-15" or null, not {abridged(written)}')
    return _read_date(written)


def read(path: Path, source: str, notes: Counter[str]) -> Iterator[Document]:
    for number, line in numbered_lines(source):
        if not line.strip():
            continue
        try:
            document = _document(parse_record(line.rstrip()), f"{path}:{number}")
        except ValueError as error:
            raise InputError.at(path, number, str(error)) from error
        for span in document.spans:
            check_length(path, number, span.start, span.end)
        yield document._replace(spans=outermost(document.text, document.spans, notes))


def _document(record: dict[str, Any], place: str) -> Document:
    text, spans = record.get("text"), record.get("spans")
    if "text" not in record or not isinstance(text, str | None) or not isinstance(spans, list):
        raise ValueError('a record needs "text", a string, and "spans", a list')
    text = text or ""
    name = str(record["id"]) if isinstance(record.get("id"), str | int) else place
    return Document(name, text, parse_ref(record.get("ref")), [_checked_span(span, text) for span in spans])


def _offset(written: object) -> int:
    """pandas may write 4 as 4.0."""
    if type(written) is int or (type(written) is float and written.is_integer()):
        return int(written)
    raise ValueError('a span needs whole numbers as "start" and "end"')


def _checked_span(span: object, text: str) -> Annotation:
    if not isinstance(span, dict):
        raise ValueError('a span is an object such as {"start": 0, "end": 2}')
    start, end = _offset(span.get("start")), _offset(span.get("end"))
    if not 0 <= start <= end <= len(text):
        raise ValueError(f"the span {start} to {end} does not fit a text of {len(text)} characters")
    if span.get("text") is not None and span["text"] != text[start:end]:
        quoted, found = abridged(span["text"]), abridged(text[start:end])
        raise ValueError(f"the span {start} to {end} is quoted as {quoted}, but the text has {found}")
    if not all(isinstance(span.get(name), str | None) for name in ("type", "value")):
        raise ValueError(f'the span {start} to {end} needs a string or null as its "type" and "value"')
    return Annotation(start, end, span.get("type"), span.get("value"))
