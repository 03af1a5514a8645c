"""Settles an hour that is said without its half of the day."""

from typing import NamedTuple

from timex.algebra.expression import Point
from timex.algebra.moments import HOUR, MINUTE
from timex.algebra.now import Now
from timex.algebra.period import Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock
from timex.answers.phrases import Phrase, words

ACTIVITIES = {"midday": range(11, 18), "morning": range(4, 12), "bedtime": range(20, 27), "evening": range(16, 24)}
"""The hours at which things are done. answers.tsv has the words for each, and the first that fits decides."""

_WAKING, _DAYTIME = range(7, 23), range(8, 20)
_ALARM, _ALARM_ON_A_DAY = range(4, 23), range(5, 17)
_SMALL_CHANGE = 2 * HOUR


class Setting(NamedTuple):
    """What bears on an hour, besides its own words."""

    request: str
    replaced: int | None = None
    """The time of day that it takes the place of, in seconds."""


def halves(clock: Clock) -> list[Clock]:
    """What it may mean, earlier first. Twelve is noon or the midnight that follows."""
    return [clock._replace(hour=clock.hour + ahead, dial="") for ahead in (0, 12)] if clock.dial else [clock]


def seconds_of(clock: Clock) -> int:
    return clock.hour * HOUR + (clock.minute or 0) * MINUTE + (clock.second or 0)


def likely_halves(clock: Clock, setting: Setting, *, on_named_day: bool) -> list[Clock]:
    """One, or on a day that is not named perhaps both, of which the next is meant."""
    if len(both := halves(clock)) == 1:
        return both
    if (replaced := setting.replaced) is not None:
        near = [half for half in both if half.hour in _WAKING or abs(seconds_of(half) - replaced) <= _SMALL_CHANGE]
        return [min(near or both, key=lambda half: abs(seconds_of(half) - replaced))]
    for activity, hours in ACTIVITIES.items():
        fitting = [half for half in both if half.hour in hours or half.hour + 24 in hours]
        if fitting and words(activity).search(setting.request):
            return fitting
    if words("alarm").search(setting.request):
        usual = _ALARM_ON_A_DAY if on_named_day else _ALARM
    else:
        usual = _DAYTIME if on_named_day else _WAKING
    return [half for half in both if half.hour in usual]


def with_clock(point: Point, clock: Clock) -> Point:
    return point._replace(steps=(*point.steps[:-1], clock))


def end_after(phrase: Phrase, point: Point, start: Period, now: Now) -> Period:
    """The end of a range is the first such time after its start, in whichever half of the day."""
    is_spoken = point.origin in ("now", "offset")
    anchor = Anchor("reference", now.period) if is_spoken else Anchor("range", start, "follow")
    last = point.steps[-1]
    points = [with_clock(point, half) for half in halves(last)] if isinstance(last, Clock) else [point]
    ends = [phrase.resolve(each, anchor)[0] for each in points]
    if len(ends) > 1 and len(point.steps) > 1:  # on a day of its own, three o'clock is in the afternoon
        ends = [end for end in ends if end.start // HOUR % 24 in _ALARM_ON_A_DAY and end.start > start.start] or ends
    return min(ends, key=lambda end: (end.start <= start.start, end.start))


def closing_moment(period: Period) -> int:
    """A range to Friday includes that day, but one to five o'clock ends at five."""
    return period.start if period.is_within("hour") else period.end
