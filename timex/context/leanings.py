"""Rules that refine an anchor: which half of the day an hour is in, and whether an open point is past or future."""

import re
from collections.abc import Callable
from math import log

from timex.algebra.choosing import Choice
from timex.algebra.expression import Ambiguous, Origin, Point
from timex.algebra.moments import DAY, HOUR, midnight, weekday_of
from timex.algebra.period import DATE, YEAR, Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock, DayOfMonth, Weekday
from timex.context.anchors import time_of_speaking
from timex.context.open_points import NOTHING, gap, parent_length, shape_of
from timex.context.readings import prior
from timex.context.site import LIKELY, SURE, VERY_LIKELY, Site
from timex.context.state import Context

Leaning = Callable[[Site, Context, Anchor], Anchor | None]

_LATE_HOUR = re.compile(r"(?<![0-9:])(?:1[3-9]|2[0-3]|0[0-9]):[0-5][0-9]")
_CLOCK_REACH = 60
_LEANS = {"message": 0.6, "personal": 0.0, "report": -0.4, "review": -1.5}
_DATING_QUESTIONS = ("future", "generic", "continues", "story", "event")
_CLOSE = 0.85
"""In log-odds: a chance of 70%."""
_CHOICES = {1: Choice.FUTURE, -1: Choice.PAST}


def _clock(site: Site) -> Clock:
    clock = site.point.steps[-1]
    assert isinstance(clock, Clock)
    return clock


def _halves(site: Site, anchor: Anchor) -> list[tuple[Period, Anchor]]:
    """The hour in each half of the day, earliest first."""
    anchors = anchor._replace(afternoon=False), anchor._replace(afternoon=True)
    found = [(site.passage.meaning_of(site.point, each).period, each) for each in anchors]
    return sorted(((period, each) for period, each in found if period), key=lambda pair: pair[0].start)


def _follows_spoken_time(site: Site) -> bool:
    """Whether the time before it was told the everyday way, with a part of the day or an hour up to twelve."""
    previous = site.previous
    period = previous.meaning.period if previous else None
    if not previous or not period or not period.is_within("part"):
        return False
    return (
        period.unit == "part"
        or not re.search(r"(?<![0-9:])(?:1[3-9]|2[0-4]|0[0-9])[^0-9]*(?:[0-9]{1,2}[^0-9]*)?$", previous.written)
        or previous.anchor.afternoon is not None
    )


