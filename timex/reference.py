"""Takes a reference time in any of the forms that callers give it."""

import math
from datetime import date, datetime
from enum import Enum
from functools import lru_cache

import numpy as np

from timex.algebra.now import Now
from timex.dates import in_range, read_date


class Default(Enum):
    NOW = "the local time at the call"


Ref = date | str | Default | None


def is_missing(value: object) -> bool:
    """None, NaN, and pandas' NA and NaT, told without importing pandas."""
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


_read_date = lru_cache(maxsize=1024)(read_date)


def checked_ref(ref: object) -> date | None:
    if isinstance(ref, date) and ref == ref:  # NaT is a datetime too
        return in_range(ref)
    if isinstance(ref, str):
        return _read_date(ref) if ref.strip() else None
    if ref is Default.NOW:
        return datetime.now()
    if is_missing(ref):
        return None
    if type(ref).__name__ == "datetime64":
        return checked_ref("" if str(ref) == "NaT" else str(ref))
    raise TypeError(f"a reference time must be a datetime, date, ISO string or None, not {type(ref).__name__}")


def as_now(ref: object) -> Now:
    return Now.at(checked_ref(ref))
