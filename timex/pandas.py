"""Tags a pandas column. Needs the `pandas` extra."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import numpy as np
import pandas as pd

from timex.tagger import Default, Ref, Tagger

_TEXT, _MOMENT = "string", "datetime64[us]"
COLUMNS = {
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


def _wall_clock(moment: datetime | None) -> datetime | None:
    return moment.replace(tzinfo=None) if moment and moment.tzinfo else moment


def tag_column(
    texts: "pd.Series[Any]", refs: Ref | Iterable[Any] = Default.NOW, *, tagger: Tagger | None = None
) -> pd.DataFrame:
    """A row for each expression, under the index of the text that holds it.

    One column cannot mix zones, so times are wall-clock times, and `zone` names their zone where they have one.
    """
    if not isinstance(texts, pd.Series):
        raise TypeError(f"expected a column, such as frame['text'], not {type(texts).__name__}")
    if isinstance(refs, pd.Series):
        if not refs.index.equals(texts.index):
            raise ValueError("the texts and the dates have different indexes; take both from one frame")
        refs = refs.dt.to_pydatetime().tolist() if refs.dtype.kind == "M" else refs.tolist()

    positions, rows = [], []
    for position, found in enumerate((tagger or Tagger()).tag_many(texts.tolist(), refs)):
        for timex in found:
            moments = (
                *(timex.interval or (None, None)),
                *((timex.range.start, timex.range.end) if timex.range else (None, None)),
            )
            zone = next((str(moment.tzinfo) for moment in moments if moment and moment.tzinfo), None)
            rule = timex.recurrence and timex.recurrence.rule
            span = timex.start, timex.end, timex.text, timex.type, timex.value, timex.mod
            rows.append(
                (*span, *(map(_wall_clock, moments) if zone else moments), zone, rule, timex.anchor, timex.reason)
            )
            positions.append(position)
    cells = np.array(rows, object).reshape(-1, len(COLUMNS))
    columns = {name: pd.array(cells[:, n], dtype) for n, (name, dtype) in enumerate(COLUMNS.items())}
    return pd.DataFrame(columns, texts.index.take(positions))
