"""Finds the zone that an expression's clock is in."""

from timex.algebra.expression import Point, Repeat
from timex.algebra.now import UNKNOWN_ZONE
from timex.algebra.steps import Clock, DayPart
from timex.context.site import Site
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tables import pattern


def zone_of(site: Site, lexicon: Lexicon) -> str | None:
    """The one that it names, or that stands just behind it, or that holds for the rest of its range."""
    if not isinstance(reading := site.reading, (Point, Repeat)):
        return None
    if zone := reading.zone:
        return UNKNOWN_ZONE if site.follows("other-country-before") else zone
    last = site.next if site.next and site.next.link == "range" else site
    is_timed = isinstance(reading, Repeat) or type(reading.steps[-1]) in (Clock, DayPart)
    if is_timed and (gap := pattern("zone-behind").match(last.text, last.end)):
        zone = lexicon.zone_at(last.text, gap.end())
    if not zone and last is not site:
        zone = getattr(last.expression, "zone", None)
    return zone or (site.previous.zone if site.previous and site.link else None)
