"""The words of the tables with their tokens, checked as they load."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from timex.lexicon.tables import Row, cycle, rows, sources
from timex.lexicon.tokens import REGIONS, Locale, Token, Tokens, number_token, read_token


class Word(NamedTuple):
    tokens: Tokens
    only_opens: bool = False


@cache
def listed_words(locale: Locale) -> dict[str, Word]:
    """Each spelling has one row. A festival's row for a region takes the place of the general one."""
    words: dict[str, Word] = {}
    regional: dict[str, Word] = {}
    for row, spellings, word in _entries(locale):
        regions = row.columns[1].split() if row.table == "festivals" and row.columns[1:] else []
        if not set(regions) <= set(REGIONS):
            raise row.refusal(f"a region is one of {', '.join(REGIONS)}")
        for spelling in spellings if not regions or locale.region in regions else ():
            if (regional if regions else words).setdefault(spelling, word) is not word:
                raise row.refusal(f"{spelling} already has a row")
    return dict(_cyclic_names()) | words | regional


def _entries(locale: Locale) -> Iterator[tuple[Row, list[str], Word]]:
    for row in rows("words"):
        if not row.columns or row.columns[1:] not in ([], ["opens"]):
            raise row.refusal('a row has spellings, their tokens and perhaps "opens", between tabs')
        try:
            tokens = tuple(read_token(written, locale) for written in row.columns[0].split() if written != "filler")
        except ValueError as error:
            raise row.refusal(str(error)) from None
        yield row, row.spellings, Word(tokens, only_opens=bool(row.columns[1:]))
    for row in rows("festivals"):
        yield row, row.spellings, Word((Token("festival", row.columns[0]),))
    for row in rows("solar_terms"):
        yield row, row.spellings, Word((Token("term", int(row.columns[0])),))
    for table, suffix in (("zones", sources()["zone-suffix"]), ("zone_abbreviations", "")):
        for row in rows(table):
            yield row, [place + suffix for place in row.spellings], Word((Token("zone", row.columns[0]),))


def _cyclic_names() -> Iterator[tuple[str, Word]]:
    """Years by stem and branch or by animal, and double hours by branch."""
    year, hour = sources()["year-suffix"], sources()["hour-suffix"]
    for place in range(60):
        name, word = (
            cycle("stems")[place % 10] + cycle("branches")[place % 12],
            Word((Token("year-name", (place, 60)),)),
        )
        yield from ((name, word), (name + year, word))
    for place, (branch, animal) in enumerate(zip(cycle("branches"), cycle("animals"), strict=True)):
        yield animal + year, Word((Token("year-name", (place, 12)),))
        yield branch + hour, Word((number_token(f"{(2 * place - 1) % 24:02}"), read_token("oclock:24", Locale())))
