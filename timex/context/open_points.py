"""The rules for an open point, such as May, Friday or three o'clock, which leaves its parent out."""

from timex.algebra.choosing import Choice
from timex.algebra.expression import Origin, Point
from timex.algebra.moments import DAY, MONTHS, SECONDS
from timex.algebra.period import DATE, UNKNOWN, YEAR, Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import DayOfMonth, DayPart, InYear, Weekday
from timex.context.readings import LIKELY, SURE, prior
from timex.context.site import Site
from timex.context.state import MEMORY, Context, Mention
from timex.lexicon.cues import cue_pattern

NOTHING = Anchor("unknown", UNKNOWN)

_TERSE = 6
"""A text with no more characters than this beside its expression is about the time at hand."""
_RECENT = {"year": 10 * DAY, "month": 3 * DAY, "week": 0}


def shape_of(point: Point) -> str:
    """What sort of point it is, as a trait for questions."""
    first, last = point.steps[0], point.steps[-1]
    detail = first.unit if isinstance(first, InYear) else first.days if isinstance(first, Weekday) else first.parent
    return f"{type(first).__name__}:{detail}:{type(last).__name__}"


def parent_length(unit: str) -> int:
    return SECONDS.get(unit) or MONTHS.get(unit, 1) * 61 * DAY // 2


def gap(one: Period, other: Period) -> int:
    return max(one.start - other.end, other.start - one.end, 0)


def _continuing(source: str, period: Period, site: Site, choice: Choice = Choice.CONTINUE) -> Anchor:
    """A date in Arabic digits is Gregorian, even after a lunar one."""
    if period.lunar and site.text[site.start].isdigit() and source != "range":
        period = period._replace(lunar=False)
    return Anchor(source, period, choice)


def _neighbour(site: Site) -> Period | None:
    """The time that it is joined to, passing over a gloss on that time."""
    previous = site.previous
    if previous and previous.link == "gloss" and previous.previous and site.link != "gloss":
        previous = previous.previous if previous.previous.meaning.period else previous
    return previous.meaning.period if previous else None


def end_of_range(site: Site, _context: Context) -> Anchor | None:
    """The end of a range is the first such time after its start."""
    start = _neighbour(site) if site.link == "range" else None
    return _continuing("range", start, site, Choice.FOLLOW) if start else None


def named_by_gloss(site: Site, _context: Context) -> Anchor | None:
    """The brackets after it give its year."""
    gloss = site.next.expression if site.next and site.next.link == "gloss" else None
    if isinstance(gloss, Point) and gloss.origin is Origin.ABSOLUTE:
        period = site.passage.meaning_of(gloss, NOTHING).period
        if period and period.is_within(site.point.steps[0].parent.removeprefix("lunar")):
            return Anchor("mention", period._replace(lunar=False))
    return None


def next_in_list(site: Site, context: Context) -> Anchor | None:
    """An item of a list, or a gloss, goes on from the time just before it."""
    period = _neighbour(site) if site.link else None
    if not period or (context.is_dated and not period.is_within(site.point.steps[0].parent.removeprefix("lunar"))):
        return None
    if period.unknown & DATE == DATE:
        return Anchor("unknown", period, Choice.CONTINUE)
    return _continuing("mention", period, site, Choice.NEAREST if site.link == "gloss" else Choice.CONTINUE)


def present_hour(site: Site, context: Context) -> Anchor | None:
    """It says what time it is now."""
    return context.speaking if site.follows("present-before") else None


def generic(site: Site, context: Context) -> Anchor | None:
    """It means any such time, as in opening hours and habits."""
    point = site.point
    first = point.steps[0]
    is_date = isinstance(first, DayOfMonth) or (isinstance(first, InYear) and len(point.steps) > 1)
    if (
        first.parent == "century"
        or len(site.text) == site.end - site.start
        or (is_date and not site.comes_after("habit"))
    ):
        return None
    mention = context.latest(site.start, "day" if first.parent == "day" else "century")
    if not context.is_dated and not mention:
        return None
    if cue_pattern("timetable").search(site.sentence_before) and not (
        mention and site.shares_sentence_with(mention.end)
    ):
        return NOTHING
    is_near = mention is not None and site.shares_sentence_with(mention.end)
    previous = site.previous
    after_generic = previous and previous.anchor.source == "unknown" and site.start - previous.end < 60
    traits = (
        shape_of(point),
        f"{first.parent}:{context.kind}",
        f"mention:{bool(mention)}:{is_near}",
        f"after:{bool(after_generic)}",
    )
    return NOTHING if site.ask("generic", _generic_odds(site, context, mention), *traits) > 0 else None


