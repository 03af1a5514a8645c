"""Writes a period as a TIMEX value, and compares values."""

import re
from functools import lru_cache

from timex.algebra.moments import DAY, HOUR, MINUTE, WEEK, floor, month_of, month_start, weekday_of
from timex.algebra.period import CENTURY, CLOCK, DATE, DAY_OF_MONTH, MONTH, RANK, YEAR, Period
from timex.algebra.steps import year_ending

_SEASONS = ("WI", "SP", "SU", "FA")
_PADDED = [f"{number:02}" for number in range(100)]
_AMOUNT = r"(?:([0-9]+(?:\.[0-9]+)?){})?".format
_DURATION = f"P{''.join(map(_AMOUNT, 'YMWD'))}(?:T{''.join(map(_AMOUNT, 'HMS'))})?"
_ZERO_FIELDS = r"(T[0-9]{2}(?::[0-9]{2})??)(?::00)+$"
TYPES = {unit: "DURATION" if unit == "window" else "TIME" if RANK[unit] < RANK["day"] else "DATE" for unit in RANK}


@lru_cache(maxsize=4096)
def timex_value(period: Period) -> str:
    start, end, unit, unknown, label, _, _ = period
    if unit == "day":
        return _day(period)
    if TYPES[unit] == "TIME":
        return _day(period) + _time(period)
    if unit == "window" or label.startswith("FY"):
        if label == "FY":
            return f"FY{_year(period, year_ending(period))}"
        return f"FYXXXX{label[-3:]}" if unit != "window" and unknown & YEAR else label
    if unit in ("week", "weekend"):
        return ("XXXX-WXX" if unknown & DATE else _week(period)) + ("-WE" if unit == "weekend" else "")
    year, month = divmod(month_of((start + end) // 2 if unit == "lunarmonth" else start), 12)
    if unit == "year":
        return _year(period, year)
    if unit in ("decade", "century"):
        return _year(period, year + 2 if year < 0 else year)[: -1 if unit == "decade" else -2]
    if unit == "season":  # a winter carries the year of its December
        return f"{_year(period, year - (month < 2))}-{_SEASONS[(month + 1) % 12 // 3]}"
    if unit in ("quarter", "half"):
        number = "X" if unknown & MONTH else month // (3 if unit == "quarter" else 6) + 1
        return f"{_year(period, year)}-{unit[0].upper()}{number}"
    return f"{_year(period, year)}-{'XX' if unknown & MONTH else _PADDED[month + 1]}"


def _year(period: Period, year: int) -> str:
    if period.unknown & (CENTURY | YEAR):
        return "XXXX" if period.unknown & YEAR else f"XX{_PADDED[year % 100]}"
    if year > 0 or (year == 0 and not period.is_within("year")):
        return str(year).zfill(4)
    return f"BC{1 - year:04}"


def _week(period: Period) -> str:
    """An ISO week belongs to the year of its Thursday."""
    thursday = floor(period.start, "week") + 3 * DAY
    year = month_of(thursday) // 12
    return f"{_year(period, year)}-W{_PADDED[(thursday - month_start(12 * year)) // WEEK + 1]}"


def _day(period: Period) -> str:
    start, unknown = period.start, period.unknown
    if unknown and period.label.startswith("weekday"):
        return f"XXXX-WXX-{weekday_of(start)}"
    month = month_of(start)
    month_text = "XX" if unknown & MONTH else _PADDED[month % 12 + 1]
    day_text = "XX" if unknown & DAY_OF_MONTH else _PADDED[(start - month_start(month)) // DAY + 1]
    return f"{_year(period, month // 12)}-{month_text}-{day_text}"


def _time(period: Period) -> str:
    if period.unit == "part":
        return period.label.removeprefix("weekday")
    if period.unknown & CLOCK:
        return "TXX:XX:XX" if period.unit == "second" else "TXX:XX"
    clock = period.start % DAY
    time = f"T{_PADDED[clock // HOUR]}:{_PADDED[clock // MINUTE % 60]}"
    return f"{time}:{_PADDED[clock % 60]}" if period.unit == "second" else time


def canonical(value: str | None) -> object:
    """Equal for equal meanings: P1Y6M and P18M; T15 and T15:00."""
    if value and (duration := re.fullmatch(_DURATION, value)):
        years, months, weeks, days, hours, minutes, seconds = (float(part or 0) for part in duration.groups())
        return 12 * years + months, (((7 * weeks + days) * 24 + hours) * 60 + minutes) * 60 + seconds
    return value and re.sub(_ZERO_FIELDS, r"\1", value)
