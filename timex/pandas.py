"""Tags a pandas column. Needs the `pandas` extra."""

import warnings
from collections.abc import Iterable
from datetime import datetime, tzinfo
from enum import Enum
from typing import Any

import numpy as np
import pandas as pd

from timex.result import Timex
from timex.tagger import Default, Ref, Tagger

_TEXT, _MOMENT = "string", "datetime64[us]"
COLUMNS: dict[str, Any] = {
    "start": "int64",
    "end": "int64",
    "text": _TEXT,
    "type": _TEXT,
    "value": _TEXT,
    "mod": _TEXT,
    "interval_start": _MOMENT,
    "interval_end": _MOMENT,
    "range_start": _MOMENT,
    "range_end": _MOMENT,
    "zone": _TEXT,
    "rule": _TEXT,
    "anchor": _TEXT,
    "reason": _TEXT,
}


class _Missing(Enum):
    REFS = "each text's own date, or else none"


_UNDATED = 'some texts state no date of writing, so their values have X; give their dates as refs, or "now" for today'


def _row(timex: Timex) -> tuple[object, ...]:
    """The cells under `COLUMNS`."""
    bounds = (timex.range.start, timex.range.end) if timex.range else (None, None)
    moments = [*(timex.interval or (None, None)), *bounds]
    if zone := next((moment.tzinfo for moment in moments if moment and moment.tzinfo), None):
        moments = [_wall_clock(moment, zone) for moment in moments]
    span = timex.start, timex.end, timex.text, timex.type, timex.value, timex.mod
    return *span, *moments, zone and str(zone), timex.recurrence and timex.recurrence.rule, timex.anchor, timex.reason


def _wall_clock(moment: datetime | None, zone: tzinfo) -> datetime | None:
    return moment.astimezone(zone).replace(tzinfo=None) if moment and moment.tzinfo else moment


def _tag_undated(tagger: Tagger, texts: list[Any]) -> list[list[Timex]]:
    results = list(tagger.tag_many(texts, None))
    top = tagger.begin(None)
    in_doubt = (text for text, found in zip(texts, results, strict=True) if any(t.anchor == "unknown" for t in found))
    if any(tagger.read([text], [top])[0].lacks_date for text in in_doubt):
        warnings.warn(_UNDATED, stacklevel=3)
    return results


def tag_column(
    texts: "pd.Series[Any]", refs: Ref | Iterable[Any] | _Missing = _Missing.REFS, *, tagger: Tagger | None = None
) -> pd.DataFrame:
    """A row for each expression, under the index of the text that holds it.

    Stored text is not taken to be written today, unless `refs` is "now".
    One column cannot mix zones, so times are wall-clock times, and `zone` names their zone where they have one.
    """
    if not isinstance(texts, pd.Series):
        raise TypeError(f"expected a column, such as frame['text'], not {type(texts).__name__}")
    if isinstance(refs, pd.DataFrame):
        raise TypeError("expected a column of dates, such as frame['date'], not DataFrame")
    if isinstance(refs, pd.Series):
        if not refs.index.equals(texts.index):
            raise ValueError("the texts and the dates have different indexes; take both from one frame")
        # Plain datetimes are far cheaper to make and to read than Timestamps.
        refs = refs.array.to_pydatetime() if isinstance(refs.array, pd.arrays.DatetimeArray) else refs.tolist()

    tagger = tagger or Tagger()
    if refs is _Missing.REFS:
        results: Iterable[list[Timex]] = _tag_undated(tagger, texts.tolist())
    else:
        results = tagger.tag_many(texts.tolist(), Default.NOW if isinstance(refs, str) and refs == "now" else refs)

    positions, rows = list[int](), list[tuple[object, ...]]()
    for position, found in enumerate(results):
        positions += [position] * len(found)
        rows += map(_row, found)
    cells = np.array(rows, np.object_).reshape(-1, len(COLUMNS))
    columns = {name: pd.array(cells[:, n], dtype) for n, (name, dtype) in enumerate(COLUMNS.items())}
    return pd.DataFrame(columns, texts.index.take(positions))
