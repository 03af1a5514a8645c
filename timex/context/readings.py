"""Settles, by the words around it, which of its readings an expression has."""

from timex.algebra.expression import Ambiguous, Duration, Point, Repeat, Settled, Vague
from timex.algebra.period import DAY_OF_MONTH
from timex.algebra.resolve import NO_ANCHOR, Anchor
from timex.algebra.steps import Clock, Shift, Steps, Weekday
from timex.context.site import LIKELY, SURE, Site
from timex.context.state import Context, Mention
from timex.lexicon.cues import CUES
from timex.lexicon.tables import pattern

_PRESENT, _FUTURE, _PAST = Vague("PRESENT_REF"), Vague("FUTURE_REF"), Vague("PAST_REF")
_LONG_AGO_YEARS = 5


def prior(holds: object, strength: float = LIKELY) -> float:
    return strength if holds else -strength


def settle(site: Site, context: Context) -> Settled:
    expression = site.expression
    if type(expression) is Point:
        if site.link == "gloss" and isinstance(expression.steps[0], Weekday) and _glosses_day(site):
            return expression._replace(origin="then", steps=(Shift("day", 0), *expression.steps[1:]))
        if expression.origin == "ordinal" and is_just_after(context.latest(site.start), site):
            first, *others = expression.steps  # the first day after a festival is not the festival
            return expression._replace(
                steps=(first._replace(by=first.by + 1) if isinstance(first, Shift) else first, *others)
            )
        return (site.written in CUES["figurative"] and _figurative(site, context)) or expression
    if type(expression) is Ambiguous:
        return _DOUBTS[expression.doubt](expression, site, context)
    if type(expression) is Duration:
        return expression._replace(window=1) if not expression.window and _runs_from_now(site) else expression
    if type(expression) is Repeat:
        return _in_likelier_half(expression, site)
    if type(expression) is Vague and expression.other == "FUTURE_REF":
        expected = LIKELY if site.tense > 0 else -SURE if site.kind == "report" else -LIKELY
        return _FUTURE if site.ask("future", expected, "vague", site.kind) > 0 else expression
    return expression


def _glosses_day(site: Site) -> bool:
    """A weekday in brackets names the date before it."""
    period = site.previous.meaning.period if site.previous else None
    return period is not None and period.is_within("day") and not period.unknown & DAY_OF_MONTH


def is_just_after(mention: Mention | None, site: Site) -> bool:
    """Whether the words between a mention and the expression say only "after"."""
    return mention is not None and bool(pattern("after-joint").fullmatch(site.since(mention.end)))


def _in_likelier_half(repeat: Repeat, site: Site) -> Repeat:
    """A set's hour is in the afternoon if it is a small one, or if what is done then says so."""
    if not repeat.choices:
        return repeat

    def moved(steps: Steps) -> Steps:
        clock = steps[-1]
        if not isinstance(clock, Clock) or clock.dial != "spoken" or clock.hour == 12 or site.is_near("morning"):
            return steps
        is_late = clock.hour <= 5 or site.is_near("evening")
        return (*steps[:-1], clock._replace(hour=clock.hour + 12)) if is_late else steps

    choices, covers = tuple(map(moved, repeat.choices)), tuple(map(moved, repeat.covers))
    return repeat if choices == repeat.choices else repeat._replace(choices=choices, covers=covers)


def _runs_from_now(site: Site) -> bool:
    """Five minutes remain, or: in ten minutes call me."""
    if site.follows("remaining-before"):
        return True
    return site.follows("wait-before") and site.clauses[0] in CUES["wait-before"] and site.tense > 0


def _length_or_point(both: Ambiguous, site: Site, context: Context) -> Settled:
    """The ends of a range, and the items of a list, are alike."""
    point, length = (both.usual, both.other) if isinstance(both.usual, Point) else (both.other, both.usual)
    assert isinstance(length, Duration)
    if (
        site.previous
        and (site.link == "range" or (site.link == "list" and _is_like(site.previous, site)))
        and isinstance(site.previous.reading, Point | Duration)
    ):
        return point if isinstance(site.previous.reading, Point) else length
    last = site
    while last.next and last.next.link != "gloss" and _is_like(last.next, last):
        last = last.next
    if last.next and last.next.link == "range" and isinstance(last.next.expression, Point | Duration):
        return point if isinstance(last.next.expression, Point) else length
    unit, amount = length.length.parts[0]
    if both.usual is length and site.passage.meaning_of(point, _in_latest_era(site, context)).reason:
        return length
    expected = _length_odds(unit, int(amount or 0), both.usual is length, site, last, context)
    if abs(expected) < SURE:
        size = f"{unit}:{site.written[0].isdigit()}:{min(int(amount or 0) // 5, 7)}"
        expected = site.ask("length", expected, size, f"{unit}:{site.kind}")
    return length if expected > 0 else point


