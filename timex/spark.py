"""Tags a Spark DataFrame with mapInPandas. Needs the `spark` extra, on the driver and on every worker."""

from collections.abc import Iterable, Iterator
from datetime import datetime

import pandas as pd
from pyspark.sql import DataFrame
from pyspark.sql.types import LongType, StringType, StructField, StructType, TimestampNTZType

from timex.pandas import COLUMNS, tag_column
from timex.tagger import Tagger

_TYPES = {"int64": LongType(), "string": StringType(), "datetime64[us]": TimestampNTZType()}
SCHEMA = StructType([StructField(name, _TYPES[dtype]) for name, dtype in COLUMNS.items()])


def tag_frame(
    frame: DataFrame, key: str, text: str, ref: str | None = None, *, tagger: Tagger | None = None
) -> DataFrame:
    """A row for each expression: the `key` column of its text, then `SCHEMA`. With no `ref` column, it is now."""
    if key.lower() in COLUMNS:  # Spark ignores case
        raise ValueError(f"the key column cannot be called {key!r}, which is a column of the result")
    roles = {"key": key, "text": text, "ref": ref}
    columns = frame.select([frame[name].alias(role) for role, name in roles.items() if name])
    if not isinstance(kind := columns.schema["text"].dataType, StringType):
        raise TypeError(f"the text column {text!r} must hold strings, not {kind.simpleString()}")
    now = datetime.now()  # on the driver, so that every partition and retry agrees

    def tag_batches(batches: Iterable[pd.DataFrame]) -> Iterator[pd.DataFrame]:
        for batch in batches:
            batch = batch.set_index("key")
            yield tag_column(batch["text"], batch["ref"] if ref else now, tagger=tagger).reset_index(names=key)

    schema = StructType([StructField(key, columns.schema["key"].dataType), *SCHEMA])
    return columns.mapInPandas(tag_batches, schema)
