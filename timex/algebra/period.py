"""A half-open stretch of time with a grain."""

from datetime import datetime
from typing import NamedTuple

from timex.algebra import lunar
from timex.algebra.moments import LAST, MONTHS, SECONDS, month_of, month_start, to_datetime, year_of
from timex.tuples import made

_GRAINS = "second minute hour part day weekend week lunarmonth month season quarter half window year decade century"
RANK = {unit: rank for rank, unit in enumerate(_GRAINS.split())}

# The fields that a period may not know. It is then computed on a stand-in date, and written with X.
CENTURY, YEAR, MONTH, DAY_OF_MONTH, CLOCK = 1, 2, 4, 8, 16
DATE = CENTURY | YEAR | MONTH | DAY_OF_MONTH
FISCAL_START = 32
"""A fiscal year has a name even where nobody has said when it starts."""

Interval = tuple[datetime, datetime]


class Period(NamedTuple):
    start: int
    end: int
    unit: str
    unknown: int = 0
    label: str = ""
    """What the value says beyond the date: a part of the day, a window's length, FY, or a weekday with no week."""
    lunar: bool = False
    """Whether months and days picked inside it are lunar."""
    era: int = 0
    """Year 1 of the era that it was named in."""

    @property
    def year(self) -> int:
        """Astronomical, so 1 BC is 0. The last days of a lunar year belong to it, though they fall in January."""
        if self.lunar and not self.unknown and RANK[self.unit] < RANK["month"]:
            return lunar.year_of(self.start)
        return year_of(self.start)

    @property
    def interval(self) -> Interval | None:
        start, end = self.start, self.end
        return None if self.unknown or start < 0 or end > LAST else (to_datetime(start), to_datetime(end))

    def at(self, start: int, end: int, unit: str, known: int = 0, label: str = "") -> "Period":
        """Another period in the same calendar, which knows what this one does and the fields in `known`."""
        return made(Period, (start, end, unit, self.unknown & ~known, label, self.lunar, self.era))

    @property
    def is_dateless(self) -> bool:
        """Whether no part of its date is known, as for any evening or any Saturday."""
        return self.unknown & DATE == DATE

    def is_within(self, unit: str) -> bool:
        """Whether it is fine enough to say which `unit` it lies in."""
        return RANK[self.unit] <= RANK[unit]

    def shifted(self, unit: str, count: int) -> "Period":
        """The whole `unit` that lies `count` units from this period's start."""
        if size := SECONDS.get(unit):
            start = (self.start // size + count) * size
            return self.at(start, start + size, unit)
        if unit == "lunarmonth":
            if self.unknown:
                return self.shifted("month", count)
            return self.at(*lunar.month_near(self.start, count), unit)
        size = MONTHS[unit]
        month = 12 * self.year if self.lunar and size >= 12 else month_of(self.start)
        first = (month // size + count) * size
        return self.at(month_start(first), month_start(first + size), unit)


def years(first: int, unit: str = "year") -> Period:
    """The year, decade or century that starts with an astronomical year."""
    return Period(month_start(12 * first), month_start(12 * first + MONTHS[unit]), unit)


_STAND_IN = month_start(12 * 2000 + 6) + 11 * SECONDS["day"]
UNKNOWN = Period(_STAND_IN, _STAND_IN + 1, "second", DATE | CLOCK)
"""In a leap year and a long month, so that every day of every month can be picked from it."""
