"""A half-open stretch of time with a grain, and the calendar arithmetic on it."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

RANK = {
    unit: rank
    for rank, unit in enumerate(
        [
            "second",
            "minute",
            "hour",
            "part",
            "day",
            "weekend",
            "week",
            "lunarmonth",
            "month",
            "season",
            "quarter",
            "half",
            "window",
            "year",
            "decade",
            "century",
        ]
    )
}
MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12, "decade": 120, "century": 1200}
SPANS = {unit: timedelta(**{f"{unit}s": 1}) for unit in ("second", "minute", "hour", "day", "week")}

# The fields that a period may not know. It is then computed on a stand-in date, and written with X.
CENTURY, YEAR, MONTH, DAY, CLOCK = 1, 2, 4, 8, 16
DATE = CENTURY | YEAR | MONTH | DAY

_LEAP_CYCLE = 400
OUT_OF_RANGE = "the year is out of range"


class NoValue(ValueError):
    """An expression has no value, for the reason given."""


class Period(NamedTuple):
    start: datetime
    end: datetime
    unit: str
    label: str = ""
    """What the value says beyond the date: a part of the day, a window's length, FY, or a weekday with no week."""
    unknown: int = 0
    years_added: int = 0
    """`datetime` starts at year 1, so earlier times are held whole leap cycles later."""
    lunar: bool = False
    """Whether months and days picked inside it are lunar."""
    era: int = 0
    """Year 1 of the era that it was named in."""

    @property
    def year(self) -> int:
        """Astronomical: 1 BC is 0."""
        return self.start.year - self.years_added

    @property
    def interval(self) -> tuple[datetime, datetime] | None:
        return None if self.unknown or self.years_added else (self.start, self.end)

    def narrowed(self, start: datetime, end: datetime, unit: str, known: int = 0, label: str = "") -> "Period":
        return Period(start, end, unit, label, self.unknown & ~known, self.years_added, self.lunar, self.era)

    def is_within(self, unit: str) -> bool:
        """Whether it is fine enough to say which `unit` it lies in."""
        return RANK[self.unit] <= RANK[unit]

    def shifted(self, unit: str, count: int) -> "Period":
        """The whole `unit` that lies `count` units from this period's start."""
        if MONTHS.get(unit, 0) >= 12:
            size = MONTHS[unit] // 12
            moved = years((self.year // size + count) * size, unit)
            return Period(*moved[:4], self.unknown, moved.years_added, self.lunar, self.era)
        start = add(floor(self.start, unit), unit, count)
        return self.narrowed(start, add(start, unit, 1), unit)


UNKNOWN = Period(datetime(2000, 7, 12), datetime(2000, 7, 12, 0, 0, 1), "second", unknown=DATE | CLOCK)


@lru_cache(maxsize=4096)
def years(first: int, unit: str = "year") -> Period:
    """The year, decade or century that starts with an astronomical year."""
    if not -9998 <= first <= 9998:
        raise NoValue(OUT_OF_RANGE)
    added = (1 - first // _LEAP_CYCLE) * _LEAP_CYCLE if first < 1 else 0
    start = datetime(first + added, 1, 1)
    return Period(start, add(start, unit, 1), unit, years_added=added)


def midnight(day: date) -> datetime:
    return datetime(day.year, day.month, day.day)


def floor(moment: datetime, unit: str) -> datetime:
    if unit == "day":
        return midnight(moment)
    if unit == "week":
        return add(midnight(moment), "day", -moment.weekday())
    if unit in SPANS:
        return moment - (moment - midnight(moment)) % SPANS[unit]
    return datetime(moment.year, moment.month - (moment.month - 1) % MONTHS[unit], 1)


def add(moment: datetime, unit: str, count: int) -> datetime:
    """A month after 31 January is the last day of February."""
    try:
        if unit in SPANS:
            return moment + SPANS[unit] * count
        year, month = divmod(moment.year * 12 + moment.month - 1 + MONTHS[unit] * count, 12)
        day = moment.day if moment.day <= 28 else min(moment.day, monthrange(year, month + 1)[1])
        return moment.replace(year, month + 1, day)
    except (OverflowError, ValueError):
        raise NoValue(OUT_OF_RANGE) from None