def _generic_odds(site: Site, context: Context, mention: Mention | None) -> float:
    """Evening, summer and the weekend, standing alone, often mean any such time."""
    steps = site.point.steps
    first = steps[0]
    if site.comes_after("habit"):
        return LIKELY
    is_weekend = isinstance(first, Weekday) and first.days == 2 and len(steps) == 1
    if not (is_weekend or isinstance(first, DayPart) or (isinstance(first, InYear) and first.unit == "season")):
        return -LIKELY
    if mention:
        distance = site.start - mention.end
        if distance < 100 if isinstance(first, DayPart) else distance < 20 and site.shares_sentence_with(mention.end):
            return -LIKELY
    if context.kind == "report":
        return prior(not is_weekend)
    is_at_hand = len(site.text) - (site.end - site.start) <= _TERSE or site.is_near("question")
    is_planned = site.tense > 0 or (context.kind == "message" and site.is_near("plan-after"))
    return prior(not is_at_hand and not is_planned)


def narrative_time(site: Site, context: Context) -> Anchor | None:
    """It goes on from the time that the text is telling of."""
    point = site.point
    unit = point.steps[0].parent.removeprefix("lunar")
    mention = _told_of(unit, site, context)
    if not mention:
        return None
    is_near = site.shares_sentence_with(mention.end)
    now, period = context.now.period, mention.period
    is_return = (
        unit == "week" and period.is_within("day") and period.start > now.start and not site.follows("moved-before")
    )
    anchor = _continuing("mention", period, site, Choice.FOLLOW if is_return and is_near else Choice.CONTINUE)
    if unit == "century":
        return anchor if period.era or period.year < 1900 else None
    if period.unknown & YEAR and not context.is_dated:
        return anchor
    nearest = site.passage.meaning_of(point, context.speaking).period if context.is_dated else None
    continued = site.passage.meaning_of(point, anchor).period
    if nearest and continued and nearest[:2] == continued[:2]:
        return None if (mention.is_deictic and unit != "day") or (site.sure_tense and unit == "year") else anchor
    is_recent = nearest is not None and gap(nearest, now) <= _RECENT.get(unit, 0)
    distance = min(gap(period, now) // parent_length(unit), 3) if context.is_dated else "undated"
    traits = (
        f"{unit}:{is_near}:{mention.opens_clause}",
        f"{unit}:{period.unit}:{mention.is_deictic}",
        f"{unit}:{distance}:{is_recent}",
        f"{unit}:{context.kind}:{site.opens_clause}",
    )
    expected = _continuing_odds(unit, site, context, mention, is_near=is_near, is_recent=is_recent)
    if site.ask("continues", expected, *traits) > 0:
        return anchor
    return None


def _told_of(unit: str, site: Site, context: Context) -> Mention | None:
    if unit == "day":
        return context.latest(site.start, "day")
    last, scene = context.latest(site.start), context.scene
    if not last or not scene or site.start - scene.end >= MEMORY or site.shares_sentence_with(last.end):
        scene = last
    if scene and unit != "century" and not scene.period.is_within(unit):
        return scene if not context.is_dated and unit == "month" else None
    return scene


def _continuing_odds(
    unit: str, site: Site, context: Context, mention: Mention, *, is_near: bool, is_recent: bool
) -> float:
    now, period = context.now.period, mention.period
    if not context.is_dated:
        return SURE if is_near else 2 * LIKELY if unit != "week" else prior(period.unit == "week")
    if unit == "day":
        return 2 * prior(not (period.end <= now.start and context.kind != "report" and site.tense > 0))
    if unit == "week":
        return prior(is_near and (period.unit == "week" or period.start > now.end or site.follows("moved-before")))
    if mention.is_deictic or period.unknown or (site.sure_tense > 0 and not is_near):
        return -2 * LIKELY
    if unit == "year" and period.year == now.year:
        return prior(is_near or not is_recent)
    if is_near:
        return prior(site.tense <= 0 or period.is_within("month"))
    return prior(not is_recent and (mention.opens_clause or period.is_within("month")))
