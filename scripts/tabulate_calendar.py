"""Writes timex/algebra/chinese_years.tsv from tyme4py, whose astronomy is too slow to run while tagging."""

from collections.abc import Container
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from tyme4py.lunar import LunarYear
from tyme4py.solar import SolarTerm

from timex.algebra.lunar import YEARS

OUTPUT = Path(__file__).parents[1] / "timex" / "algebra" / "chinese_years.tsv"
HEADER = (
    "# Written by scripts/tabulate_calendar.py from tyme4py (MIT). New Year's Day\t"
    "days in each lunar month, negative for a leap month, with ? if its dates are in doubt\t"
    "day of the month of each solar term"
)
JULIAN_DAY_OF_ORDINAL_0 = 1_721_424.5

ALL_MONTHS = range(1, 13)
DOUBTFUL_MONTHS: dict[int, Container[int]] = {
    # The Xin began the year a month early, and the Han, restored during this year, did not.
    23: ALL_MONTHS,
    # The Wei changed its calendar, and then numbered its months one ahead of the Shu and the Wu.
    236: (12,),
    **dict.fromkeys(range(237, 240), ALL_MONTHS),
    # Wu Zetian began the year with the eleventh month.
    689: (11, 12),
    **dict.fromkeys(range(690, 700), (1, 11, 12)),
    700: (1,),
    # So did Suzong, who also named the months in place of numbering them.
    761: (11, 12),
    762: (1, 2, 3),
    # The new moon falls within seconds of midnight, and almanacs differ on the day.
    2057: (9,),
}

YEAR_A_MONTH_LATE = 24
"""The library takes the extra month that ended the Xin's calendar for a leap month, and so starts this year late."""


def gregorian(julian_day: Any) -> date:
    """By way of the day count, because the library's own dates are Julian before 1582."""
    return date.fromordinal(int(julian_day.get_day() - JULIAN_DAY_OF_ORDINAL_0))


@cache
def lunar_months(year: int) -> Any:
    return LunarYear.from_year(year).get_months()


def first_days(year: int) -> list[date]:
    days = [gregorian(month.get_first_julian_day()) for month in lunar_months(year)]
    if year == YEAR_A_MONTH_LATE:
        return [first_days(year - 1)[-1] + timedelta(lunar_months(year - 1)[-1].get_day_count()), *days[:-1]]
    return days


def month_lengths(year: int) -> list[str]:
    # In 8 and 239 the library's last month is also its next year's first.
    next_new_year = first_days(year + 1)[0]
    bounds = [*(day for day in first_days(year) if day < next_new_year), next_new_year]
    lengths = []
    for month, (start, end) in zip(lunar_months(year), pairwise(bounds), strict=False):
        days, is_doubtful = (end - start).days, month.get_month() in DOUBTFUL_MONTHS.get(year, ())
        assert is_doubtful or days in (29, 30), f"{year} has a month of {days} days"
        lengths.append(f"{-days if month.is_leap() else days}{'?' if is_doubtful else ''}")
    return lengths


def row(year: int) -> str:
    terms = [gregorian(SolarTerm.from_index(year, place).get_julian_day()) for place in range(1, 25)]
    assert [term.month for term in terms] == sorted([*range(1, 13)] * 2), f"{year} has not two terms in each month"
    term_days = " ".join(str(term.day) for term in terms)
    return "\t".join([first_days(year)[0].isoformat(), " ".join(month_lengths(year)), term_days])


if __name__ == "__main__":
    OUTPUT.write_text("\n".join([HEADER, *map(row, YEARS), ""]), encoding="utf-8", newline="\n")
