"""Gives results their `range`: between two ends, or from a word such as 起, 以来, 之前 or 内."""

import re
from datetime import datetime, tzinfo

from timex.values import meaning
from timex.values.anchoring import Footing, Mentions, latest
from timex.values.choosing import Choice
from timex.values.cues import Surroundings
from timex.values.expression import Duration, Expression, Origin, Point
from timex.values.formatting import timex_value
from timex.values.reference import Now
from timex.values.result import Interval, Range, Timex

# Each word, except where it starts another: 起床, 前往, 内地.
BOUNDING_WORD = re.compile(
    r"(?P<since>以来|来(?![到自访往源回临]))|(?P<from>起(?![床飞来火诉])|开始)|(?P<within>[以之]?内(?![地部容蒙]))"
    r"|(?P<before>[以之]前|前(?![往来后进线夕去任]))|(?P<after>[以之]后|后(?![来期天果]))|(?P<until>为?止)"
)
UNTIL_WORDS = ("截至", "截止到", "截止")
WORD_STARTS, UNTIL_ENDS = frozenset("以来起开之内前后为止"), frozenset(word[-1] for word in UNTIL_WORDS)
_STARTS_FROM_MENTION = ("起", "后", "之后", "开始")
_HOUR_SECONDS = 3600


def placed(interval: Interval, zone: tzinfo | None) -> Interval:
    start, end = interval
    return interval if zone is start.tzinfo is end.tzinfo else (start.replace(tzinfo=zone), end.replace(tzinfo=zone))


def _closing_moment(end: Timex, interval: Interval) -> datetime:
    """A range to 2015年 includes that year, but one to 5点 ends at five."""
    is_instant = (interval[1] - interval[0]).total_seconds() <= _HOUR_SECONDS and not (end.value or "").endswith("NI")
    return interval[0] if is_instant else interval[1]


def join(members: list[Timex], text: str, opening: Expression, mentions: Mentions) -> None:
    """Give them all one `Range` from the first to the last, unless it would run backwards."""
    first, last = members[0], members[-1]
    if first.interval is None or last.interval is None:
        return
    start, end = first.interval[0], _closing_moment(last, last.interval)
    if (start.tzinfo is None) != (end.tzinfo is None):  # a zone named once holds for both ends
        start, end = placed((start, end), start.tzinfo or end.tzinfo)
    if end <= start and isinstance(opening, Point) and opening.origin is Origin.OPEN and mentions:  # 周五到今天
        earlier = meaning.of_point(opening, Footing("range", mentions[-1].period, Choice.PAST))
        if earlier.interval:
            first.value, first.anchor, first.anchor_value = earlier.value, earlier.anchor, earlier.anchor_value
            first.interval = placed(earlier.interval, start.tzinfo)
            start = first.interval[0]
    if end < start or end == start == last.interval[1]:
        last.reason = f"it falls before {first.text}, so the two make no range"
        return
    shared = Range(start, end, text[first.start : last.end])
    for member in members:
        member.range = shared


def bound_point(result: Timex, interval: Interval, side: str, text: str, now: Now) -> None:
    start, end = interval[0], _closing_moment(result, interval)
    today = now.period.interval and placed(now.period.interval, start.tzinfo)
    so_far = today[1] if today and today[1] > start else None
    sides = {
        "since": (start, so_far),
        "from": (start, None),
        "within": interval,
        "before": (None, end if result.mod == "END" else start),  # 年底前 is by the end of the year
        "after": (end, None),
        "until": (None, end),
    }
    result.range = Range(*sides[side], text)


def bound_length(
    result: Timex, duration: Duration, side: str, text: str, around: Surroundings, mentions: Mentions, now: Now
) -> None:
    """三天内 runs on from the reference time, a date just named or an event; 三年来 runs up to the reference time."""
    mention = latest(mentions, result.start)
    base, result.anchor = now.period, "unknown" if now.period.unknown else "reference"
    if mention and around.since(mention.end).rstrip(",的") in _STARTS_FROM_MENTION:
        base, result.anchor = mention.period, "mention"
    elif side == "within" and (around.clause_holds("event-clause") or around.follows("event")):
        result.anchor = "event"
        return
    looks_back = side == "since" or (result.anchor == "reference" and around.tense() is Choice.PAST)
    if interval := meaning.window(duration.length, -1 if looks_back else 1, base):
        result.range = Range(*placed(interval if looks_back else (base.start, interval[1]), now.zone), text)
        result.anchor_value, result.anchor_direction = timex_value(base), "ENDING" if looks_back else "STARTING"
