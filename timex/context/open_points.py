"""The rules for an open point, such as May, Friday or three o'clock, which leaves its parent out."""

from collections.abc import Iterator

from timex.algebra.choosing import Choice
from timex.algebra.expression import Origin, Point
from timex.algebra.moments import DAY, MONTHS, SECONDS, weekday_of
from timex.algebra.period import DATE, UNKNOWN, YEAR, Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock, DayOfMonth, DayPart, InYear, Weekday
from timex.context import dating
from timex.context.readings import prior
from timex.context.site import LIKELY, SURE, VERY_LIKELY, Site
from timex.context.state import MEMORY, Context, Mention
from timex.lexicon.cues import holds
from timex.lexicon.tables import pattern

NOTHING = Anchor("unknown", UNKNOWN)

_TERSE = 6
"""A text with no more characters than this beside its expression is about the time at hand."""
_FRIDAY = 5
_AUTUMN = InYear("season", 3)
_MENTIONS_TRIED = 3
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


def dateline(site: Site, context: Context) -> Anchor | None:
    """A dateline is the last such day, unless it is the day after the reference time."""
    if site.link or not dating.is_dateline(site):
        return None
    nearest = site.passage.meaning_of(site.point, context.speaking).period
    is_near = not nearest or nearest.start <= context.now.period.end + DAY
    return context.speaking if is_near else context.speaking._replace(choice=Choice.PAST)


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


def term_of_school_year(site: Site, _context: Context) -> Anchor | None:
    """The autumn of the school year 2015-2016 is in 2015."""
    year = site.previous if site.link and site.point.steps[0] == _AUTUMN else None
    first = year.previous if year and year.link == "range" and pattern("school-year").search(year.written) else None
    return Anchor("mention", first.meaning.period, Choice.CONTINUE) if first and first.meaning.period else None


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


def just_reported(site: Site, context: Context) -> Anchor | None:
    """In a report, a month and day of the last few days are those days, whatever years it has named."""
    steps = site.point.steps
    if not context.is_dated or len(steps) < 2 or not isinstance(steps[1], DayOfMonth) or site.kind != "report":
        return None
    nearest, now = site.passage.meaning_of(site.point, context.speaking).period, context.now.period
    if not nearest or not now.start - _RECENT["month"] <= nearest.start < now.end:
        return None
    mention = context.latest(site.start, "month")
    is_in_story = mention and mention.period.year < nearest.year and site.shares_sentence_with(mention.end)
    return None if is_in_story else context.speaking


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
    if holds(site.sentence_before, "timetable") and not (mention and site.shares_sentence_with(mention.end)):
        return NOTHING
    is_near = mention is not None and site.shares_sentence_with(mention.end)
    if (
        mention
        and is_near
        and mention.basis == "written"
        and isinstance(first, Clock)
        and not site.comes_after("habit")
    ):
        return None
    traits = (
        shape_of(point),
        f"{first.parent}:{site.kind}",
        f"mention:{bool(mention)}:{is_near}",
        f"after:{_follows_generic(site)}",
    )
    expected = _generic_odds(site, context, mention)
    if context.prefer is not Choice.NEAREST and site.kind == "message" and not site.comes_after("habit"):
        return None  # a caller who says which way a message looks knows that it is about some day
    return NOTHING if site.ask("generic", expected, *traits) > 0 else None


def _follows_generic(site: Site) -> bool:
    previous = site.previous
    return previous is not None and generic in previous.rules and site.start - previous.end < 60


def _generic_odds(site: Site, context: Context, mention: Mention | None) -> float:
    """Evening, summer and the weekend, standing alone, often mean any such time."""
    steps = site.point.steps
    first = steps[0]
    if site.comes_after("habit") or (first.parent == "day" and site.precedes("habit-after")):
        return LIKELY
    if _follows_generic(site) and site.previous and site.shares_sentence_with(site.previous.end):
        return LIKELY
    if site.kind == "review" and first.parent in ("day", "week") and not mention:
        return LIKELY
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
    return prior(not is_at_hand and not is_planned)


def narrative_time(site: Site, context: Context) -> Anchor | None:
    """It goes on from a time that the text is telling of."""
    point = site.point
    unit = point.steps[0].parent.removeprefix("lunar")
    if unit == "century":
        last = context.latest(site.start)
        return (
            _continuing("mention", last.period, site) if last and (last.period.era or last.period.year < 1900) else None
        )
    nearest = site.passage.meaning_of(point, context.speaking).period if context.mentions and context.is_dated else None
    tried: list[Period | None] = []
    for rank, mention in enumerate(_told_of(unit, site, context)):
        # January to October, after October, has not turned over into the next year.
        base = mention.period.shifted("year", 0) if unit == "year" and site.opens_range else mention.period
        anchor = _continuing("mention", base, site, _way_on(unit, site, context, mention))
        continued = site.passage.meaning_of(point, anchor).period
        if continued in tried:
            continue
        if not continued or (continued.unknown & YEAR and not context.is_dated):
            return anchor if not tried else None
        if nearest and nearest[:2] == continued[:2]:
            is_open = (mention.is_deictic and unit != "day") or (unit == "year" and site.sure_tense)
            return None if is_open else anchor
        if _continues(unit, site, context, mention, continued, nearest, rank):
            return anchor
        tried.append(continued)
        if len(tried) == _MENTIONS_TRIED:
            break
    return None


