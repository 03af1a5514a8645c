"""Finds the zone that an expression's clock is in."""

from timex.algebra.expression import Point, Repeat
from timex.algebra.now import UNKNOWN_ZONE
from timex.algebra.steps import Clock, DayPart
from timex.context.site import Site
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tables import pattern

_TIMES_OF_DAY = (Clock, DayPart)


def zone_of(site: Site, reading: Point | Repeat, lexicon: Lexicon) -> str | None:
    """The one that it names, or that stands just behind it, or that holds for the rest of its range."""
    if reading.zone:
        return UNKNOWN_ZONE if site.follows("other-country-before") else reading.zone
    zone = None
    if site.next or type(reading) is Repeat or type(reading.steps[-1]) in _TIMES_OF_DAY:
        last = site.next if site.next and site.opens_range else site
        gap = pattern("zone-behind").match(last.text, last.end)
        zone = getattr(last.expression, "zone", None) or (gap and lexicon.zone_at(last.text, gap.end()))
    return zone or (site.previous.zone if site.link and site.previous else None)
