"""The rules that say whether an open point, counted from the time of speaking, is past or future."""

from math import log

from timex.algebra.choosing import Choice
from timex.algebra.expression import Ambiguous, Point
from timex.algebra.moments import DAY, weekday_of
from timex.algebra.period import Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Weekday
from timex.context.open_points import gap, parent_length, shape_of
from timex.context.site import SURE, Site
from timex.context.state import Context

_LEANS = {"message": 0.6, "personal": 0.0, "report": -0.4, "review": -1.5}
"""The log-odds of the future, by the kind of text."""
_CHOICES: dict[int, Choice] = {1: "future", -1: "past"}
_STALE_BY = 21 * DAY


def _nearest(site: Site, anchor: Anchor) -> Period:
    return site.passage.meaning_of(site.point, anchor).period or anchor.base


def at_hand(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """It is the very day, month or season of speaking."""
    nearest, now = _nearest(site, anchor), anchor.base
    are_clock_times = now.is_within("hour") and nearest.is_within("hour")
    return anchor if nearest.start < now.end and now.start < nearest.end and not are_clock_times else None


def before_end_of_range(site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """The start of a range comes before an end that is fixed, as in "Friday to today"."""
    end = site.next.expression if site.next and site.opens_range else None
    if not isinstance(end, Point) or end.origin not in ("now", "absolute"):
        return None
    period = site.passage.meaning_of(end, context.speaking).period
    if period and (end.origin == "absolute" or _nearest(site, anchor).start >= period.end):
        return anchor._replace(source="range", base=period, choice="past")
    return anchor if period else None


def on_its_weekday(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """The weekday in brackets behind it fits only one of the two nearest dates."""
    gloss = site.next.expression if site.next and site.next.link == "gloss" else None
    if not isinstance(gloss, Point) or not isinstance(weekday := gloss.steps[0], Weekday):
        return None
    both = (anchor.choosing(choice) for choice in ("nearest", "past", "future"))
    return next((each for each in both if weekday_of(_nearest(site, each).start) == weekday.number), None)


def sure_tense(site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """Words such as "will" and "already" leave no doubt."""
    if not (tense := site.sure_tense):
        return None
    # A report that says "will open on 14 May" on the 15th has a stale word, not next year's date.
    is_stale = site.unit == "year" and gap(_nearest(site, anchor), anchor.base) < _STALE_BY
    return anchor if is_stale and site.kind != "message" else anchor.choosing(_CHOICES[tense])


def preferred(_site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """The caller says which way the text looks."""
    return None if context.prefer == "nearest" else anchor.choosing(context.prefer)


def range_just_over(site: Site, _context: Context, anchor: Anchor) -> Anchor | None:
    """A range is as near as its nearer end: January to August, said in October, is this year's."""
    end = site.next.expression if site.next and site.opens_range else None
    end = end.usual if isinstance(end, Ambiguous) else end
    nearest, now = _nearest(site, anchor), anchor.base
    is_date_ahead = nearest.start >= now.end and site.unit in ("year", "month")
    if not isinstance(end, Point) or not is_date_ahead or site.tense > 0:
        return None
    past = anchor.choosing("past")
    over = site.passage.meaning_of(end, Anchor("range", _nearest(site, past), "follow")).period
    return past if over and now.start - over.end < gap(nearest, now) else None


def likelier_tense(site: Site, context: Context, anchor: Anchor) -> Anchor:
    """The nearer time, unless the words around it point the other way."""
    if site.stands_alone:
        return anchor
    nearest, unit = _nearest(site, anchor), site.unit
    side = 1 if nearest.start >= anchor.base.end else -1
    # The share of the parent that lies between now and the nearer candidate gives the odds for that side.
    share = min(max(gap(nearest, anchor.base) / parent_length(unit), 0.01), 0.45)
    is_brief = unit in ("day", "week")
    nearness = side * (min(log(1 / share - 1), 2) / 2 if is_brief else log(1 / share - 1))
    if abs(nearness) > SURE + 1:
        return anchor
    tense = site.tense or (site.kind == "message" and site.is_near("plan-after"))
    expected = nearness + tense * (2.0 if is_brief else 1.1) + _LEANS[site.kind]
    traits = f"{unit}:{side}:{int(share * 10)}", f"{unit}:{site.kind}", shape_of(site.point), f"tense:{int(tense)}"
    odds = site.ask("future", expected, *traits)
    return anchor if odds * side > 0 else anchor.choosing(_CHOICES[-side])


RULES = [at_hand, before_end_of_range, on_its_weekday, sure_tense, preferred, range_just_over, likelier_tense]
