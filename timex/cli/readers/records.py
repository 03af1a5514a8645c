"""Reads JSON Lines, and the records in a JSON file. Each record is kept as it was written."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from timex.cli.batches import BATCH_CHARACTERS, PAUSE, JsonPart
from timex.cli.columns import TEXT_NAMES, Columns
from timex.cli.readers.streams import Blocks
from timex.errors import InputError

_SPACE = re.compile(r"[ \t\n]*")
_BETWEEN_VALUES = re.compile(r"[ \t\n]*[,:]?[ \t\n]*")
_DEEPEST_RECORDS = 6
_decode = json.JSONDecoder().raw_decode


class _Value(NamedTuple):
    parsed: object
    start: int
    end: int


class NoRecords(InputError):
    """Sound JSON that holds something else, such as settings."""


def json_lines_parts(source: str, blocks: Blocks, columns: Columns) -> Iterator[JsonPart | None]:
    first_line = 1
    for block in blocks:
        if block is None:
            yield PAUSE
            continue
        lines = enumerate(block.split("\n"), first_line)
        yield JsonPart(source, columns, [(number, line) for number, line in lines if line and not line.isspace()])
        first_line += block.count("\n")


def json_parts(source: str, text: str, columns: Columns) -> Iterator[JsonPart]:
    """The records of a list, even one inside objects; one record; or several in a row, as in JSON Lines."""
    objects: list[tuple[int, str]] = []
    line, counted_to, size = 1, 0, 0
    for start, end in _record_extents(source, text, columns):
        line, counted_to = line + text.count("\n", counted_to, start), start
        written = re.sub(r"\n[ \t]*", "", text[start:end])  # no string can hold a raw line break
        is_bare_text = written.startswith('"')
        objects.append((line, f"{{{json.dumps(columns.text or 'text')}:{written}}}" if is_bare_text else written))
        if (size := size + len(written)) > BATCH_CHARACTERS:
            yield JsonPart(source, columns, objects)
            objects, size = [], 0
    yield JsonPart(source, columns, objects)


def _record_extents(source: str, text: str, columns: Columns) -> list[tuple[int, int]]:
    try:
        values = list(_values_in_a_row(text))
        if len(values) == 1 and isinstance(values[0].parsed, list):
            values = list(_members(text, values[0]))
        if all(isinstance(value.parsed, str) for value in values):
            return [(value.start, value.end) for value in values]
        extents = list(_records_among(text, values, columns, is_list=True))
    except json.JSONDecodeError as error:
        cause = f"not JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        raise InputError.at(source, error.lineno, cause) from error
    except (RecursionError, ValueError) as error:
        raise InputError.at(source, None, "the JSON is nested too deeply, or has too long a number") from error
    if not extents:
        wanted = columns.text or " or ".join(TEXT_NAMES)
        raise NoRecords.at(source, None, f"no record has the key {wanted}; name one with --text-column")
    return extents


def _is_record(parsed: object, columns: Columns) -> bool:
    if not isinstance(parsed, dict) or (key := columns.among(parsed).text) is None:
        return False
    return not isinstance(parsed[key], dict | list)


def _records_among(
    text: str, values: list[_Value], columns: Columns, *, is_list: bool, depth: int = _DEEPEST_RECORDS
) -> Iterator[tuple[int, int]]:
    """If one member of a list is a record then all are, so that one with no text is named and not lost."""
    are_all_records = is_list and any(_is_record(value.parsed, columns) for value in values)
    for value in values:
        if are_all_records or _is_record(value.parsed, columns):
            yield value.start, value.end
        elif depth and isinstance(value.parsed, dict | list):
            members = list(_members(text, value))
            yield from _records_among(text, members, columns, is_list=isinstance(value.parsed, list), depth=depth - 1)


def _values_in_a_row(text: str) -> Iterator[_Value]:
    end = 0
    while (start := _after(_SPACE, text, end)) < len(text):
        parsed, end = _decode(text, start)
        yield _Value(parsed, start, end)


def _members(text: str, container: _Value) -> Iterator[_Value]:
    """A list's values, or an object's keys and values."""
    end = container.start + 1
    while (start := _after(_BETWEEN_VALUES, text, end)) < container.end - 1:
        parsed, end = _decode(text, start)
        yield _Value(parsed, start, end)


def _after(optional: re.Pattern[str], text: str, start: int) -> int:
    found = optional.match(text, start)
    return found.end() if found else start
