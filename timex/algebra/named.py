"""Steps to years and days that have a name: a numbered year, an era's year, a festival, a solar term."""

from typing import NamedTuple

from timex.algebra import lunar
from timex.algebra.moments import from_date
from timex.algebra.period import Period, years
from timex.algebra.steps import InYear, Steps, day_at, follow
from timex.errors import NoValue

LONGEST_REIGN = 64
_REPUBLIC = 1912
_NEARBY_YEARS = 60


class Year(NamedTuple):
    """An astronomical year, or the decade or century that starts with it."""

    number: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        return years(self.number, self.parent)


class EraYear(NamedTuple):
    """A year of an era. Where several eras had the name, it is the one near the period."""

    number: int
    starts: tuple[int, ...]
    lunar: bool
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        start = min(self.starts, key=lambda start: abs(start + self.number - period.year))
        if len(self.starts) > 1 and (period.unknown or abs(start + self.number - period.year) > _NEARBY_YEARS):
            raise NoValue("more than one era had that name")
        return years(start + self.number - 1)._replace(lunar=self.lunar, era=start)


class ShortYear(NamedTuple):
    """A year written so short that it may continue the period's era, or be of the Republic as in Taiwan."""

    number: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        if era := era_continued(self.number, period):
            return EraYear(self.number, (era,), period.lunar and period.era == era).apply(period)
        if self.number < 100:
            raise NoValue("the year belongs to an era that is not named")
        return years(self.number)


def era_continued(year: int, period: Period) -> int:
    if period.era and (year <= LONGEST_REIGN or period.era == _REPUBLIC):
        return period.era
    return _REPUBLIC if year >= 100 and not period.unknown and abs(period.year - _REPUBLIC - year) < 20 else 0


class InCentury(NamedTuple):
    """A decade, or a year with its century left out."""

    unit: str
    number: int
    may_be_era: bool = False
    parent: str = "century"

    def apply(self, period: Period) -> Period:
        return years(period.year // 100 * 100 + self.number, self.unit)._replace(unknown=period.unknown)


class CycleYear(NamedTuple):
    """A lunar year with that place in the cycle of 60 or of 12."""

    place: int
    cycle: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        if (period.year - 4) % self.cycle != self.place and not period.unknown:
            raise NoValue("the year does not have that name")
        year = period.shifted("year", 0)._replace(lunar=True)
        if year.unknown:
            return year
        new_year = InYear("month", 1)
        return year._replace(start=new_year.apply(year).start, end=new_year.apply(year.shifted("year", 1)).start)


class Lunar(NamedTuple):
    """The months and days that follow are lunar."""

    parent: str = "year"

    def apply(self, period: Period) -> Period:
        return period._replace(lunar=True)


class SolarTerm(NamedTuple):
    place: int
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        return day_at(period, lunar.solar_term(period.year, self.place), needs_year=True)


class Easter(NamedTuple):
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        from dateutil.easter import easter

        if not 1 <= period.year <= 9999:
            raise NoValue("that year has no Easter")
        return day_at(period, from_date(easter(period.year)), needs_year=True)


class Festival(NamedTuple):
    """Steps from a year to a named day. The lunar New Year's Eve of 2024 is the one that falls in 2024."""

    steps: Steps
    parent: str = "year"

    def apply(self, period: Period) -> Period:
        year = period.shifted("year", 0)._replace(lunar=False)
        day = follow(self.steps, year)
        if day.start >= year.end and not period.lunar:
            day = follow(self.steps, year.shifted("year", -1))
        elif period.unit == "season" and day.end <= period.start:  # the winter's New Year
            day = follow(self.steps, year.shifted("year", 1))
        return day._replace(lunar=period.lunar)


class Occurrence(NamedTuple):
    """The next (1) or last (-1) time that steps from a year reach, or (0) the one that holds the period if any does."""

    steps: Steps
    by: int
    parent: str = "day"

    def apply(self, period: Period) -> Period:
        if period.unknown:
            return follow(self.steps, period.shifted("year", 0))
        found = [follow(self.steps, period.shifted("year", distance)) for distance in range(-4, 5)]
        if self.by > 0:
            return [later for later in found if later.start >= period.end][self.by - 1]
        if self.by < 0:
            return [earlier for earlier in found if earlier.end <= period.start][self.by]
        return next((held for held in found if held.start <= period.start < held.end), found[4])
