"""A timeline's rows: each date or range with its sentence and its source, in the order of time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from timex.cli.tagged import Tagged
from timex.cli.writers.base import id_of
from timex.timeline.dated import dated_sentences
from timex.timeline.sentences import unwrapped
from timex.timeline.stretch import Moment


class Row(NamedTuple):
    """docs/timeline.md describes each field."""

    when: str
    start: Moment | None
    end: Moment | None
    inferred: bool
    text: str
    sentence: str
    source: str
    line: int
    id: str
    value: str
    anchor: str | None
    anchor_value: str | None
    assumed: tuple[str, ...]


def rows_in_order(documents: Iterable[Tagged]) -> list[Row]:
    """By start and then end, with an open side taken as the other. Equal rows keep the order of the input."""
    rows = (row for document in documents if document.found for row in _rows(document))
    return sorted(rows, key=lambda row: (row.start or row.end, row.end or row.start))


def _rows(document: Tagged) -> Iterator[Row]:
    record = document.record
    text, name, line, counted_to = record.text, id_of(record), record.line, 0
    for start, end, entries in dated_sentences(text, document.found):
        sentence = unwrapped(text[start:end]) if entries else ""
        for entry in entries:
            if record.fields is None:
                line, counted_to = line + text.count("\n", counted_to, entry.start), entry.start
            cause = entry.inferred_by
            yield Row(
                when=entry.when,
                start=entry.stretch.start,
                end=entry.stretch.end,
                inferred=cause is not None,
                text=unwrapped(text[entry.start : entry.end]),
                sentence=sentence,
                source=document.source,
                line=line,
                id=name,
                value=entry.value,
                anchor=cause.anchor if cause else None,
                anchor_value=cause.anchor_value if cause else None,
                assumed=cause.assumed if cause else (),
            )