def twenty_four_hour_clock(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """A formal hour, one in a named zone, or one among hours past twelve, is on the 24-hour clock."""
    if _clock(site).dial == "formal":
        return None if anchor.source in ("range", "mention") and _follows_spoken_time(site) else anchor
    is_digital = ":" in site.written
    if is_digital and _LATE_HOUR.search(site.text, max(0, site.start - _CLOCK_REACH), site.end + _CLOCK_REACH):
        return anchor
    return anchor if site.point.zone else None


def first_after_start(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """An hour that ends a range, or goes on from another, is the first such hour after it."""
    base = anchor.base
    if anchor.choice not in (Choice.FOLLOW, Choice.CONTINUE) or not base.is_within("part") or site.point.steps[1:]:
        return None
    if not site.link and (site.is_near("morning") or site.is_near("evening")):
        return None
    reach = base.end if base.unit == "part" and not site.link else base.start + 12 * HOUR
    earliest = base.start - 2 * HOUR if base.unit == "part" or not site.link else base.start
    return next((each for period, each in _halves(site, anchor) if earliest <= period.start <= reach), None)


def activity(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """What is done then tells the half of the day, as breakfast and supper do."""
    is_morning, is_evening = site.is_near("morning"), site.is_near("evening")
    return anchor._replace(afternoon=is_evening) if is_morning != is_evening and _clock(site).hour < 12 else None


def likelier_half(site: Site, context: Context, anchor: Anchor) -> Anchor:
    """Nobody means four in the morning by "at four", and a morning hour that has gone means the evening."""
    point, now, hour = site.point, context.now.period, _clock(site).hour
    expected = {6: -0.5, 7: -0.5, 8: -1.0, 9: -LIKELY, 10: -2.0, 11: -2.0, 12: -SURE}.get(hour, VERY_LIKELY)
    is_dated = any(isinstance(step, DayOfMonth) for step in point.steps)
    if is_dated and _clock(site).minute is not None and (":" in site.written or site.kind == "report"):
        expected = -VERY_LIKELY  # a record that gives the date and the minute keeps a 24-hour clock
    day = (
        anchor.base
        if point.steps[0].parent == "day" and len(point.steps) == 1
        else site.passage.meaning_of(point, anchor).period
    )
    state = "other-day"
    if (
        day
        and not day.unknown
        and now.is_within("hour")
        and midnight(day.start) == midnight(now.start)
        and 5 < hour < 12
    ):
        morning = midnight(now.start) + hour * HOUR + (_clock(site).minute or 0) * 60
        state = (
            "ahead"
            if now.start < morning + (6 * HOUR if site.follows("present-before") else 60)
            else "between"
            if now.start < morning + 12 * HOUR
            else "gone"
        )
        looks_back = context.prefer is Choice.PAST or (context.prefer is Choice.NEAREST and site.tense < 0)
        expected = {"ahead": -VERY_LIKELY, "between": 2 * prior(not looks_back), "gone": prior(looks_back)}[state]
    if not site.stands_alone:
        expected = site.ask("afternoon", expected, f"hour:{hour}", state, f"{site.kind}:{is_dated}")
    return anchor._replace(afternoon=expected > 0)


HALF_OF_DAY: list[Leaning] = [twenty_four_hour_clock, first_after_start, activity, likelier_half]


def _nearest(site: Site, anchor: Anchor) -> Period:
    return site.passage.meaning_of(site.point, anchor).period or anchor.base


def at_hand(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """It is the very day, month or season of speaking."""
    nearest, now = _nearest(site, anchor), anchor.base
    is_now = (
        nearest.start < now.end
        and now.start < nearest.end
        and not (now.is_within("hour") and nearest.is_within("hour"))
    )
    return anchor if is_now else None


def before_end_of_range(site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """The start of a range comes before an end that is fixed, as in "Friday to today"."""
    end = site.next.expression if site.next and site.next.link == "range" else None
    if not isinstance(end, Point) or end.origin not in (Origin.NOW, Origin.ABSOLUTE):
        return None
    period = site.passage.meaning_of(end, context.speaking).period
    if period and (end.origin is Origin.ABSOLUTE or _nearest(site, anchor).start >= period.end):
        return anchor._replace(source="range", base=period, choice=Choice.PAST)
    return anchor if period else None


def on_its_weekday(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """The weekday in brackets behind it fits only one of the two nearest dates."""
    gloss = site.next.expression if site.next and site.next.link == "gloss" else None
    if not isinstance(gloss, Point) or not isinstance(weekday := gloss.steps[0], Weekday):
        return None
    both = (anchor._replace(choice=choice) for choice in (Choice.NEAREST, Choice.PAST, Choice.FUTURE))
    return next((each for each in both if weekday_of(_nearest(site, each).start) == weekday.number), None)


def sure_tense(site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """Words such as "will" and "already" leave no doubt."""
    if not (tense := site.sure_tense):
        return None
    is_days_off = site.point.steps[0].parent == "year" and gap(_nearest(site, anchor), anchor.base) < 21 * DAY
    return anchor if is_days_off and site.kind != "message" else anchor._replace(choice=_CHOICES[tense])


def preferred(_site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """The caller says which way the text looks."""
    return None if context.prefer is Choice.NEAREST else anchor._replace(choice=context.prefer)


def range_just_over(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """A range is as near as its nearer end: January to August, said in October, is this year's."""
    end = site.next.expression if site.next and site.opens_range else None
    end = end.usual if isinstance(end, Ambiguous) else end
    nearest, now = _nearest(site, anchor), anchor.base
    if (
        not isinstance(end, Point)
        or nearest.start < now.end
        or site.point.steps[0].parent not in ("year", "month")
        or site.tense > 0
    ):
        return None
    past = anchor._replace(choice=Choice.PAST)
    over = site.passage.meaning_of(end, Anchor("range", _nearest(site, past), Choice.FOLLOW)).period
    return past if over and now.start - over.end < gap(nearest, now) else None


def likelier_tense(site: Site, context: Context, anchor: Anchor) -> Anchor:
    """The nearer time, unless the words around it point the other way."""
    if site.stands_alone:
        return anchor
    nearest, unit = _nearest(site, anchor), site.point.steps[0].parent
    side = 1 if nearest.start >= anchor.base.end else -1
    share = min(max(gap(nearest, anchor.base) / parent_length(unit), 0.01), 0.45)
    is_brief = unit in ("day", "week")
    nearness = side * (min(log(1 / share - 1), 2) / 2 if is_brief else log(1 / share - 1))
    if abs(nearness) > SURE + 1:
        return anchor
    tense = site.tense or (site.kind == "message" and site.is_near("plan-after"))
    expected = nearness + tense * (2.0 if is_brief else 1.1) + _LEANS[site.kind]
    traits = f"{unit}:{side}:{int(share * 10)}", f"{unit}:{site.kind}", shape_of(site.point), f"tense:{int(tense)}"
    odds = site.ask("future", expected, *traits)
    return anchor if odds * side > 0 else anchor._replace(choice=_CHOICES[-side])


TENSE: list[Leaning] = [
    at_hand,
    before_end_of_range,
    on_its_weekday,
    sure_tense,
    preferred,
    range_just_over,
    likelier_tense,
]


def refined(site: Site, context: Context, anchor: Anchor) -> Anchor:
    point = site.point
    if point.dial:
        anchor = _first(HALF_OF_DAY, site, context, anchor)
    is_open = site.rules[0] is time_of_speaking and point.origin is Origin.OPEN and point.steps[0].parent != "century"
    if is_open and not anchor.base.unknown & DATE:
        anchor = _first(TENSE, site, context, anchor)
    return _first([too_close_to_call], site, context, anchor) if site.answers else anchor


def too_close_to_call(site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """Another date is about as likely, and in a document a wrong date is worse than none."""
    is_close = any(abs(odds) < _CLOSE for question, odds, *_ in site.answers if question in _DATING_QUESTIONS)
    is_guess = is_close and site.kind != "message" and not anchor.base.unknown & YEAR
    return NOTHING._replace(afternoon=anchor.afternoon) if is_guess else None


def _first(rules: list[Leaning], site: Site, context: Context, anchor: Anchor) -> Anchor:
    for rule in rules:
        if decided := rule(site, context, anchor):
            site.rules += (rule,)
            return decided
    return anchor
