"""Settles, by the words around it, which of its readings an expression has."""

from dataclasses import replace

from timex.values.anchoring import Mentions, latest
from timex.values.cues import Surroundings
from timex.values.expression import Ambiguous, Duration, Expression, Origin, Point, Vague
from timex.values.period import Period
from timex.values.resolve import Choice

_PRESENT, _FUTURE, _PAST = Vague("PRESENT_REF"), Vague("FUTURE_REF"), Vague("PAST_REF")
FIGURATIVE = ("今天", "今日", "明天", "当年")


def settle(ambiguous: Ambiguous, around: Surroundings, mentions: Mentions, now: Period, linked: Expression | None) -> Expression:
    """`linked` is the reading of the expression that this one is joined to, if any."""
    usual, other = ambiguous.usual, ambiguous.other
    if isinstance(usual, Duration) and isinstance(other, Duration):
        window, almost = (usual, other) if usual.window else (other, usual)
        if around.precedes("window-after"):
            return window
        return almost if around.follows("almost-before") or around.precedes("almost-after") else usual
    point, length = (usual, other) if isinstance(usual, Point) else (other, usual)
    assert isinstance(point, Point) and isinstance(length, Duration)
    if isinstance(linked, Point | Duration):
        return point if isinstance(linked, Point) else length
    unit, amount = length.length.parts[0]
    is_round = unit != "year" or not amount or amount < 1000 or amount % 100 == 0
    if is_round and around.follows("length-before") and not around.text.endswith(("抵达", "到达", "送达"), 0, around.start):
        return length
    written = around.text[around.start : around.end]
    if around.precedes("length-after") and (unit == "day" or (unit == "year" and amount != 2000 and is_round and "世" not in written)):
        # 8日来到北京 is a date, and 三日内 is not.
        if unit == "year" or not around.text.startswith(("来", "期"), around.end):
            return length
    mention = latest(mentions, around.start)
    if unit == "day" and not written[0].isdigit() and now.unit != "day":
        has_month = mention is not None and mention.period.is_within("month")
        return point if has_month or amount > 10 and not now.unknown else length  # type: ignore[operator]
    if usual is length:
        in_annals = mention and mention.period.era and (around.opens_sentence or around.text.startswith("(", around.end))
        return point if in_annals or (written[:2].isdigit() and around.precedes("point-after") and (amount or 0) % 10) else length
    return usual


def vague(expression: Vague, around: Surroundings) -> Vague:
    """近期 and 近日 look ahead where the tense does."""
    looks_both_ways = around.text.startswith(("近期", "近日"), around.start)
    return _FUTURE if looks_both_ways and around.tense() is Choice.FUTURE else expression


def anchored(duration: Duration, around: Surroundings) -> Duration:
    """还剩五分钟 runs from the reference time."""
    return replace(duration, window=1) if not duration.window and around.follows("remaining-before") else duration


def figurative(point: Point, around: Surroundings, mentions: Mentions, now: Period) -> Expression:
    """今天 as "nowadays", 明天 as "the future", and 当年 as "in those days"."""
    if point.origin is Origin.THEN:
        return point if latest(mentions, around.start, "year") else _PAST
    if around.text[around.start] == "明":
        return _FUTURE if around.follows("figurative-before") else point
    mention = latest(mentions, around.start)
    looks_back = mention is not None and not mention.period.is_within("month") and mention.period.year < now.start.year - 5
    if now.unknown:
        return _PRESENT if mention and not mention.period.unknown or len(around.text) > 80 and not mention else point
    is_set_off = around.text.endswith("的", 0, around.start) and around.text.startswith((",", "。"), around.end)
    return _PRESENT if is_set_off or (looks_back and around.follows("nowadays-before")) else point
