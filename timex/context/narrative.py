"""Keeps the narrative's time: which mentions later expressions may go on from, and which are only asides."""

from timex.algebra.expression import Point
from timex.algebra.period import Period
from timex.algebra.steps import Same
from timex.context import dating
from timex.context.site import Site
from timex.context.state import Context, Mention
from timex.tuples import made


def context_after(site: Site, context: Context) -> Context:
    """What a site that has been decided leaves for the next."""
    point, period = site.reading, site.meaning.period
    if not period or type(point) is not Point:
        return context
    redated = context if point.origin == "now" else dating.after_stamp(site, period, context)
    # A generic evening is no time to go on from, but Saturday and last year are, even when nobody knows which.
    if _is_aside(site, point) or (point.origin == "open" and period.is_dateless and period.unit != "day"):
        return redated
    basis = "stamp" if redated is not context and redated.is_dated else _basis(site, point)
    place = context.mentions[-1].place if site.link and context.mentions else site
    return redated.with_mention(made(Mention, (period, site.end, basis, place)))


def _basis(site: Site, point: Point) -> str:
    if point.origin == "absolute":
        return "written"
    if site.anchor.source in ("mention", "range"):
        return "continued"
    return "guessed" if point.origin == "open" else "spoken"


def _is_aside(site: Site, point: Point) -> bool:
    """A comparison, a plan that was dropped, or a gloss on a time that is already known."""
    previous = site.previous
    if previous and site.link:
        site.is_aside = previous.is_aside or (site.link == "gloss" and _adds_nothing(site.meaning.period, previous))
    else:
        last = point.steps[-1]
        is_cued = site.follows("aside-before") or site.follows("comparison-before") or site.precedes("comparison-after")
        site.is_aside = is_cued or (type(last) is Same and last.what == "period")
    return site.is_aside


def _adds_nothing(gloss: Period | None, site: Site) -> bool:
    """A gloss that is finer, better known or at odds with what it glosses takes its place."""
    glossed = site.meaning.period
    if not gloss or not glossed or glossed.unknown > gloss.unknown or not glossed.is_within(gloss.unit):
        return False
    return bool(gloss.unknown) or abs(gloss.year - glossed.year) <= 1
