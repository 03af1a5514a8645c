"""Decides what a point is counted from. For each origin, the first rule in its list that gives an anchor decides.

`timex explain` prints that rule's name and its docstring.
"""

from collections.abc import Callable

from timex.algebra.expression import Origin, Point
from timex.algebra.named import EraYear, ShortYear
from timex.algebra.period import UNKNOWN, Period
from timex.algebra.resolve import NO_ANCHOR, Anchor, grain_needed
from timex.algebra.steps import Same
from timex.context import open_points
from timex.context.continuing import narrative_time
from timex.context.generic import generic
from timex.context.open_points import NOTHING
from timex.context.readings import is_just_after, prior
from timex.context.site import LIKELY, SURE, VERY_LIKELY, Site
from timex.context.state import Context, Mention
from timex.lexicon.tables import pattern

Rule = Callable[[Site, Context], Anchor | None]

EVENT = Anchor("event", UNKNOWN)


def _direction(point: Point) -> int:
    return int(getattr(point.steps[0], "by", 0))


def _from(mention: Mention) -> Anchor:
    return Anchor("mention", mention.period)


def era_nearby(site: Site, context: Context) -> Anchor | None:
    """A year whose era is not certain is of the era in hand."""
    first = site.point.steps[0]
    if type(first) is not ShortYear and not (type(first) is EraYear and len(first.starts) > 1):
        return None
    if isinstance(first, EraYear) and (gloss := open_points.named_by_gloss(site, context)):
        return gloss
    mention = context.latest(site.start)
    is_of_today = isinstance(first, ShortYear) and context.is_dated and not (mention and mention.period.era)
    return _from(mention) if mention and not is_of_today else Anchor(None, context.now.period)


def self_contained(_site: Site, _context: Context) -> Anchor:
    """It names its own year."""
    return NO_ANCHOR


def compared_with_mention(site: Site, context: Context) -> Anchor | None:
    """In a comparison, last month and the same time last year count from the time just named."""
    if not context.mentions:
        return None
    last = site.point.steps[-1]
    copies_period = type(last) is Same and last.what in ("period", "month")
    if not copies_period and not (site.follows("comparison-before") and _direction(site.point) < 0):
        return None
    mention = context.latest(site.start)
    if mention and copies_period:
        return _from(mention)
    is_like = mention and mention.period.unit == site.unit != "day" and len(site.point.steps) == 1
    return _from(mention) if mention and is_like and site.shares_sentence_with(mention.end) else None


def name_of_figure(site: Site, _context: Context) -> Anchor | None:
    """In quotation marks, "the same month last year" is the name of a column."""
    is_quoted = site.start and pattern("quoted").fullmatch(site.text, site.start - 1, site.end + 1)
    return NOTHING if is_quoted and isinstance(site.point.steps[-1], Same) else None


def time_of_speaking(_site: Site, context: Context) -> Anchor:
    """It counts from when the text was written."""
    return context.speaking


def unnamed_event(_site: Site, _context: Context) -> Anchor:
    """It is a place in something that has no date."""
    return EVENT


def like_its_neighbour(site: Site, _context: Context) -> Anchor | None:
    """Both ends of "three to five days later" count from the same time."""
    previous = site.previous if site.link in ("range", "list") else None
    is_alike = previous and isinstance(previous.reading, Point) and previous.reading.origin == site.point.origin
    return previous.anchor.in_half(afternoon=None) if previous and is_alike else None


def glossed_day(site: Site, _context: Context) -> Anchor | None:
    """In brackets, it names the day before them."""
    period = site.previous.meaning.period if site.previous and site.link == "gloss" else None
    return Anchor("mention", period) if period and period.is_within(grain_needed(site.point)) else None


def day_of_event(site: Site, context: Context) -> Anchor | None:
    """The day of admission is the one for which the text tells of the admission."""
    if not site.follows("event") or not (event := site.text[max(site.start - 2, 0) : site.start]).isalpha():
        return None
    for mention in reversed(context.mentions):
        told = pattern("clause-end").split(site.since(mention.end)[:-2].lstrip(","), 1)[0]
        if event in told and mention.period.is_within(grain_needed(site.point)):
            return _from(mention)
    return None


