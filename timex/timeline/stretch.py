"""Stretches of time that, unlike a datetime, reach back before the year 1, and how a reader would write them."""

import re
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

_BEFORE_CHRIST = re.compile(r"BC(\d{2,4})(?:-(\d\d)(?:-(\d\d))?)?")
_YEARS_IN_CALENDAR_CYCLE = 400
_WALL_CLOCK = len("2024-05-15T10:00:00")


class Moment(NamedTuple):
    """Moments sort by their wall clocks. Years count as in ISO 8601, where 0 is 1 BC and -220 is 221 BC."""

    year: int
    month: int = 1
    day: int = 1
    clock: str = "00:00:00"
    zone: str = ""

    @classmethod
    def of(cls, moment: datetime) -> "Moment":
        written = moment.isoformat(timespec="seconds")
        return cls(moment.year, moment.month, moment.day, written[11:_WALL_CLOCK], written[_WALL_CLOCK:])

    @property
    def is_midnight(self) -> bool:
        return self.clock == "00:00:00"

    def isoformat(self, separator: str = "T") -> str:
        year = f"{self.year:05}" if self.year < 0 else f"{self.year:04}"
        return f"{year}-{self.month:02}-{self.day:02}{separator}{self.clock}{self.zone}"

    def days_later(self, days: int) -> "Moment":
        like_year = 2000 + self.year % _YEARS_IN_CALENDAR_CYCLE
        later = date(like_year, self.month, 1) + timedelta(self.day - 1 + days)
        return Moment(self.year + later.year - like_year, later.month, later.day)

    def date_label(self, fields: int = 3) -> str:
        """The year, with the month if `fields` is 2, and the day too if it is 3."""
        month_and_day = f"-{self.month:02}-{self.day:02}"[: 3 * (fields - 1)]
        if self.year < 1:
            return f"{1 - self.year}{month_and_day} BC"
        return f"{'AD ' * (self.year < 1000)}{self.year}{month_and_day}"

    def clock_label(self) -> str:
        return self.clock.removesuffix(":00") + self.zone

    def label(self) -> str:
        return f"{self.date_label()} {self.clock_label()}"


class Stretch(NamedTuple):
    """The end is excluded. One side may be open, and is then None."""

    start: Moment | None
    end: Moment | None

    @classmethod
    def between(cls, start: datetime | None, end: datetime | None) -> "Stretch":
        return cls(Moment.of(start) if start else None, Moment.of(end) if end else None)

    @classmethod
    def before_christ(cls, value: str) -> "Stretch | None":
        """The century, decade, year, month or day that a value such as BC0221 names."""
        if not (match := _BEFORE_CHRIST.match(value)):
            return None
        digits, month, day = match.groups()
        years = 10 ** (4 - len(digits))
        # The third century BC, BC02, ends with 201 BC; the decade BC022 ends with 220 BC.
        last_year = 1 - max(1, int(digits) * years + (years == 100))
        if day:
            start = Moment(last_year, int(month), int(day))
            return cls(start, start.days_later(1))
        if month:
            start = Moment(last_year, int(month))
            return cls(start, start.days_later(31)._replace(day=1))
        return cls(Moment(last_year + 1 - years), Moment(last_year + 1))

    def holds(self, other: "Stretch") -> bool:
        if not (self.start and self.end and other.start and other.end):
            return False
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Stretch") -> bool:
        begins_in_time = not (self.start and other.end) or self.start < other.end
        return begins_in_time and (not (other.start and self.end) or other.start < self.end)


@lru_cache(maxsize=4096)
def label(stretch: Stretch, *, in_days: bool = False) -> str:
    """In the largest unit that fits, and with the last one included: 1914, or 2024-05-20 – 2024-06-10."""
    start, end = stretch
    sides = [side for side in stretch if side]
    in_hours = not all(side.is_midnight for side in sides)
    in_days = in_days or any(side.day > 1 for side in sides)
    fields = 3 if in_days else 2 if any(side.month > 1 for side in sides) else 1
    if not (start and end):
        return f"{'from' if start else 'before'} {sides[0].label() if in_hours else sides[0].date_label(fields)}"
    if in_hours:
        return _hours_label(start, end)
    first, last = start.date_label(fields), end.days_later(-1).date_label(fields)
    return first if first == last else f"{first} – {last}"


def _hours_label(start: Moment, end: Moment) -> str:
    if end.is_midnight:
        end = end.days_later(-1)._replace(clock="24:00:00", zone=end.zone)
    return f"{start.label()} – {end.clock_label() if end.date_label() == start.date_label() else end.label()}"
