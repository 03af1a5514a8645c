"""The rules that say which half of the day an hour is in."""

from timex.algebra.moments import HOUR, MINUTE, midnight
from timex.algebra.period import Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock, DayOfMonth
from timex.context.readings import prior
from timex.context.site import LIKELY, SURE, VERY_LIKELY, Site
from timex.context.state import Context
from timex.lexicon.tables import pattern

_CLOCK_REACH = 60
_AFTERNOON_ODDS = {6: -0.5, 7: -0.5, 8: -1.0, 9: -LIKELY, 10: -2.0, 11: -2.0, 12: -SURE}
"""By the hour. The small hours are very likely in the afternoon."""


def _clock(site: Site) -> Clock:
    clock = site.point.steps[-1]
    assert isinstance(clock, Clock)
    return clock


def _halves(site: Site, anchor: Anchor) -> list[tuple[Period, Anchor]]:
    """The hour in each half of the day, earliest first."""
    anchors = anchor.in_half(afternoon=False), anchor.in_half(afternoon=True)
    found = [(site.passage.meaning_of(site.point, each).period, each) for each in anchors]
    return sorted(((period, each) for period, each in found if period), key=lambda pair: pair[0].start)


def _follows_spoken_time(site: Site) -> bool:
    """Whether the time before it was told the everyday way, with a part of the day or an hour up to twelve."""
    previous = site.previous
    period = previous.meaning.period if previous else None
    if not previous or not period or not period.is_within("part"):
        return False
    was_guessed = previous.anchor.afternoon is not None
    return period.unit == "part" or was_guessed or not pattern("ends-on-24-hour-clock").search(previous.written)


def twenty_four_hour_clock(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """A formal hour, one in a named zone, or one among hours past twelve, is on the 24-hour clock."""
    if _clock(site).dial == "formal":
        return None if anchor.source in ("range", "mention") and _follows_spoken_time(site) else anchor
    around = max(0, site.start - _CLOCK_REACH), site.end + _CLOCK_REACH
    if ":" in site.written and pattern("on-24-hour-clock").search(site.text, *around):
        return anchor
    return anchor if site.point.zone else None


def first_after_start(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """An hour that ends a range, or goes on from another, is the first such hour after it."""
    base = anchor.base
    if anchor.choice not in ("follow", "continue") or not base.is_within("part") or site.point.steps[1:]:
        return None
    if not site.link and (site.is_near("morning") or site.is_near("evening")):
        return None
    reach = base.end if base.unit == "part" and not site.link else base.start + 12 * HOUR
    earliest = base.start - 2 * HOUR if base.unit == "part" or not site.link else base.start
    return next((each for period, each in _halves(site, anchor) if earliest <= period.start <= reach), None)


def activity(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """What is done then tells the half of the day, as breakfast and supper do."""
    is_morning, is_evening = site.is_near("morning"), site.is_near("evening")
    return anchor.in_half(afternoon=is_evening) if is_morning != is_evening and _clock(site).hour < 12 else None


def likelier_half(site: Site, context: Context, anchor: Anchor) -> Anchor:
    """Nobody means four in the morning by "at four", and a morning hour that has gone means the evening."""
    clock, stage = _clock(site), _stage_of_today(site, context, anchor)
    has_date = any(isinstance(step, DayOfMonth) for step in site.point.steps)
    if stage != "other-day":
        looks_back = context.prefer == "past" or (context.prefer == "nearest" and site.tense < 0)
        expected = {"ahead": -VERY_LIKELY, "between": 2 * prior(not looks_back), "gone": prior(looks_back)}[stage]
    elif has_date and clock.minute is not None and (":" in site.written or site.kind == "report"):
        expected = -VERY_LIKELY  # a record that gives the date and the minute keeps a 24-hour clock
    else:
        expected = _AFTERNOON_ODDS.get(clock.hour, VERY_LIKELY)
    if not site.stands_alone:
        expected = site.ask("afternoon", expected, f"hour:{clock.hour}", stage, f"{site.kind}:{has_date}")
    return anchor.in_half(afternoon=expected > 0)


def _stage_of_today(site: Site, context: Context, anchor: Anchor) -> str:
    """Whether both of today's such hours are "ahead", both are "gone", or the speaker is "between" them."""
    clock, now = _clock(site), context.now.period
    day = site.passage.meaning_of(site.point, anchor).period if site.point.steps[1:] else anchor.base
    is_today = day and not day.unknown and now.is_within("hour") and midnight(day.start) == midnight(now.start)
    if not is_today or clock.hour not in range(6, 12):
        return "other-day"
    morning = midnight(now.start) + clock.hour * HOUR + (clock.minute or 0) * MINUTE
    if now.start < morning + (6 * HOUR if site.follows("present-before") else MINUTE):
        return "ahead"
    return "between" if now.start < morning + 12 * HOUR else "gone"


RULES = [twenty_four_hour_clock, first_after_start, activity, likelier_half]
