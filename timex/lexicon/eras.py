"""Reads an era's year, with the dynasty and the ruler before it."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from timex.algebra.named import EraYear
from timex.errors import NoValue
from timex.lexicon.numerals import read_number
from timex.lexicon.tables import pattern, rows


class Era(NamedTuple):
    state: str
    start: int
    years: int
    lunar: bool


@cache
def _eras() -> dict[str, list[Era]]:
    eras = defaultdict(list)
    for row in rows("eras"):
        state, start, years, calendar = row.columns
        for name in row.spellings:
            eras[name].append(Era(state, int(start) + (int(start) < 0), int(years), calendar == "lunar"))
    return dict(eras)


@cache
def _dynasties() -> dict[str, list[str]]:
    return {name: row.columns[0].split() for row in rows("dynasties") for name in row.spellings}


def read_era(text: str) -> tuple[EraYear, int] | None:
    """The era year that a text starts with, and where it ends. It is read whole, since a name may hide other words."""
    if not (match := pattern("era-year").match(text)):
        return None
    for cut in range(len(match[1]) - 1):
        before, name = match[1][:cut], match[1][cut:]
        if name in _eras() and (dynasty := _dynasty_in(before)) is not None:
            number = read_number(match[2] or "1")
            year = _era_year(name, dynasty, int(number.digits or number.whole))
            # After a year in Chinese numerals, a month in digits has been converted to the Gregorian calendar.
            is_converted = not number.written.isascii() and text[match.end() : match.end() + 1].isdigit()
            return year._replace(lunar=year.lunar and not is_converted), match.end()
    return None


def _dynasty_in(text: str) -> str | None:
    """The dynasty that a text names, with or without a ruler; empty if it names none; None if it is something else."""
    for length in range(len(text), -1, -1):
        if (not length or text[:length] in _dynasties()) and pattern("ruler").fullmatch(text, length):
            return text[:length]
    return None


def _era_year(name: str, dynasty: str, year: int) -> EraYear:
    eras = [era for era in _eras()[name] if not dynasty or era.state in _dynasties()[dynasty]]
    if not eras:
        raise NoValue(f"{dynasty} is not known to have had an era {name}")
    # Records often run a year past the end, before news of the next era arrives.
    eras = [era for era in eras if 1 <= year <= era.years] or [era for era in eras if year == era.years + 1]
    if not eras:
        raise NoValue(f"that era has no year {year}")
    return EraYear(year, tuple(dict.fromkeys(era.start for era in eras)), eras[0].lunar)
