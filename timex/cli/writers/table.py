"""A row for each expression, as CSV or TSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache

from timex import Timex
from timex.cli.tagged import Tagged
from timex.cli.terminal import visible
from timex.cli.writers.base import Writer, id_of, written

BYTE_ORDER_MARK = "\ufeff"
"""What tells Excel that a file is UTF-8."""
_COLUMNS = (
    *("source", "line", "id", "start", "end", "text", "type", "value", "mod"),
    *("interval_start", "interval_end", "range_start", "range_end", "rule", "reason", "context"),
    *("ref", "anchor", "anchor_value", "assumed"),
)
_CONTEXT = 15
_FORMULA_STARTS = frozenset("=+-@＝＋－＠")
_iso_without_zone = lru_cache(maxsize=4096)(datetime.isoformat)


def _iso(moment: datetime) -> str:
    """Aware times are not cached, because one instant in two zones would be one key."""
    return moment.isoformat(" ") if moment.tzinfo else _iso_without_zone(moment, " ")


def cell(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    return f"'{text}" if text.lstrip()[:1] in _FORMULA_STARTS or text[:1] in ("\t", "\r") else text


def _cells(timex: Timex, text: str, ref: str | None) -> tuple[object, ...]:
    start, end, bounds = timex.start, timex.end, timex.range
    interval = (_iso(timex.interval[0]), _iso(timex.interval[1])) if timex.interval else (None, None)
    meaning = timex.type, timex.value, timex.mod, *interval
    extras = bounds and bounds.start, bounds and bounds.end, timex.recurrence and timex.recurrence.rule
    context = text[max(0, start - _CONTEXT) : end + _CONTEXT].replace("\n", " ").strip()
    if timex.anchor == "document":
        ref = timex.anchor_value
    basis = ref, timex.anchor, timex.anchor_value, " ".join(timex.assumed)
    return start, end, cell(timex.text), *meaning, *extras, timex.reason and cell(timex.reason), cell(context), *basis


def _rows(batch: Iterable[Tagged]) -> Iterator[tuple[object, ...]]:
    for tagged in batch:
        if not tagged.found:
            continue
        source, name, ref = cell(tagged.source), cell(id_of(tagged.record)), written(tagged.ref)
        for line in tagged.by_line():
            for timex in line.found:
                yield source, line.record.line, name, *_cells(timex, line.record.text, ref)


class Csv(Writer):
    _delimiter = ","

    def __init__(self, *, is_single: bool, on_screen: bool) -> None:
        super().__init__(is_single=is_single, on_screen=on_screen)
        self.head = BYTE_ORDER_MARK + self.joined([_COLUMNS])

    def render(self, batch: Iterable[Tagged]) -> str:
        return self.joined(_rows(batch))

    def joined(self, rows: Iterable[Sequence[object]]) -> str:
        output = io.StringIO()
        csv.writer(output, delimiter=self._delimiter).writerows(rows)
        return visible(output.getvalue()) if self.on_screen else output.getvalue()


class Tsv(Csv):
    _delimiter = "\t"
