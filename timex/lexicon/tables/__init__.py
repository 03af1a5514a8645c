"""Reads the tab-separated tables beside this module, which hold all the Chinese that values need."""

import re
from functools import cache
from typing import NamedTuple

from timex.errors import InputError
from timex.folding import fold
from timex.paths import beside, text_of
from timex.tuples import made


def _file(table: str) -> str:
    return beside(__file__, f"{table}.tsv")


class Row(NamedTuple):
    spellings: list[str]
    """The first column, folded."""
    columns: list[str]
    table: str
    line: int

    def refusal(self, cause: str) -> InputError:
        return InputError.at(_file(self.table), self.line, cause)


def _lines(table: str) -> list[tuple[int, list[str]]]:
    lines = text_of(_file(table)).split("\n")
    return [(number, line.split("\t")) for number, line in enumerate(lines, 1) if line and line[0] != "#"]


def rows(table: str) -> list[Row]:
    lines = _lines(table)
    folded = fold("\n".join([columns[0] for _, columns in lines])).split("\n")
    return [
        made(Row, (own.split(), columns[1:], table, line)) for own, (line, columns) in zip(folded, lines, strict=True)
    ]


def spellings(table: str) -> list[str]:
    return sorted({spelling for row in rows(table) for spelling in row.spellings})


@cache
def cycle(name: str) -> str:
    """The "stems", "branches" or "animals", in order."""
    return next("".join(row.spellings) for row in rows("cycles") if row.columns == [name])


@cache
def sources(table: str = "patterns") -> dict[str, str]:
    """The text of each pattern, by name."""
    found: dict[str, str] = {}
    for _, (name, source) in _lines(table):
        source = re.sub(r"\{\{([a-z-]+)}}", lambda part: f"(?:{found[part[1]]})", source)
        found[name] = f"{found[name]}|{source}" if name in found else source
    return found


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(sources()[name])


@cache
def full_festivals() -> list[str]:
    """A short form may have other meanings, and a figure is any figure to the matcher, so those are learned apart."""
    return [name for name in spellings("festivals") if pattern("full-festival").search(name)]


@cache
def closed_sets() -> dict[str, list[str]]:
    """Sets of words that a rule base learns as one: to see one solar term is to know all 24."""
    return {
        "solar-term": spellings("solar_terms"),
        "festival": full_festivals(),
        "era": spellings("eras"),
        "zone": [place + sources()["zone-suffix"] for place in spellings("zones")],
    }
