"""Reads a document's own date: from a stamp, a dateline, a dated heading, a gloss, a signature or the file's name."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from timex.algebra.expression import Point
from timex.algebra.moments import DAY
from timex.algebra.now import Now
from timex.algebra.period import DAY_OF_MONTH, MONTH, Period
from timex.algebra.resolve import NO_ANCHOR
from timex.algebra.steps import DayOfMonth, Shift
from timex.context.site import Site
from timex.context.state import Context
from timex.folding import fold
from timex.lexicon.cues import CUES
from timex.lexicon.tables import pattern
from timex.paths import name_of

_HEAD = 200
"""A stamp this near the top dates the title above it too."""
_LONGEST_MARGIN = 80


def date_in_name(name: str) -> date | None:
    if match := pattern("date-in-name").search(fold(name_of(name))):
        with suppress(ValueError):
            return date(*map(int, filter(None, match.groups())))
    return None


def dated(context: Context, period: Period) -> Context:
    """The context of text written at that time. The caller's time stays if it lies inside, since it says more."""
    given = context.given
    if not given.period.unknown and period.start <= given.period.start < period.end and period.unit != "second":
        return context.spoken_at(given, "document")
    plain = period._replace(lunar=False, era=0) if period.lunar or period.era else period
    return context.spoken_at(Now(plain, given.zone), "document")


def _is_date(site: Site) -> bool:
    point = site.expression
    if not isinstance(point, Point) or point.origin not in ("absolute", "open") or site.link == "range":
        return False
    return not site.opens_range and not point.mod and any(isinstance(step, DayOfMonth) for step in point.steps[1:])


def is_dateline(site: Site) -> bool:
    return site.precedes("dateline-after") and not site.precedes("not-dateline-after")


def _margins(site: Site) -> tuple[str, str]:
    """The rest of its line on each side, as far as a stamp's could reach."""
    before = site.text[max(0, site.start - _LONGEST_MARGIN) : site.start].rpartition("\n")[2]
    return before, site.text[site.end : site.end + _LONGEST_MARGIN].partition("\n")[0]


def is_stamp(site: Site) -> bool:
    """Whether the text from here on was written at this date."""
    if is_dateline(site) or site.follows("today-before"):
        return True
    text = site.text
    if (text[site.start - 1 : site.start].isalpha() and text[site.end : site.end + 1].isalpha()) or not _is_date(site):
        return False
    before, after = _margins(site)
    label = before.rstrip(": \"'")
    if label.endswith(CUES["stamp-before"]):
        return ":" in before[len(label) :] or not (after[:1].isalpha() or pattern("clause-end").match(after))
    if site.passage.is_one_line:
        return False
    if label.strip("-* ") in CUES["opening-stamp-before"]:
        return site.start < _HEAD
    return _is_heading(site, before, after)


def _is_heading(site: Site, before: str, after: str) -> bool:
    """A date alone on its line, behind a title in brackets, beside a sender's name, or opening an entry."""
    opens_line, ends_line = _fits("margin-before", before), _fits("margin-after", after)
    is_in_title = site.start == len(before) and after == ")" and _fits("title-before", before)
    if is_in_title or (opens_line and ends_line):
        return True
    if ":" in site.written:
        return _fits("sender-after", after) if opens_line else ends_line and _fits("sender-before", before)
    return opens_line and _fits("entry-after", after)


def _fits(name: str, text: str) -> bool:
    return pattern(name).fullmatch(text) is not None


def after_stamp(site: Site, period: Period, context: Context) -> Context:
    is_day = period.is_within("day") and not period.unknown & (MONTH | DAY_OF_MONTH)
    return _dated_unless_later(context, period) if is_day and is_stamp(site) else context


def at_top(sites: Sequence[Site], context: Context) -> Context:
    """The date of a whole text: that of a stamp near its top, or else of a signature at its foot."""
    for site in sites:
        if site.start >= _HEAD:
            break
        if (period := _whole_date(site)) and is_stamp(site) and not _follows_prose(site):
            return _dated_unless_later(context, period)
    last = sites[-1]
    if (period := _whole_date(last)) and _is_signature(last) and not any(map(is_stamp, sites[:-1])):
        return _dated_unless_later(context, period)
    return context


def _dated_unless_later(context: Context, period: Period) -> Context:
    """A date later than the caller's is a plan, not the time of writing."""
    given = context.given.period
    return dated(context, period) if given.unknown or period.start <= given.end + DAY else context


def _whole_date(site: Site) -> Period | None:
    point = site.expression
    if isinstance(point, Point) and point.origin == "absolute" and _is_date(site):
        return site.passage.meaning_of(point, NO_ANCHOR).period
    return None


def _follows_prose(site: Site) -> bool:
    return pattern("full-stop").search(site.text, 0, site.start) is not None


def _is_signature(site: Site) -> bool:
    before, after = _margins(site)
    is_signed = any(_fits(name, before) for name in ("margin-before", "sender-before", "place-before"))
    is_at_foot = len(site.text) - site.end < _LONGEST_MARGIN and _fits("signature-after", site.text[site.end :])
    return is_signed and is_at_foot and not after.strip(" )") and _follows_prose(site)


def by_gloss(site: Site, context: Context) -> Context:
    """Today (30 April), or this year (2019), says when the text was written."""
    point, gloss = site.expression, site.next.expression if site.next else None
    if not isinstance(point, Point) or point.origin != "now" or not isinstance(gloss, Point):
        return context
    step, *finer = point.steps
    is_date = gloss.origin in ("absolute", "open") and gloss.steps[0].parent not in ("week", "day")
    if not is_date or not isinstance(step, Shift) or step.parent not in (("day",) if finer else ("day", "year")):
        return context
    period = site.passage.meaning_of(gloss, context.speaking).period
    if not period or not period.is_within(step.parent) or period.unknown & MONTH:
        return context
    written, now = period.shifted(step.parent, -step.by), context.now.period
    return context if not now.unknown and written.start <= now.start < written.end else dated(context, written)
