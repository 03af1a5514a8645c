"""Decides what a point is counted from: the reference time, an earlier mention, or an event with no date."""

from typing import NamedTuple

from timex.values.cues import Surroundings
from timex.values.expression import Origin, Point
from timex.values.period import RANK, UNKNOWN, Period
from timex.values.resolve import Choice
from timex.values.steps import DayPart, InYear, Weekday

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
    if point.origin is Origin.ABSOLUTE:
        footing = _ABSOLUTE
        if point.short_year or len(point.years) > 1:
            mention = latest(mentions, around.start)
            footing = Footing("mention", mention.period) if mention else Footing(None, now)
    elif point.origin is Origin.OPEN:
        footing = _open_footing(point, around, mentions, now, prefer, link)
    else:
        footing = _relative_footing(point, around, mentions, now)
        if point.colloquial:
            footing = footing._replace(choice=around.tense() or prefer, either_half=True)
    if point.copies == "period":
        mention = latest(mentions, around.start)
        return footing._replace(model=mention and mention.period)
    return footing._replace(model=now) if point.copies else footing


def _reference(now: Period) -> Footing:
    return _NOTHING if now.unknown else Footing("reference", now)


def _relative_footing(point: Point, around: Surroundings, mentions: Mentions, now: Period) -> Footing:
    if point.origin is Origin.NOW:
        return _reference(now)
    unit, amount = point.steps[0].parent, point.steps[0][1]  # type: ignore[index]
    if point.label == "event" or (point.origin is not Origin.EITHER and amount and around.follows("event")):
        return _EVENT
    if point.origin is Origin.OFFSET:
        mention = latest(mentions, around.start)
        # In a story, 三天后 goes on from the time last named. 三天前 looks back from the speaker, if there is one.
        in_story = mention and not mention.is_deictic and around.tense() is not Choice.FUTURE
        if mention and in_story and (now.unknown or (amount > 0 and mention.period.start < now.end)):
            return Footing("mention", mention.period)
        return _reference(now)

    mention = latest(mentions, around.start, "hour" if unit in ("minute", "second") else unit)
    if mention:
        return Footing("mention", mention.period)
    # A dated report's 当天 is its own day, but a message's is some day that it leaves unsaid.
    is_own = amount == 0 and (
        now.unit == "day" or unit not in ("day", "year") or (len(point.steps) > 1 and unit != "day")
    )
    return _reference(now) if point.origin is Origin.EITHER or is_own else _NOTHING


def _open_footing(
    point: Point, around: Surroundings, mentions: Mentions, now: Period, prefer: Choice, link: str
) -> Footing:
    unit = point.steps[0].parent
    last = latest(mentions, around.start)
    if last and link == "range":
        return Footing("range", last.period, Choice.FOLLOW, last.twelve_hour)
    is_generic = _may_be_generic(point)
    mention = last if link or now.unknown else _continued(unit, around, mentions, last, now)
    if (
        mention
        and is_generic
        and not link
        and (around.clause_holds("habit") or not _is_told_of(point, around, mention))
    ):
        return _NOTHING
    if mention and (mention.period.is_within(unit) or now.unknown):
        return Footing("mention", mention.period, Choice.CONTINUE, mention.twelve_hour or point.colloquial)
    if now.unknown:
        return _NOTHING
    tense = around.tense()
    if (is_generic or unit == "day") and around.clause_holds("habit"):
        return _NOTHING
    if is_generic and (tense is not Choice.FUTURE or now.unit == "day") and not around.is_message:
        if now.unit != "day" or not isinstance(point.steps[0], Weekday):
            return _NOTHING
    if tense and unit in ("year", "month") and not around.is_firm_on_tense():
        tense = Choice.LIKELY_PAST if tense is Choice.PAST else Choice.LIKELY_FUTURE
    return Footing("reference", now, tense or prefer, point.colloquial)


def _continued(
    unit: str, around: Surroundings, mentions: Mentions, last: Mention | None, now: Period
) -> Mention | None:
    """The mention that an open point goes on from, where it could also be counted from the reference time."""
    if unit == "day":
        return latest(mentions, around.start, unit)
    if last is None or last.is_deictic or last.period.unknown:
        return None
    if unit == "century":
        return last if last.period.era or last.period.year < 1900 else None
    is_near = around.shares_sentence_with(last.end)
    if unit == "week":
        return last if is_near and last.period.unit == "week" else None
    if unit == "year" and last.period.year == now.year:
        return last if is_near and not last.period.is_within("month") else None
    return (
        last
        if (is_near or around.opens_sentence or (unit == "month" and last.period.is_within("day")))
        and around.tense() is not Choice.FUTURE
        else None
    )


def _may_be_generic(point: Point) -> bool:
    """晚上, 夏天 and 周末, standing alone, often mean any such time."""
    step = point.steps[0]
    if isinstance(step, InYear):
        return step.unit == "season"
    return isinstance(step, DayPart) or (isinstance(step, Weekday) and step.days == 2 and len(point.steps) == 1)


def _is_told_of(point: Point, around: Surroundings, mention: Mention) -> bool:
    """Whether a generic word belongs to the time last named."""
    if isinstance(point.steps[0], DayPart):
        return around.start - mention.end < 100
    return around.shares_sentence_with(mention.end) and around.start - mention.end < 20
