"""Keeps the narrative's time: which mentions later expressions may go on from, and which are only asides."""

from timex.algebra.expression import Origin, Point
from timex.algebra.period import DATE
from timex.algebra.steps import Same
from timex.context.site import Site
from timex.context.state import Context, Mention
from timex.lexicon.tables import pattern

_MESSAGE_LENGTH = 48
_SAMPLE_LENGTH = 400


def kind_of(text: str) -> str:
    if len(text.strip()) <= _MESSAGE_LENGTH and "\n" not in text.strip():
        return "message"
    return "personal" if pattern("personal").search(text, 0, _SAMPLE_LENGTH) else "report"


def after(site: Site, context: Context) -> Context:
    point, period = site.reading, site.meaning.period
    if not isinstance(point, Point) or not period or _is_aside(site, point):
        return context
    # A generic evening is no time to go on from, but last year is, even when nobody knows which year that was.
    if period.unknown & DATE == DATE and point.origin is Origin.OPEN and context.is_dated:
        return context
    if (
        period.unknown & DATE == DATE
        and site.anchor.source == "unknown"
        and point.origin is Origin.OPEN
        and context.mentions
    ):
        return context
    is_deictic = point.origin is not Origin.OPEN and site.anchor.source == context.source and period.is_within("day")
    opens_clause = bool(site.link and context.scene and context.scene.opens_clause) or site.opens_clause
    mention = Mention(period, site.end, is_deictic, opens_clause)
    return context.with_mention(
        mention, sets_scene=not context.scene or not _is_background(site, opens_clause=opens_clause)
    )


def _is_aside(site: Site, point: Point) -> bool:
    """A comparison, a plan that was dropped, or a gloss on a time that is already known."""
    previous = site.previous
    if previous and site.link:
        glossed = previous.meaning.period if site.link == "gloss" else None
        own = site.meaning.period
        site.is_aside = previous.is_aside or bool(
            glossed and own and glossed.unknown <= own.unknown and glossed.is_within(own.unit)
        )
    else:
        last = point.steps[-1]
        is_compared = site.follows("comparison-before") or site.precedes("comparison-after")
        site.is_aside = (
            is_compared or site.follows("aside-before") or (isinstance(last, Same) and last.what == "period")
        )
    return site.is_aside


def _is_background(site: Site, *, opens_clause: bool) -> bool:
    """Said in passing, of a thing rather than of what happened next: the paint bought in May 1991."""
    if site.precedes("background-after"):
        return True
    return not opens_clause and pattern("attributive-after").match(site.text, site.end) is not None
