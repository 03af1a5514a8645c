"""Decides what a point is counted from: the reference time, an earlier mention, or an event with no date."""

from typing import NamedTuple

from timex.values.choosing import Choice
from timex.values.cues import Surroundings
from timex.values.expression import Origin, Point
from timex.values.period import RANK, UNKNOWN, Period
from timex.values.resolve import grain_needed
from timex.values.steps import DayPart, InYear, Offset, Shift, Weekday

MEMORY = 1000
"""How many characters back a reference can reach."""


class Mention(NamedTuple):
    period: Period
    end: int
    is_deictic: bool
    """Whether it is a day named from the reference time, as 今天 is, which starts no narrative."""
    twelve_hour: bool


Mentions = tuple[Mention, ...]
"""Oldest first, and each finer than the next, since a mention hides older ones that are no finer."""


def remember(mentions: Mentions, mention: Mention) -> Mentions:
    rank = RANK[mention.period.unit]
    while mentions and rank <= RANK[mentions[-1].period.unit]:
        mentions = mentions[:-1]
    return (*mentions, mention)


def carried_over(mentions: Mentions, length: int) -> Mentions:
    """The mentions as the text that follows one of this length sees them."""
    return tuple(mention._replace(end=mention.end - length) for mention in mentions if length - mention.end < MEMORY)


def latest(mentions: Mentions, position: int, unit: str = "century") -> Mention | None:
    """The latest mention that is fine enough to say which `unit` it lies in."""
    for mention in reversed(mentions):
        if mention.period.is_within(unit):
            return mention if position - mention.end < MEMORY else None
    return None


class Footing(NamedTuple):
    """All that a point's value depends on, besides its own words."""

    anchor: str | None
    base: Period
    choice: Choice = Choice.NEAREST
    either_half: bool = False
    model: Period | None = None


_ABSOLUTE = Footing(None, UNKNOWN)
_EVENT = Footing("event", UNKNOWN)
_NOTHING = Footing("unknown", UNKNOWN)


def own_footing(point: Point, now: Period) -> Footing | None:
    """The footing of a point that has the same one wherever it stands, as 2008年 and 明天 do."""
    if point.copies or point.short_year or point.colloquial:
        return None
    if point.origin is Origin.NOW:
        return _reference(now)
    return _ABSOLUTE if len(point.years) == 1 else None


def footing_of(
    point: Point, around: Surroundings, mentions: Mentions, now: Period, prefer: Choice, link: str
) -> Footing:
    """`link` says how the point is joined to the expression just before: as a "range", in a "list", or not at all."""
    last = latest(mentions, around.start)
    if point.origin is Origin.OPEN:
        footing = _open_footing(point, around, mentions, last, now, prefer, link)
    elif point.origin is Origin.ABSOLUTE:
        needs_era = point.short_year or len(point.years) > 1
        footing = _ABSOLUTE if not needs_era else Footing("mention", last.period) if last else Footing(None, now)
    else:
        footing = _relative_footing(point, around, mentions, last, now)
        if point.colloquial:
            footing = footing._replace(choice=around.tense() or prefer, either_half=True)
    if point.copies == "period":
        return footing._replace(model=last.period if last else None)
    return footing._replace(model=now) if point.copies else footing


def _reference(now: Period) -> Footing:
    return _NOTHING if now.unknown else Footing("reference", now)


def _relative_footing(
    point: Point, around: Surroundings, mentions: Mentions, last: Mention | None, now: Period
) -> Footing:
    if point.origin is Origin.NOW:  # 去年同期 is a year before the time last named, whichever year that is in
        return Footing("mention", last.period) if last and point.copies == "period" else _reference(now)
    step = point.steps[0]
    distance = step.by if isinstance(step, Shift) else step.sign if isinstance(step, Offset) else 0
    is_counted = (distance or point.label == "ordinal") and point.origin is not Origin.EITHER
    if point.label == "event" or (is_counted and around.follows("event") and not is_just_after(last, around)):
        return _EVENT
    if point.origin is Origin.OFFSET:
        # In a story, 三天后 goes on from the time last named. 三天前 looks back from the speaker, if there is one.
        is_story = last and (now.unknown or (distance > 0 and last.period.start < now.end))
        if last and is_story and not last.is_deictic and around.tense() is not Choice.FUTURE:
            return Footing("mention", last.period)
        return _reference(now)
    if mention := latest(mentions, around.start, grain_needed(point)):
        return Footing("mention", mention.period)
    # A dated report's 当天 is its own day, but a message's is some day that it leaves unsaid.
    is_unsaid = now.unit != "day" and (step.parent == "day" or (step.parent == "year" and len(point.steps) == 1))
    return _reference(now) if point.origin is Origin.EITHER or not (is_counted or is_unsaid) else _NOTHING


