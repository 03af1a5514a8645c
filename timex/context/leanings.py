"""Refines an anchor: the half of the day, then past or future, and last whether the date is sure enough to give."""

from collections.abc import Callable, Sequence

from timex.algebra.period import DATE, YEAR
from timex.algebra.resolve import Anchor
from timex.context import halves, tenses
from timex.context.anchors import time_of_speaking
from timex.context.open_points import NOTHING
from timex.context.site import Site
from timex.context.state import Context

Leaning = Callable[[Site, Context, Anchor], Anchor | None]

_DATING_QUESTIONS = ("future", "generic", "continues", "story", "event")
_CLOSE = 0.85
"""In log-odds: a chance of 70%."""


def refined(site: Site, context: Context, anchor: Anchor) -> Anchor:
    point = site.point
    if point.dial:
        anchor = _first(halves.RULES, site, context, anchor)
    is_open = point.origin == "open" and site.rules[0] is time_of_speaking and site.unit != "century"
    if is_open and not anchor.base.unknown & DATE:
        anchor = _first(tenses.RULES, site, context, anchor)
    return _first([too_close_to_call], site, context, anchor) if site.answers else anchor


def too_close_to_call(site: Site, context: Context, anchor: Anchor) -> Anchor | None:
    """Another date is about as likely, and in a document a wrong date is worse than none."""
    is_close = any(abs(odds) < _CLOSE for question, odds, *_ in site.answers if question in _DATING_QUESTIONS)
    is_guess = is_close and site.kind != "message" and not anchor.base.unknown & YEAR
    return NOTHING.in_half(afternoon=anchor.afternoon) if is_guess else None


def _first(rules: Sequence[Leaning], site: Site, context: Context, anchor: Anchor) -> Anchor:
    for rule in rules:
        if decided := rule(site, context, anchor):
            site.rules += (rule,)
            return decided
    return anchor
