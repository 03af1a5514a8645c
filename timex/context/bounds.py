"""Gives results their `range`: between two ends, or from a word such as "since", "before" or "within"."""

from datetime import datetime, tzinfo

from timex.algebra import holidays
from timex.algebra.expression import Duration, Point
from timex.algebra.formatting import timex_value
from timex.algebra.moments import from_ordinal, to_datetime, to_ordinal
from timex.algebra.named import Festival, Occurrence, SolarTerm
from timex.algebra.period import Interval
from timex.algebra.resolve import window
from timex.context.site import Site
from timex.context.state import Context
from timex.lexicon.cues import bounding_words
from timex.lexicon.tables import pattern
from timex.result import Timex

Sides = tuple[datetime | None, datetime | None]
BoundingWord = tuple[str, int, int]
"""The side that a word beside an expression gives it, and how many characters it takes before and after."""

_AHEAD, _BEHIND = bounding_words("ahead"), bounding_words("behind")
_FEASTS = (Festival, SolarTerm, Occurrence)


def placed(interval: Interval, zone: tzinfo | None) -> Interval:
    return interval[0].replace(tzinfo=zone), interval[1].replace(tzinfo=zone)


def bounding_word(site: Site) -> BoundingWord | None:
    text, start, end = site.text, site.start, site.end
    for word, side in _BEHIND.get(text[end : end + 1], ()):
        if text.startswith(word, end):
            if side != "none":
                return side, 0, len(word)
            break
    for word, side in _AHEAD.get(text[start - 1 : start], ()):
        if text.endswith(word, 0, start):
            return side, len(word), 0
    return None


def closing_moment(site: Site, interval: Interval) -> datetime:
    """A range to 2015 includes that year, but one to five o'clock ends at five."""
    period = site.meaning.period
    return interval[0] if period and period.is_within("hour") else interval[1]


def between(first: Timex, last: Timex, last_site: Site) -> Interval | None:
    """Nothing, if it would run backwards. The last result then says so."""
    if first.interval is None or last.interval is None:
        return None
    start, end = first.interval[0], closing_moment(last_site, last.interval)
    if (start.tzinfo is None) != (end.tzinfo is None):  # a zone named once holds for both ends
        start, end = placed((start, end), start.tzinfo or end.tzinfo)
    if end < start or (end == start and end == last.interval[1]):
        last.reason = f"it falls before {first.text}, so the two make no range"
        return None
    return start, end


def of_point(side: str, site: Site, interval: Interval, context: Context, region: str) -> Sides | None:
    start, end = interval[0], closing_moment(site, interval)
    match side:
        case "since":
            today = context.now.period.interval
            so_far = today[1].replace(tzinfo=start.tzinfo) if today else None
            return start, so_far if so_far and so_far > start else None
        case "from":
            return start, None
        case "within":
            return interval
        case "before":
            return None, end if site.meaning.mod == "END" or _is_deadline(site, context) else start
        case "after":
            return end, None
        case "until":
            return None, end
    return _days_off(site, region, start.tzinfo)


def _is_deadline(site: Site, context: Context) -> bool:
    """To hand it in before the 20th includes that day. To be born before it, or before a festival, does not."""
    point, period = site.reading, site.meaning.period
    if not isinstance(point, Point) or not period or period.unit != "day" or isinstance(point.steps[-1], _FEASTS):
        return False
    if pattern("cut-off").match(site.text, site.end):
        return False
    return site.is_near("deadline") or (context.is_dated and period.end > context.now.period.start)


def _days_off(site: Site, region: str, zone: tzinfo | None) -> Interval | None:
    period = site.meaning.period
    days = holidays.days_off(to_ordinal(period.start), region) if period and period.unit == "day" else None
    return placed((to_datetime(from_ordinal(days[0])), to_datetime(from_ordinal(days[1]))), zone) if days else None


def of_length(side: str, site: Site, duration: Duration, result: Timex, context: Context) -> Interval | None:
    """Within three days runs from the time of speaking, a date just named or an event. It also sets the anchor."""
    mention = context.latest(site.start)
    source, base = context.speaking[:2]
    if mention and pattern("start-joint").fullmatch(site.since(mention.end)):
        source, base = "mention", mention.period
    elif side == "within" and (site.comes_after("event-clause") or site.follows("event")):
        result.anchor = "event"
        return None
    result.anchor = source
    looks_back = side == "since" or (source != "mention" and _looks_back(site, context))
    period = window(duration._replace(window=-1 if looks_back else 1), base)
    if not period or not (interval := (period if looks_back else period._replace(start=base.start)).interval):
        return None
    result.anchor_value, result.anchor_direction = timex_value(base), "ENDING" if looks_back else "STARTING"
    return placed(interval, context.now.zone)


def _looks_back(site: Site, context: Context) -> bool:
    if tense := site.sure_tense:
        return tense < 0
    if context.prefer != "nearest":
        return context.prefer == "past"
    return site.tense < 0 or pattern("has-happened").match(site.text, site.end) is not None
