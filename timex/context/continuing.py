"""The rule that lets an open point go on from the narrative's time."""

from collections.abc import Iterator

from timex.algebra.choosing import Choice
from timex.algebra.expression import Point
from timex.algebra.moments import DAY, HOUR, weekday_of
from timex.algebra.period import YEAR, Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import DayPart
from timex.context.open_points import RECENT, continuing, gap, parent_length
from timex.context.readings import prior
from timex.context.site import LIKELY, SURE, VERY_LIKELY, Site
from timex.context.state import MEMORY, Context, Mention
from timex.lexicon.tables import pattern

_FRIDAY = 5
_MENTIONS_TRIED = 3


def narrative_time(site: Site, context: Context) -> Anchor | None:
    """It goes on from a time that the text is telling of."""
    point = site.point
    unit = site.unit.removeprefix("lunar")
    if unit == "century":
        last = context.latest(site.start)
        return (
            continuing("mention", last.period, site) if last and (last.period.era or last.period.year < 1900) else None
        )
    nearest = site.passage.meaning_of(point, context.speaking).period if context.mentions and context.is_dated else None
    tried: list[Period | None] = []
    for rank, mention in enumerate(_told_of(unit, site, context)):
        # January to October, after October, has not turned over into the next year.
        base = mention.period.shifted("year", 0) if unit == "year" and site.opens_range else mention.period
        anchor = continuing("mention", base, site, _way_on(unit, site, context, mention))
        continued = site.passage.meaning_of(point, anchor).period
        if continued in tried:
            continue
        if not continued or (continued.unknown & YEAR and not context.is_dated):
            return anchor if not tried else None
        if continued.is_dateless:
            if unit == "day" and not tried and site.shares_sentence_with(mention.end):
                return anchor._replace(source="unknown")
            continue
        if nearest and nearest[:2] == continued[:2]:
            is_loose = mention.is_deictic and unit != "day" and not _follows_day_of_named_week(site)
            is_open = is_loose or (unit == "year" and site.sure_tense)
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
        if site.start - mention.end >= MEMORY or (mention.basis == "stamp" and mention.period.unit != unit):
            return
        if mention.period.is_within(unit) or (unit == "month" and not context.is_dated):
            yield mention


def _way_on(unit: str, site: Site, context: Context, mention: Mention) -> Choice:
    """The morning follows a night that is past, and a return follows a departure. A deadline may come earlier."""
    day, first = mention.period, site.point.steps[0]
    if isinstance(first, DayPart) and first.code == "MO" and day.is_within("part") and day.start % DAY >= 18 * HOUR:
        return "follow" if day.start < context.now.period.start or not context.is_dated else "continue"
    if unit != "week" or not day.is_within("day") or not site.shares_sentence_with(mention.end):
        return "continue"
    if site.follows("moved-before") or pattern("deadline-after").match(site.text, site.end):
        return "continue"
    is_plan = context.is_dated and day.start > context.now.period.start
    return "follow" if is_plan or weekday_of(day.start) >= _FRIDAY else "continue"


def _continues(
    unit: str, site: Site, context: Context, mention: Mention, continued: Period, nearest: Period | None, rank: int
) -> bool:
    now, period, size = context.now.period, mention.period, parent_length(unit)
    is_near = site.shares_sentence_with(mention.end)
    is_recent = nearest is not None and gap(nearest, now) <= RECENT.get(unit, 0)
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
    return isinstance(point, Point) and point.origin == "now" and point.steps[0].parent == "week"


def _continuing_odds(
    unit: str, site: Site, context: Context, mention: Mention, *, is_near: bool, is_recent: bool
) -> float:
    now, period = context.now.period, mention.period
    if mention.role == "birth" and not period.is_within("day"):
        return -SURE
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
