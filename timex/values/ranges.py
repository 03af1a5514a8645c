"""Ranges: how two expressions are joined, what one end borrows from the other, and the stretch that they bound."""

import re
from dataclasses import replace
from functools import lru_cache

from timex.values.compose import MAX_LENGTH, parse
from timex.values.expression import Ambiguous, Expression, Origin, Point, Repeat, Unreadable
from timex.values.numerals import NUMERAL
from timex.values.period import RANK
from timex.values.steps import Step, Weekday

LONGEST_JOINT = 8
_DASH = "[-—―~─至到]"
_RANGE_JOINT = re.compile(rf"[) ]*(?:起|开始)?,? ?(?:一直|持续|延续|直)*{_DASH}+ *")
_VERB_JOINT = re.compile(r"[) ]*(?:起|开始)?(?:一直)?[^改迟延前调挪换移,。的]{1,2}[至到]")
_LIST_JOINT = re.compile(r"[ ,]*(?:[()、/和与及或]|以及|或者|还是|\),? ?)? *")
_FROM = ("从", "自", "由")
_BETWEEN = ("之间", "间", "期间")
_INNER_JOINT = re.compile(rf"(?:起|开始)? ?{_DASH}+ ?")
_ENDS_BARE = re.compile(rf"(?<![月点时:/.初周期拜0-9-])(?<![一二三四五六七八九十廿])(?:{NUMERAL})$")
_UNIT = r"(?:个?(?:年代|年度|学年|财年|世纪|季度|小时|钟头|分钟|工作日|交易日|星期|礼拜|[年月日号天周时点分秒]))"
_FIRST_UNIT = re.compile(rf"(?:{NUMERAL}) ?[多余]?({_UNIT}(?:[以之]?[前后]$)?)")
_LAST_UNIT = re.compile(rf"({_UNIT})[^年月日号天周时点]*$")
_BARE_WEEKDAY = re.compile("[一二三四五六日](?:$|[早晚上中下的0-9])")
_MYRIADS = re.compile(r"[0-9.]+([万亿])")

_LEADING_WORDS = re.compile(r"(?:自从|截至|截止到?|直到|直至|长达|为期|历时|连续|超过|不到|不足|至少|[在于从自到])+")
_TRAILING_WORDS = re.compile(
    r"(?:以来|以内|之内|期间|之间|以上|以下|之久|之际|为止|开始|时间|时期|[起止来内间里时中]| )+$"
)


def link_between(folded: str, left: tuple[int, int], right: tuple[int, int]) -> str:
    """ "range", "list" or nothing, by the words between two expressions."""
    gap = folded[left[1] : right[0]]
    if _RANGE_JOINT.fullmatch(gap) or (gap in ("", "起") and folded.startswith(("至今", "迄今"), right[0])):
        return "range"
    if folded.endswith(_FROM, 0, left[0]) and _VERB_JOINT.fullmatch(gap):
        return "range"
    if gap in ("和", "与") and folded.startswith(_BETWEEN, right[1]):
        return "range"
    return "list" if _LIST_JOINT.fullmatch(gap) else ""


@lru_cache(maxsize=4096)
def inner_extents(span: str) -> list[tuple[int, int]]:
    """For a span that cannot be read whole, as other corpora tag them: the one or two expressions inside it."""
    if len(span) > MAX_LENGTH:
        return []
    start = lead.end() if (lead := _LEADING_WORDS.match(span)) else 0
    trail = _TRAILING_WORDS.search(span)
    ends = range(len(span), max(start, trail.start() - 1) if trail else len(span) - 1, -1)
    for end in ends:
        if _is_readable(span[start:end]):
            return [(start, end)]
    for end in ends:
        for joint in _INNER_JOINT.finditer(span, start + 1, end):
            left, right = span[start : joint.start()], span[joint.end() : end]
            if (
                right
                and _is_readable(_with_unit_of_next(left, right))
                and _is_readable(_with_unit_of_previous(right, left))
            ):
                return [(start, joint.start()), (joint.end(), end)]
    return []


def _is_readable(text: str) -> bool:
    return not isinstance(parse(text), Unreadable)


def read_together(texts: list[str], links: list[str]) -> list[Expression]:
    """The expressions of a range or list, each with what it borrows from its neighbours."""
    texts = texts.copy()
    for n in range(len(texts) - 1, 0, -1):
        texts[n - 1] = _with_unit_of_next(texts[n - 1], texts[n])
    for n in range(1, len(texts)):
        texts[n] = _with_unit_of_previous(texts[n], texts[n - 1])
    expressions = [parse(text) for text in texts]
    for n in range(1, len(texts)):
        if isinstance(first := expressions[n - 1], Repeat):
            expressions[n - 1 : n + 1] = _joined_sets(first, expressions[n], links[n])
    return expressions


@lru_cache(maxsize=4096)
def _with_unit_of_next(text: str, following: str) -> str:
    """3 before 5点 is 3点."""
    if _ENDS_BARE.search(text) and (unit := _FIRST_UNIT.search(following)) and not _is_whole_year(text, unit[1]):
        myriad = _MYRIADS.match(following)
        return text + (myriad[1] if myriad and text[-1].isdigit() else "") + unit[1]
    return text


def _is_whole_year(text: str, unit: str) -> bool:
    return len(text) > 3 and _is_readable(text) and unit[0] in "月日号点时" and text.isascii()


@lru_cache(maxsize=4096)
def _with_unit_of_previous(text: str, previous: str) -> str:
    """5 after 3点 is 5点, and 20 after 2019 is 20年."""
    if previous[:-1].endswith(("周", "星期", "礼拜")) and _BARE_WEEKDAY.match(text):
        return f"周{text}"
    if len(text) > 3 or not _ENDS_BARE.fullmatch(text):
        return text
    if unit := _LAST_UNIT.search(previous):
        return text + ("日" if unit[1] == "月" and unit.end(1) < len(previous) else unit[1])
    return text + "年" if len(previous) == 4 and previous.isdigit() else text


@lru_cache(maxsize=1024)
def _joined_sets(first: Repeat, second: Expression, link: str) -> tuple[Repeat, Expression]:
    """每周一至周五早上8点: what continues a set is a set, and a range of weekdays is every day in it."""
    if isinstance(second, Ambiguous) and isinstance(second.usual, Point):
        second = second.usual
    if not isinstance(second, Point) or second.origin is not Origin.OPEN or not first.steps:
        return first, second
    head, own = first.steps[0], second.steps[0]
    if isinstance(head, Weekday) and isinstance(own, Weekday):
        days = (
            tuple((head.number + n - 1) % 7 + 1 for n in range((own.number - head.number) % 7 + 1))
            if link == "range"
            else ()
        )
        steps: tuple[Step, ...] = first.steps if len(first.steps) > 1 else (head, *second.steps[1:])
        return replace(first, steps=steps, covers=days), replace(first, steps=second.steps, weekdays=(), covers=days)
    if RANK[own.parent] > RANK[head.parent]:
        return first, second
    inherited = tuple(step for step in first.steps if RANK[step.parent] > RANK[own.parent])
    hour_before, hour = (getattr(steps[-1], "hour", None) for steps in (first.steps, second.steps))
    is_later_half = (
        second.other_half and isinstance(hour, int) and isinstance(hour_before, int) and hour < hour_before < hour + 12
    )
    return first, replace(
        first, steps=inherited + (second.other_half if is_later_half else second.steps), mod=second.mod
    )