def after_event(site: Site, context: Context) -> Anchor | None:
    """It counts from an event that the text gives no date for."""
    point, mention = site.point, context.latest(site.start)
    if site.follows("age-before"):
        return EVENT
    if (not _direction(point) and point.origin != "ordinal") or is_just_after(mention, site):
        return None
    is_cued = site.follows("event") or (point.origin == "offset" and site.precedes("rule-after"))
    if not is_cued and site.stands_alone:
        return None
    nearness = "none" if not mention else "near" if site.shares_sentence_with(mention.end) else "far"
    traits = f"{point.origin.upper()}:{_direction(point) > 0}:{nearness}", site.unit, site.kind
    return (
        EVENT
        if site.ask("event", prior(is_cued, SURE if site.kind == "report" else VERY_LIKELY), *traits) > 0
        else None
    )


def story_goes_on(site: Site, context: Context) -> Anchor | None:
    """In a story, three days later goes on from the time last named. Three days ago looks back from the speaker."""
    mention, now = context.latest(site.start), context.now.period
    if not mention or isinstance(site.point.steps[-1], Same):
        return None
    is_later, is_past = _direction(site.point) > 0, mention.period.start < now.end
    if context.is_dated and not is_later and site.kind == "report" and not site.shares_sentence_with(mention.end):
        return None
    is_story = (not context.is_dated or (is_later and is_past)) and not mention.is_deictic and site.tense <= 0
    size = open_points.parent_length(site.unit)
    distance = min(open_points.gap(mention.period, now) // size, 8).bit_length() if context.is_dated else "undated"
    traits = (
        f"{is_later}:{is_past}:{distance}",
        f"{mention.basis}:{is_later}",
        f"near:{site.shares_sentence_with(mention.end)}",
    )
    return _from(mention) if site.ask("story", prior(is_story), *traits) > 0 else None


def earlier_mention(site: Site, context: Context) -> Anchor | None:
    """It points back to the latest time that is fine enough."""
    mention = context.latest(site.start, grain_needed(site.point))
    return _from(mention) if mention else None


def day_of_report(site: Site, context: Context) -> Anchor | None:
    """With nothing to point back to, a report's "that day" is its own."""
    if _direction(site.point) or not context.is_dated:
        return None
    if site.kind != "report" and site.unit in ("day", "year"):
        return None
    return context.speaking if site.ask("generic", -LIKELY, f"then:{site.unit}", site.kind) < 0 else None


def left_unsaid(_site: Site, _context: Context) -> Anchor:
    """Nothing in the text says what it counts from."""
    return NOTHING


RULES: dict[Origin, list[Rule]] = {
    "absolute": [era_nearby, self_contained],
    "now": [compared_with_mention, time_of_speaking],
    "then": [glossed_day, day_of_event, after_event, earlier_mention, day_of_report, left_unsaid],
    "either": [name_of_figure, earlier_mention, time_of_speaking],
    "ordinal": [like_its_neighbour, after_event, earlier_mention, left_unsaid],
    "event": [unnamed_event],
    "offset": [like_its_neighbour, after_event, story_goes_on, time_of_speaking],
    "open": [
        open_points.dateline,
        open_points.next_entry,
        open_points.end_of_range,
        open_points.named_by_gloss,
        open_points.term_of_school_year,
        open_points.next_in_list,
        open_points.present_hour,
        open_points.just_reported,
        generic,
        narrative_time,
        time_of_speaking,
    ],
}


def anchor_of(site: Site, context: Context) -> Anchor:
    point = site.point
    for rule in RULES[point.origin]:
        if anchor := rule(site, context):
            site.rules = (rule,)
            for step in point.steps:
                if type(step) is Same:
                    return anchor._replace(model=_model(step, site, context))
            return anchor
    raise AssertionError("the last rule always decides")


def _model(step: Same, site: Site, context: Context) -> Period | None:
    """The same period is that of the time last named, and today is the day of speaking."""
    mention = context.latest(site.start) if step.what in ("period", "month") else None
    if mention and not (context.is_dated and mention.period.is_dateless):
        return mention.period
    return None if step.what == "period" else context.now.period
