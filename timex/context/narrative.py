"""Keeps the narrative's time: which mentions later expressions may go on from, and which are only asides."""

from timex.algebra.expression import Point
from timex.algebra.period import Period
from timex.algebra.steps import Same
from timex.context.site import Site
from timex.context.state import Context, Mention
from timex.lexicon.cues import cue_words
from timex.lexicon.tables import pattern


def after(site: Site, context: Context, *, is_stamp: bool) -> Context:
    point, period = site.reading, site.meaning.period
    if not isinstance(point, Point) or not period or _is_aside(site, point):
        return context
    # A generic evening is no time to go on from, but Saturday and last year are, even when nobody knows which.
    if period.is_dateless and point.origin == "open" and period.unit != "day":
        return context
    return context.with_mention(
        Mention(period, site.end, "stamp" if is_stamp else _basis(site, point), _role(site, context))
    )


def _basis(site: Site, point: Point) -> str:
    if point.origin == "absolute":
        return "written"
    if site.anchor.source in ("mention", "range"):
        return "continued"
    return "guessed" if point.origin == "open" else "spoken"


def _role(site: Site, context: Context) -> str:
    if site.link and context.mentions:
        return context.mentions[-1].role
    if pattern("birth-after").match(site.text, site.end):
        return "birth"
    if site.precedes("background-after") or site.text.endswith(cue_words()["year-of-account"], 0, site.end):
        return "background"
    if site.opens_clause:
        return "opens"
    return "background" if pattern("attributive-after").match(site.text, site.end) else "inside"


def _is_aside(site: Site, point: Point) -> bool:
    """A comparison, a plan that was dropped, or a gloss on a time that is already known."""
    previous = site.previous
    if previous and site.link:
        site.is_aside = previous.is_aside or (site.link == "gloss" and _adds_nothing(site.meaning.period, previous))
    else:
        last = point.steps[-1]
        is_cued = site.follows("aside-before") or site.follows("comparison-before") or site.precedes("comparison-after")
        site.is_aside = is_cued or (isinstance(last, Same) and last.what == "period")
    return site.is_aside


def _adds_nothing(gloss: Period | None, site: Site) -> bool:
    """A gloss that is finer, better known or at odds with what it glosses takes its place."""
    glossed = site.meaning.period
    if not gloss or not glossed or glossed.unknown > gloss.unknown or not glossed.is_within(gloss.unit):
        return False
    return bool(gloss.unknown) or abs(gloss.year - glossed.year) <= 1
