"""Each record as JSON, with its results added. What the user wrote is copied, never parsed and printed again."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

import orjson

from timex.cli.tagged import Tagged
from timex.cli.terminal import visible
from timex.cli.writers.base import Writer, written
from timex.tagger import Default

_KEY_OR_BRACKET = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[\[\]{}]')


def as_json(fields: dict[str, Any]) -> str:
    try:
        return orjson.dumps(fields).decode()
    except orjson.JSONEncodeError:  # it is ten times as fast, but refuses lone surrogates and very large integers
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def _with_key_renamed(record: str, old: str, new: str) -> str:
    """Keys of that name in nested objects stay."""
    depth = 0
    for token in _KEY_OR_BRACKET.finditer(record):
        if token[1] is None:
            depth += 1 if token[0] in "[{" else -1
        elif depth == 1 and token[2] and json.loads(token[1]) == old:
            return f'{record[: token.start()]}"{new}"{record[token.end(1) :]}'
    return record


def _key_for_own_spans(fields: dict[str, Any]) -> str:
    keys = ("input_spans" if number == 1 else f"input_spans_{number}" for number in count(1))
    return next(key for key in keys if key not in fields)


def _with_results(tagged: Tagged, fields: dict[str, Any]) -> str:
    record = tagged.record
    own = record.as_written.strip().replace("\n", "") if record.as_written else as_json(fields)
    if "spans" in fields:
        own = _with_key_renamed(own, "spans", _key_for_own_spans(fields))
    # So that the output is a corpus whatever the columns were called.
    added: dict[str, Any] = {} if "text" in fields else {"text": record.text}
    if "ref" not in fields and record.ref is not Default.NOW:
        added["ref"] = written(tagged.ref)
    added["spans"] = [timex.to_dict() for timex in tagged.found]
    return f"{own[:-1]},{as_json(added)[1:]}" if fields else as_json(added)


def _objects(batch: Iterable[Tagged]) -> Iterator[str]:
    for tagged in batch:
        if tagged.record.fields is not None:
            yield _with_results(tagged, tagged.record.fields)
            continue
        ref = written(tagged.ref)
        for line in tagged.by_line():
            if text := line.record.text.strip() and line.record.text.removesuffix("\n"):
                spans = [timex.to_dict() for timex in line.found]
                yield as_json(
                    {"source": tagged.source, "line": line.record.line, "text": text, "ref": ref, "spans": spans}
                )


class JsonLines(Writer):
    _before, _after = "", "\n"

    def render(self, batch: Iterable[Tagged]) -> str:
        return self.joined(_objects(batch))

    def joined(self, objects: Iterable[str]) -> str:
        output = "".join([f"{self._before}{one}{self._after}" for one in objects])
        return visible(output) if self.on_screen else output


class JsonList(JsonLines):
    head, tail = "[", "\n]\n"
    _before, _after = ",\n", ""
    _has_begun = False

    def in_order(self, rendered: bytes) -> bytes:
        if self._has_begun or not rendered:
            return rendered
        self._has_begun = True
        return rendered.removeprefix(b",")
