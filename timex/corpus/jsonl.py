"""Reads JSON records: this project's own, and those of doccano, Label Studio, Prodigy and spaCy."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from reprlib import repr as abridged
from typing import Any

from timex.corpus.document import Annotation, Document, Reason, check_length, numbered_lines
from timex.corpus.sieve import Sieve
from timex.dates import Reference, read_date
from timex.errors import InputError

_SPAN_KEYS = ("spans", "entities", "label", "labels", "annotations")
_START = re.compile(r'\s*(\[\s*)?\{\s*"')
_KEY_OF_TEXT = re.compile(r'"(text|data)"\s*:')
_KEY_OF_SPANS = re.compile(rf'"({"|".join(_SPAN_KEYS)})"\s*:\s*\[|"answer"\s*:')


def is_json(source: str) -> bool:
    return bool(_START.match(source))


def has_records(source: str) -> bool:
    """Tells a corpus from the settings and statistics that are published beside it."""
    return bool(_KEY_OF_TEXT.search(source) and _KEY_OF_SPANS.search(source))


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


def read(path: Path, source: str, sieve: Sieve) -> Iterator[Document]:
    """One record a line."""
    for number, line in numbered_lines(source):
        if line.strip():
            try:
                document = _document(parse_record(line.rstrip()), f"{path}:{number}", sieve)
            except ValueError as error:
                raise InputError.at(path, number, str(error)) from error
            yield from _checked(document, path, number, sieve)


def is_whole(source: str) -> bool:
    """Whether the file is one list, or one record laid out over many lines."""
    return is_json(source) and bool(re.match(r"\s*(\[|\{ *[\r\n])", source))


def read_whole(path: Path, source: str, sieve: Sieve) -> Iterator[Document]:
    try:
        records = json.loads(source)
    except json.JSONDecodeError as error:
        raise InputError.at(path, error.lineno, f"not JSON: {error.msg.removesuffix(' at')}") from error
    except RecursionError as error:
        raise InputError.at(path, None, "the JSON is nested too deeply") from error
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        try:
            document = _document(_object(record, "a record"), f"{path}#{number}", sieve)
        except ValueError as error:
            raise InputError(f"{path}, record {number}: {error}") from error
        yield from _checked(document, path, None, sieve)


def _checked(document: Document | None, path: Path, line: int | None, sieve: Sieve) -> Iterator[Document]:
    if document is None:
        sieve.leave_out(Reason.NOT_ACCEPTED)
        return
    for span in document.spans:
        check_length(path, line, span.start, span.end)
    yield document._replace(spans=sieve.outermost(document.text, document.spans))


def _object(written: object, what: str) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise ValueError(f"{what} must be an object, not {abridged(written)}")
    return written


def _objects(written: object, what: str) -> list[dict[str, Any]]:
    if not isinstance(written, list):
        raise ValueError(f'"{what}" must be a list, not {abridged(written)}')
    return [_object(member, f'each of "{what}"') for member in written]


def _document(record: dict[str, Any], place: str, sieve: Sieve) -> Document | None:
    """None for a record that nobody has accepted."""
    if "text" not in record and isinstance(record.get("data"), dict):
        record = _from_label_studio(record)
    if "answer" in record and record["answer"] in ("reject", "ignore"):
        return None
    no_spans: list[object] | None = [] if record.get("answer") == "accept" else None
    spans = next((record[key] for key in _SPAN_KEYS if isinstance(record.get(key), list)), no_spans)
    text = record.get("text", record.get("data", False))  # older versions of doccano say "data"
    if not isinstance(text, str | None) or spans is None:
        raise ValueError('a record needs "text", a string, and a list such as "spans", "entities" or "label"')
    text = text or ""
    name = str(record["id"]) if isinstance(record.get("id"), str | int) else place
    labelled = [(_checked_span(span, text), _labels(span)) for span in map(_as_span, spans)]
    chosen = [span for span, labels in labelled if sieve.admits(*labels)]
    return Document(name, text, parse_ref(record.get("ref")), chosen)


def _from_label_studio(task: dict[str, Any]) -> dict[str, Any]:
    """A task as a record, with the last annotation that was not cancelled."""
    done = [one for one in _objects(task.get("annotations", []), "annotations") if not one.get("was_cancelled")]
    if not done:
        return {"answer": "ignore"}
    results = _objects(done[-1].get("result", []), "result")
    spans = [value for result in results if "start" in (value := _object(result.get("value", {}), "a value"))]
    fields = task["data"]
    text = fields.get("text", next(iter(fields.values())) if len(fields) == 1 else False)
    return {"id": task.get("id"), "text": text, "ref": fields.get("ref"), "spans": spans}


def _as_span(written: object) -> dict[str, Any]:
    match written:
        case [start, end, str(label)]:
            return {"start": start, "end": end, "label": label}
        case dict() if "start_offset" in written:
            return written | {"start": written["start_offset"], "end": written.get("end_offset")}
        case dict():
            return written
    raise ValueError('a span is an object such as {"start": 0, "end": 2}, or a list such as [0, 2, "DATE"]')


def _labels(span: dict[str, Any]) -> list[str]:
    written: object = next((span[key] for key in ("label", "labels", "type") if span.get(key) is not None), [])
    return list(map(str, written if isinstance(written, list) else [written]))


def _offset(written: object) -> int:
    """pandas may write 4 as 4.0."""
    if type(written) is int or (type(written) is float and written.is_integer()):
        return int(written)
    raise ValueError('a span needs whole numbers as "start" and "end"')


def _checked_span(span: dict[str, Any], text: str) -> Annotation:
    start, end = _offset(span.get("start")), _offset(span.get("end"))
    if not 0 <= start <= end <= len(text):
        raise ValueError(f"the span {start} to {end} does not fit a text of {len(text)} characters")
    if span.get("text") is not None and span["text"] != text[start:end]:
        quoted, found = abridged(span["text"]), abridged(text[start:end])
        raise ValueError(f"the span {start} to {end} is quoted as {quoted}, but the text has {found}")
    if not all(isinstance(span.get(name), str | None) for name in ("type", "value")):
        raise ValueError(f'the span {start} to {end} needs a string or null as its "type" and "value"')
    return Annotation(start, end, span.get("type"), span.get("value"))
