"""Settles, by the words around it, which of its readings an expression has."""

from dataclasses import replace

from timex.values.anchoring import Mention, Mentions, is_just_after, latest
from timex.values.choosing import Choice
from timex.values.cues import Surroundings
from timex.values.expression import Ambiguous, Duration, Expression, Origin, Point, Vague
from timex.values.period import Period
from timex.values.steps import Shift

_FIGURATIVE = ("今天", "今日", "明天", "当年")
_BOTH_WAYS = ("近期", "近日")
_PRESENT, _FUTURE, _PAST = Vague("PRESENT_REF"), Vague("FUTURE_REF"), Vague("PAST_REF")
_LONG_AGO_YEARS = 5
_ESSAY_LENGTH = 80


def is_settled(expression: Expression, written: str) -> bool:
    """Whether it has one reading wherever it stands."""
    if isinstance(expression, Vague):
        return not expression.follows_mention and written not in _BOTH_WAYS
    return isinstance(expression, Point) and written not in _FIGURATIVE


def settle(
    expression: Expression, around: Surroundings, mentions: Mentions, now: Period, alike: Expression | None = None
) -> Expression:
    """`alike` is the reading of the other end of its range, if any."""
    if isinstance(expression, Point):
        if expression.label == "ordinal" and is_just_after(latest(mentions, around.start), around):
            first, *others = expression.steps  # the first day after 春节 is not 春节
            first = first._replace(by=first.by + 1) if isinstance(first, Shift) else first
            return replace(expression, steps=(first, *others))
        return (around.written in _FIGURATIVE and _figurative(expression, around, mentions, now)) or expression
    if isinstance(expression, Ambiguous):
        return _one_of(expression, around, mentions, now, alike)
    if isinstance(expression, Duration):
        return replace(expression, window=1) if not expression.window and _runs_from_now(around) else expression
    if around.written in _BOTH_WAYS and around.tense() is Choice.FUTURE:  # 近期 looks ahead where the tense does
        return _FUTURE
    return expression


def _one_of(
    both: Ambiguous, around: Surroundings, mentions: Mentions, now: Period, alike: Expression | None
) -> Expression:
    usual, other = both.usual, both.other
    if isinstance(usual, Duration) and isinstance(other, Duration):
        return _window_or_almost(usual, other, around)
    if both.whole:
        mention = latest(mentions, around.start)
        return other if around.is_message or (mention and around.shares_sentence_with(mention.end)) else usual
    point, length = (usual, other) if isinstance(usual, Point) else (other, usual)
    assert isinstance(length, Duration)
    if alike and isinstance(alike, Point | Duration):
        return point if isinstance(alike, Point) else length
    return length if _is_length(length, usual is length, around, mentions, now) else point


def _runs_from_now(around: Surroundings) -> bool:
    """还剩五分钟, and 过十分钟叫我."""
    is_after_guo = around.text.endswith("过", 0, around.start) and around.clause_before in ("过", "我过", "请过")
    return around.follows("remaining-before") or (is_after_guo and around.tense() is Choice.FUTURE)


def _window_or_almost(usual: Duration, other: Duration, around: Surroundings) -> Duration:
    """近十年来 is the last ten years, and 用了近十年 almost ten."""
    window, almost = (usual, other) if usual.window else (other, usual)
    if around.precedes("window-after"):
        return window
    return almost if around.follows("almost-before") or around.precedes("almost-after") else usual


def _is_length(length: Duration, is_usually: bool, around: Surroundings, mentions: Mentions, now: Period) -> bool:
    """Whether 30日 is thirty days rather than the 30th, and 98年 that many years rather than 1998."""
    unit, amount = length.length.parts[0][0], int(length.length.parts[0][1] or 0)
    if around.follows("length-before") and not around.follows("arrival-before"):
        return True
    if around.precedes("length-after") and (unit == "day" or (unit == "year" and amount != 2000)):
        return unit == "year" or not around.text.startswith(("来", "期"), around.end)  # 8日来到北京 is a date
    mention = latest(mentions, around.start)
    if unit == "day" and not around.written[0].isdigit() and now.unit != "day":
        has_month = mention is not None and mention.period.is_within("month")
        return not has_month and (amount <= 10 or bool(now.unknown))
    if not is_usually or _continues_annals(around, mention):
        return False
    if around.written[:4].isdigit() and around.follows("point-before"):  # 到2300年
        return False
    return not (around.written[:2].isdigit() and around.precedes("point-after") and amount % 10)


def _continues_annals(around: Surroundings, mention: Mention | None) -> bool:
    """After 康熙三年, a clause that opens with 十五年 goes on in that era."""
    return bool(
        mention and mention.period.era and (not around.clause_before or around.text.startswith("(", around.end))
    )


def _figurative(point: Point, around: Surroundings, mentions: Mentions, now: Period) -> Vague | None:
    """今天 as "nowadays", 明天 as "the future", and 当年 as "in those days"."""
    if point.origin is Origin.THEN:
        return None if latest(mentions, around.start, "year") else _PAST
    if around.text[around.start] == "明":
        return _FUTURE if around.follows("figurative-before") else None
    mention = latest(mentions, around.start)
    if now.unknown:
        is_nowadays = not mention.period.unknown if mention else len(around.text) > _ESSAY_LENGTH
    else:
        looks_back = (
            mention and not mention.period.is_within("month") and mention.period.year < now.year - _LONG_AGO_YEARS
        )
        is_set_off = around.text.endswith("的", 0, around.start) and around.text.startswith((",", "。"), around.end)
        is_nowadays = is_set_off or bool(looks_back and around.follows("nowadays-before"))
    return _PRESENT if is_nowadays else None