def is_just_after(mention: Mention | None, around: Surroundings) -> bool:
    """Whether the words between a mention and the expression say only "after", as in 春节后第一天."""
    return mention is not None and around.since(mention.end).rstrip("的") in (
        "后",
        "之后",
        "以后",
    )


def _open_footing(
    point: Point, around: Surroundings, mentions: Mentions, last: Mention | None, now: Period, prefer: Choice, link: str
) -> Footing:
    if last and link == "range":
        return Footing("range", last.period, Choice.FOLLOW, last.twelve_hour)
    unit, is_generic = point.steps[0].parent, _may_be_generic(point)
    mention = last if link or now.unknown or not last else _continued(unit, around, mentions, last, now)
    if mention and is_generic and not link and not _is_told_of(point, around, mention):
        return _NOTHING
    if mention and (mention.period.is_within(unit) or now.unknown):
        return Footing("mention", mention.period, Choice.CONTINUE, mention.twelve_hour or point.colloquial)
    if now.unknown or ((is_generic or unit == "day") and around.clause_holds("habit")):
        return _NOTHING

    is_dated_report = now.unit == "day"
    tense = around.tense() or (None if is_dated_report else around.plan())
    is_particular = isinstance(point.steps[0], Weekday) if is_dated_report else tense is Choice.FUTURE
    if is_generic and not is_particular and not around.is_message:
        return _NOTHING
    if tense and unit in ("year", "month") and not around.is_firm_on_tense():
        tense = Choice.LIKELY_PAST if tense is Choice.PAST else Choice.LIKELY_FUTURE
    return Footing("reference", now, tense or prefer, point.colloquial)


def _continued(unit: str, around: Surroundings, mentions: Mentions, last: Mention, now: Period) -> Mention | None:
    """The mention that an open point goes on from, where it could also be counted from the reference time."""
    if unit == "day":
        day = latest(mentions, around.start, unit)
        is_left_behind = day and day.period.end <= now.start and now.unit != "day" and around.tense() is Choice.FUTURE
        return None if is_left_behind else day
    if unit == "week":
        is_same_week = last.period.unit == "week" or around.follows("moved-before")
        return last if is_same_week and around.shares_sentence_with(last.end) else None
    if last.is_deictic or last.period.unknown:
        return None
    if unit == "century":
        return last if last.period.era or last.period.year < 1900 else None
    is_near = around.shares_sentence_with(last.end)
    if unit == "year" and last.period.year == now.year:
        return last if is_near and not last.period.is_within("month") else None
    goes_on = is_near or around.opens_sentence or (unit == "month" and last.period.is_within("day"))
    return last if goes_on and around.tense() is not Choice.FUTURE else None


def _may_be_generic(point: Point) -> bool:
    """晚上, 夏天 and 周末, standing alone, often mean any such time."""
    step = point.steps[0]
    if isinstance(step, InYear):
        return step.unit == "season"
    return isinstance(step, DayPart) or (isinstance(step, Weekday) and step.days == 2 and len(point.steps) == 1)


def _is_told_of(point: Point, around: Surroundings, mention: Mention) -> bool:
    """Whether a generic word belongs to the time last named."""
    if around.clause_holds("habit"):
        return False
    if isinstance(point.steps[0], DayPart):
        return around.start - mention.end < 100
    return around.shares_sentence_with(mention.end) and around.start - mention.end < 20
