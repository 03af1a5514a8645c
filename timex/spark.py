"""Tags a Spark DataFrame with mapInArrow. Needs the `spark` extra, on the driver and on every worker."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, timedelta, timezone, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import pandas as pd
import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql.types import LongType, StringType, StructField, StructType, TimestampNTZType

from timex.pandas import COLUMNS, tag_column
from timex.tagger import Tagger

_TYPES = {"int64": LongType(), "string": StringType(), "datetime64[us]": TimestampNTZType()}
SCHEMA = StructType([StructField(name, _TYPES[dtype]) for name, dtype in COLUMNS.items()])
_ARROW_TYPES = {"int64": pa.int64(), "string": pa.string(), "datetime64[us]": pa.timestamp("us")}
_OFFSET = re.compile(r"(?:GMT|UTC?)?([-+])(\d\d?):?(\d\d)?")


def _zone(name: str) -> tzinfo:
    """A session's time zone, which Java also lets be an offset, such as GMT+8."""
    if offset := _OFFSET.fullmatch(name):
        sign, hours, minutes = offset.groups("0")
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    return UTC if name == "Z" else ZoneInfo(name)


def _refs(column: Any) -> list[Any]:
    if not (pa.types.is_timestamp(column.type) and column.type.tz):
        return list(column.to_pylist())
    zone, instants = _zone(column.type.tz), column.cast(pa.timestamp("us")).to_pylist()
    return [instant and instant.replace(tzinfo=UTC).astimezone(zone) for instant in instants]


def tag_frame(
    frame: DataFrame, key: str, text: str, ref: str | None = None, *, tagger: Tagger | None = None
) -> DataFrame:
    """A row for each expression: the `key` column of its text, then `SCHEMA`.

    With no `ref` column, a text has only the date that it states. For today, give a column of `current_timestamp()`.
    """
    if key.lower() in COLUMNS:  # Spark ignores case
        raise ValueError(f"the key column cannot be called {key!r}, which is a column of the result")
    roles = {"key": key, "text": text, "ref": ref}
    columns = frame.select([frame[name].alias(role) for role, name in roles.items() if name])
    if not isinstance(kind := columns.schema["text"].dataType, StringType):
        raise TypeError(f"the text column {text!r} must hold strings, not {kind.simpleString()}")

    # The key stays in Arrow, since pandas would make floats of a column of integers that holds a null.
    def tag_batches(batches: Iterable[Any]) -> Iterator[Any]:
        for batch in batches:
            texts = pd.Series(batch["text"].to_pylist(), dtype=object)
            found = tag_column(texts, _refs(batch["ref"]) if ref else None, tagger=tagger)
            cells = [pa.array(found[name], _ARROW_TYPES[dtype]) for name, dtype in COLUMNS.items()]
            yield pa.RecordBatch.from_arrays([batch["key"].take(found.index.to_numpy()), *cells], [key, *COLUMNS])

    schema = StructType([StructField(key, columns.schema["key"].dataType), *SCHEMA])
    return columns.mapInArrow(tag_batches, schema)
