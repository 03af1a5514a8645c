"""Rules for an open point, such as May or Friday, whose neighbour or place in the text gives its parent."""

from timex.algebra.choosing import Choice
from timex.algebra.expression import Point
from timex.algebra.moments import DAY, MONTHS, SECONDS
from timex.algebra.period import UNKNOWN, Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import DayOfMonth, InYear, Weekday
from timex.context import dating
from timex.context.site import Site
from timex.context.state import Context
from timex.lexicon.tables import pattern

NOTHING = Anchor("unknown", UNKNOWN)

_AUTUMN = InYear("season", 3)
RECENT = {"year": 10 * DAY, "month": 3 * DAY, "week": 0}


def shape_of(point: Point) -> str:
    """What sort of point it is, as a trait for questions."""
    first, last = point.steps[0], point.steps[-1]
    detail = first.unit if isinstance(first, InYear) else first.days if isinstance(first, Weekday) else first.parent
    return f"{type(first).__name__}:{detail}:{type(last).__name__}"


def parent_length(unit: str) -> int:
    return SECONDS.get(unit) or MONTHS.get(unit, 1) * 61 * DAY // 2


def gap(one: Period, other: Period) -> int:
    return max(one.start - other.end, other.start - one.end, 0)


def continuing(source: str, period: Period, site: Site, choice: Choice = "continue") -> Anchor:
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
    return context.speaking if is_near else context.speaking.choosing("past")


def next_entry(site: Site, context: Context) -> Anchor | None:
    """A heading with no year is of the year of the heading before it."""
    is_entry = context.speaking.source == "document" and site.unit == "year" and dating.is_stamp(site)
    return context.speaking.choosing("continue") if is_entry else None


def end_of_range(site: Site, _context: Context) -> Anchor | None:
    """The end of a range is the first such time after its start."""
    start = _neighbour(site) if site.link == "range" else None
    return continuing("range", start, site, "follow") if start else None


def named_by_gloss(site: Site, _context: Context) -> Anchor | None:
    """The brackets after it give its year."""
    gloss = site.next.expression if site.next and site.next.link == "gloss" else None
    if isinstance(gloss, Point) and gloss.origin == "absolute":
        period = site.passage.meaning_of(gloss, NOTHING).period
        if period and period.is_within(site.unit.removeprefix("lunar")):
            return Anchor("mention", period._replace(lunar=False))
    return None


def term_of_school_year(site: Site, _context: Context) -> Anchor | None:
    """The autumn of the school year 2015-2016 is in 2015."""
    year = site.previous if site.link and site.point.steps[0] == _AUTUMN else None
    first = year.previous if year and year.link == "range" and pattern("school-year").search(year.written) else None
    return Anchor("mention", first.meaning.period, "continue") if first and first.meaning.period else None


def next_in_list(site: Site, context: Context) -> Anchor | None:
    """An item of a list, or a gloss, goes on from the time just before it."""
    period = _neighbour(site) if site.link else None
    if not period or (context.is_dated and not period.is_within(site.unit.removeprefix("lunar"))):
        return None
    if period.is_dateless:
        return Anchor("unknown", period, "continue")
    return continuing("mention", period, site, "nearest" if site.link == "gloss" else "continue")


def present_hour(site: Site, context: Context) -> Anchor | None:
    """It says what time it is now."""
    return context.speaking if site.follows("present-before") else None


def just_reported(site: Site, context: Context) -> Anchor | None:
    """In a report, a month and day of the last few days are those days, whatever years it has named."""
    steps = site.point.steps
    if not context.is_dated or len(steps) < 2 or not isinstance(steps[1], DayOfMonth) or site.kind != "report":
        return None
    nearest, now = site.passage.meaning_of(site.point, context.speaking).period, context.now.period
    if not nearest or not now.start - RECENT["month"] <= nearest.start < now.end:
        return None
    mention = context.latest(site.start, "month")
    is_in_story = mention and mention.period.year < nearest.year and site.shares_sentence_with(mention.end)
    return None if is_in_story else context.speaking