def _told_of(unit: str, site: Site, context: Context) -> Iterator[Mention]:
    """The mentions that could say which `unit` is meant, latest first."""
    for mention in reversed(context.mentions):
        is_stamp = mention.period == context.now.period and mention.period.is_within("hour")
        if site.start - mention.end >= MEMORY or is_stamp:
            return
        if mention.period.is_within(unit) or (unit == "month" and not context.is_dated):
            yield mention


def _way_on(unit: str, site: Site, context: Context, mention: Mention) -> Choice:
    """Who leaves next Wednesday and returns on Monday, returns after leaving."""
    is_plan = mention.period.is_within("day") and mention.period.start > context.now.period.start and context.is_dated
    is_late_in_week = mention.period.is_within("day") and weekday_of(mention.period.start) >= _FRIDAY
    is_next = (
        unit == "week"
        and (is_plan or is_late_in_week)
        and site.shares_sentence_with(mention.end)
        and not site.follows("moved-before")
    )
    return Choice.FOLLOW if is_next else Choice.CONTINUE


def _continues(
    unit: str, site: Site, context: Context, mention: Mention, continued: Period, nearest: Period | None, rank: int
) -> bool:
    now, period, size = context.now.period, mention.period, parent_length(unit)
    is_near = site.shares_sentence_with(mention.end)
    is_recent = nearest is not None and gap(nearest, now) <= _RECENT.get(unit, 0)
    distance = (
        "undated" if not nearest else f"{period.start > now.start}:{min(gap(period, now) // size, 8).bit_length()}"
    )
    step = f"{continued.end > period.start}:{min(4 * gap(continued, period) // size, 2)}"
    away = "undated" if not nearest else f"{nearest.start > now.start}:{min(8 * gap(nearest, now) // size, 3)}"
    support = sum(other.period.shifted(unit, 0)[:2] == period.shifted(unit, 0)[:2] for other in context.mentions[-4:])
    traits = (
        f"near:{is_near}:{mention.role}",
        f"basis:{mention.basis}:{mention.period.unit == unit}",
        f"distance:{unit}:{distance}",
        f"step:{unit}:{step}",
        f"away:{unit}:{away}:{is_recent}",
        f"rank:{min(rank, 3)}:{nearest is None}",
        f"support:{support}",
        f"chars:{((site.start - mention.end) // 8).bit_length()}",
        f"kind:{unit}:{site.kind}:{site.opens_clause}",
        f"tense:{site.tense}:{continued.start > now.start}:{nearest and nearest.start > now.start}",
    )
    expected = _continuing_odds(unit, site, context, mention, is_near=is_near, is_recent=is_recent)
    return site.ask("continues", expected, *traits) > 0


def _follows_day_of_named_week(site: Site) -> bool:
    """As after "last Saturday"."""
    point = site.previous.reading if site.previous else None
    return isinstance(point, Point) and point.origin is Origin.NOW and point.steps[0].parent == "week"


def _continuing_odds(
    unit: str, site: Site, context: Context, mention: Mention, *, is_near: bool, is_recent: bool
) -> float:
    now, period = context.now.period, mention.period
    if mention.role == "background" and not is_near and mention is not context.mentions[0]:
        return -VERY_LIKELY
    if not context.is_dated:
        return SURE if is_near else VERY_LIKELY if unit != "week" else prior(period.unit == "week")
    if unit == "day":
        return prior(not (period.end <= now.start and site.kind != "report" and site.tense > 0))
    if unit == "week":
        if is_near and _follows_day_of_named_week(site) and site.tense <= 0 and not site.is_near("question"):
            return SURE
        is_under_heading = period.unit == "week" and mention is context.mentions[-1] and site.start - mention.end < 40
        return prior(
            is_under_heading
            or (is_near and (period.unit == "week" or period.start > now.end or site.follows("moved-before")))
        )
    if mention.is_deictic or period.unknown or (site.sure_tense > 0 and not is_near):
        return -LIKELY
    if unit == "year" and not is_recent and all(now.year - other.period.year > 1 for other in context.mentions):
        return VERY_LIKELY  # nothing that it tells of is recent
    if is_near:
        return prior(site.tense <= 0 or period.is_within("month") or period.year == now.year)
    return prior(not is_recent and (mention.role == "opens" or period.is_within("month")))