def _in_latest_era(site: Site, context: Context) -> Anchor:
    mention = context.latest(site.start)
    return Anchor("mention", mention.period) if mention and mention.period.era else NO_ANCHOR


def _is_like(one: Site, other: Site) -> bool:
    return isinstance(one.expression, Ambiguous) and one.written[-1] == other.written[-1]


def _length_odds(unit: str, amount: int, is_usually: bool, site: Site, last: Site, context: Context) -> float:
    """Whether it is thirty days rather than the 30th, or 98 years rather than 1998."""
    if site.follows("length-before") and not site.follows("arrival-before"):
        return SURE
    if last.precedes("length-after") and (unit == "day" or (unit == "year" and amount != 2000)):
        return prior(unit == "year" or not last.precedes("not-length-after"), SURE)
    mention, is_arabic = context.latest(site.start), site.written[0].isdigit()
    if unit == "day" and not is_arabic and not (site.kind == "report" and context.is_dated):
        has_month = mention is not None and mention.period.is_within("month")
        return prior(not has_month and (amount <= 10 or not context.is_dated))
    if not is_usually:
        return -SURE if unit != "year" or amount > 1000 else -LIKELY
    if mention and mention.period.era and not is_arabic:  # annals go on in their era
        return prior(not site.opens_clause and not site.text.startswith("(", site.end), SURE)
    if amount >= 1000 and is_arabic and site.follows("point-before"):
        return -LIKELY
    if is_arabic and amount > 10 and amount % 10 and last.precedes("point-after"):
        return -LIKELY
    is_recent = context.is_dated and (context.now.period.year + 5 - amount) % 100 <= 20
    return LIKELY if is_recent else SURE


def _window_or_almost(both: Ambiguous, site: Site, _context: Context) -> Settled:
    """The last ten years, or almost ten."""
    window, almost = (both.other, both.usual) if both.usual.mod == "LESS_THAN" else (both.usual, both.other)  # type: ignore[union-attr]
    if site.precedes("window-after"):
        return window
    return almost if site.follows("almost-before") or site.precedes("almost-after") else both.usual


def _length_or_whole(both: Ambiguous, site: Site, context: Context) -> Settled:
    mention = context.latest(site.start)
    is_in_hand = len(site.text) <= 8 or site.is_near("question") or (mention and site.shares_sentence_with(mention.end))
    return both.other if is_in_hand else both.usual


def _opening_or_past(both: Ambiguous, site: Site, context: Context) -> Settled:
    """A report counts the year's first two months, and a person the past two."""
    is_personal = site.follows("person-before") or (
        site.kind != "report" and site.written[1] not in "0123456789" and site.tense < 0
    )
    return both.other if is_personal else both.usual


_DOUBTS = {
    "length": _length_or_point,
    "window": _window_or_almost,
    "whole": _length_or_whole,
    "opening": _opening_or_past,
}


def _figurative(site: Site, context: Context) -> Vague | None:
    """Today as "nowadays", tomorrow as "the future", and that year as "in those days"."""
    if site.written in CUES["future-times"]:
        return _FUTURE if site.follows("figurative-before") else None
    if site.written in CUES["those-days"]:
        mention = context.latest(site.start, "year")
        if not mention or mention.period.unknown or site.follows("recalling-before"):
            return _PAST
        return _PAST if site.ask("vague", -LIKELY, "then", site.kind) > 0 else None
    return _PRESENT if not site.next and _is_nowadays(site, context) else None


def _is_nowadays(site: Site, context: Context) -> bool:
    if _is_set_off(site):
        return True
    mention, is_cued = context.latest(site.start), site.follows("nowadays-before")
    told = mention.period if mention and not mention.period.unknown else None
    looks_back = told is not None and told.year < context.now.period.year - _LONG_AGO_YEARS
    if (context.is_dated and not looks_back and not is_cued) or (site.kind == "message" and not is_cued):
        return False
    is_likely = is_cued and looks_back if context.is_dated else is_cued or (told if mention else site.kind == "report")
    return site.ask("vague", prior(is_likely, 2.0), f"dated:{context.is_dated}", f"back:{looks_back}", site.kind) > 0


def _is_set_off(site: Site) -> bool:
    return site.start > 0 and pattern("nowadays-around").match(site.text, site.start - 1) is not None
