"""Writes timex/values/chinese_years.tsv from tyme4py, whose astronomy is too slow to run while tagging."""

from datetime import date
from pathlib import Path
from typing import Any

from tyme4py.lunar import LunarYear
from tyme4py.solar import SolarTerm

from timex.values.calendars import YEARS

OUTPUT = Path(__file__).parents[1] / "timex" / "values" / "chinese_years.tsv"
HEADER = (
    "# Written by scripts/tabulate_calendar.py from tyme4py (MIT). "
    "New Year's Day\tdays in each lunar month, negative for a leap month\tday of the month of each solar term"
)
JULIAN_DAY_OF_ORDINAL_0 = 1_721_424.5


def gregorian(julian_day: Any) -> date:
    """By way of the day count, because the library's own dates are Julian before 1582."""
    return date.fromordinal(int(julian_day.get_day() - JULIAN_DAY_OF_ORDINAL_0))


def row(year: int) -> str:
    months = LunarYear.from_year(year).get_months()
    lengths = [-month.get_day_count() if month.is_leap() else month.get_day_count() for month in months]
    terms = [gregorian(SolarTerm.from_index(year, place).get_julian_day()) for place in range(1, 25)]
    assert [term.month for term in terms] == sorted([*range(1, 13)] * 2), f"{year} has not two terms in each month"
    new_year = gregorian(months[0].get_first_julian_day())
    return "\t".join([new_year.isoformat(), " ".join(map(str, lengths)), " ".join(str(term.day) for term in terms)])


if __name__ == "__main__":
    OUTPUT.write_text("\n".join([HEADER, *map(row, YEARS), ""]), encoding="utf-8", newline="\n")
