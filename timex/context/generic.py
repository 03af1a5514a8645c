"""The rule that tells a generic time, which belongs to no date, from a particular one."""

from timex.algebra.expression import Repeat
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock, DayOfMonth, DayPart, InYear, Weekday
from timex.context.open_points import NOTHING, shape_of
from timex.context.readings import prior
from timex.context.site import LIKELY, SURE, Site
from timex.context.state import Context, Mention
from timex.lexicon.cues import holds

_TERSE = 6
"""A text with no more characters than this beside its expression is about the time at hand."""


def generic(site: Site, context: Context) -> Anchor | None:
    """It means any such time, as in opening hours and habits."""
    point = site.point
    first = point.steps[0]
    is_date = isinstance(first, DayOfMonth) or (isinstance(first, InYear) and len(point.steps) > 1)
    if first.parent == "century" or site.stands_alone or (is_date and not site.follows("habit")):
        return None
    mention = context.latest(site.start, "day" if first.parent == "day" else "century")
    if not context.is_dated and not mention:
        return None
    is_near = mention is not None and site.shares_sentence_with(mention.end)
    if not is_near and holds(site.sentence_before, "timetable"):
        return NOTHING
    is_on_written_day = isinstance(first, Clock) and is_near and mention and mention.basis == "written"
    # A caller who says which way a message looks knows that it is about some day.
    is_preferred = context.prefer != "nearest" and site.kind == "message"
    if (is_on_written_day or is_preferred) and not site.comes_after("habit"):
        return None
    traits = (
        shape_of(point),
        f"{first.parent}:{site.kind}",
        f"mention:{bool(mention)}:{is_near}",
        f"after:{_follows_generic(site)}",
    )
    return NOTHING if site.ask("generic", _generic_odds(site, mention), *traits) > 0 else None


def _follows_generic(site: Site) -> bool:
    previous = site.previous
    if not previous or site.start - previous.end >= 60:
        return False
    return generic in previous.rules or isinstance(previous.reading, Repeat)


def _generic_odds(site: Site, mention: Mention | None) -> float:
    """Evening, summer and the weekend, standing alone, often mean any such time."""
    steps = site.point.steps
    first = steps[0]
    if site.comes_after("habit") or (first.parent == "day" and site.precedes("habit-after")):
        return LIKELY
    if _follows_generic(site) and not site.tense and site.previous and site.shares_sentence_with(site.previous.end):
        return LIKELY
    if site.kind == "review" and first.parent in ("day", "week") and not mention:
        return SURE if first.parent == "day" and site.tense <= 0 else LIKELY
    is_weekend = isinstance(first, Weekday) and first.days == 2 and len(steps) == 1
    if not (is_weekend or isinstance(first, DayPart) or (isinstance(first, InYear) and first.unit == "season")):
        return -LIKELY
    if mention:
        distance = site.start - mention.end
        if distance < 100 if isinstance(first, DayPart) else distance < 20 and site.shares_sentence_with(mention.end):
            return -LIKELY
    if site.kind == "report":
        return prior(not is_weekend)
    is_at_hand = len(site.text) - (site.end - site.start) <= _TERSE or site.is_near("question")
    is_planned = site.tense > 0 or (site.kind == "message" and site.is_near("plan-after"))
    return -LIKELY if is_at_hand or is_planned else LIKELY / 3 if site.kind == "message" else LIKELY
