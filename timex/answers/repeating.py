"""Reads an event that repeats: its days, its hours, its exceptions, and where it starts and stops."""

from timex.algebra.expression import Point, Repeat
from timex.algebra.length import Length, WorkingDay
from timex.algebra.moments import DAY, HOUR
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock, DayPart, Steps, Weekday
from timex.answers.draft import Draft
from timex.answers.hours import Setting, halves, likely_halves, seconds_of
from timex.answers.phrases import Phrase, is_open, time_of_day, words
from timex.answers.series import Series
from timex.answers.series_parts import SeriesParts, steps_of, weekdays_of
from timex.answers.slot import Slot, narrowed
from timex.lexicon.numerals import read_number

_DAILY, _WEEKLY = Repeat(Length.of(1, "day"), "day"), Repeat(Length.of(1, "week"), "week")
_ALL_WEEK = range(1, 8)


def _is_days_with_hour(phrase: Phrase) -> bool:
    """周一至周五早上八点 is that hour on each day. 周五八点到周六六点 is one stretch."""
    if len(phrase.times) < 2 or not isinstance(phrase.time, Point) or time_of_day(phrase.time.steps):
        return False
    second = steps_of(phrase.times[1])
    return len(second) > 1 and isinstance(second[-1], Clock)


def repeats(phrases: list[Phrase], request: str) -> bool:
    """A set in what the reminder says, as in 明天提醒我交每月的房租, does not make it repeat."""
    first = phrases[0]
    for phrase in phrases:
        is_told = phrase is not first and words("remind").search(request, first.end, phrase.start)
        is_topic = phrase.precedes("attribute") and len(phrases) > 1 and (is_told or not steps_of(phrase.time))
        if (isinstance(phrase.time, Repeat) and not is_topic) or _is_days_with_hour(phrase):
            return True
    has_hour = any(is_open(phrase.time, "day") and isinstance(steps_of(phrase.time)[0], Clock) for phrase in phrases)
    is_days = len(first.times) > 1 and not any(time_of_day(steps_of(time)) for time in first.times)
    return is_days and has_hour and not words("stay").search(request)


def _with_hours(choices: list[Steps], hours: list[Clock | DayPart]) -> list[Steps]:
    """Days without an hour take those said apart, or else that of the last day listed."""
    if not hours and (shared := next(filter(None, map(time_of_day, reversed(choices))), None)):
        return [steps if time_of_day(steps) else (*steps, shared) for steps in choices]
    if len(hours) == 2 and isinstance(hours[0], DayPart) and isinstance(hours[1], Clock):
        hours = [narrowed((hours[0],), (hours[1],))[0]]  # type: ignore[list-item]
    timed = [steps for steps in choices if isinstance(time_of_day(steps), Clock)]
    days = [steps for steps in choices or [()] if steps not in timed] or [steps[:-1] for steps in timed]
    return [*timed, *(narrowed(steps, (hour,)) for steps in days for hour in hours)] if hours else choices


def _settled(choices: list[Steps], setting: Setting) -> list[Steps]:
    """An hour that is listed after another of the same day is later than it."""
    found: list[Steps] = []
    for steps in choices:
        if isinstance(clock := steps[-1], Clock) and clock.dial:
            half = likely_halves(clock, setting, on_named_day=len(steps) > 1)[0]
            before = found[-1][-1] if found and found[-1][:-1] == steps[:-1] else None
            is_early = isinstance(before, Clock) and seconds_of(half) <= seconds_of(before)
            found.append((*steps[:-1], halves(clock)[1] if is_early else half))
        else:
            found.append(steps)
    return list(dict.fromkeys(found))


def _on_weekdays(repeat: Repeat, choices: list[Steps], days: list[int], off: list[int]) -> tuple[Repeat, list[Steps]]:
    if repeat.unit == "day" and (days or off):
        days = days or list(_ALL_WEEK[:5] if repeat.period.working else _ALL_WEEK)
        return _WEEKLY, [(Weekday(day), *steps) for day in days if day not in off for steps in choices or [()]]
    if repeat.unit == "week":
        choices = [*choices, *((Weekday(day),) for day in days)]
        return repeat, [steps for steps in choices if getattr(steps[0], "number", 0) not in off]
    return repeat, choices


def _earlier_parts(parts: SeriesParts, earlier: Series | None, slot: Slot | None) -> None:
    """A correction keeps the days or the hours that it does not name."""
    has_hour = parts.hours or any(map(time_of_day, parts.choices))
    if not earlier:
        if slot and slot.grain == "clock" and not has_hour:
            parts.hours = [Clock(*divmod(slot.start % DAY // 60, 60))]
        if slot and parts.repeat and parts.repeat.unit == "week" and not parts.choices and not parts.weekdays:
            parts.weekdays = [slot.start // DAY % 7 + 1]
        return
    old = earlier.repeat.choices
    if not has_hour:
        parts.hours = list(dict.fromkeys(filter(None, map(time_of_day, old))))
    if not parts.repeat:
        parts.repeat = earlier.repeat if earlier.repeat.unit == "week" or not parts.weekdays else _WEEKLY
        days = (steps[:-1] if time_of_day(steps) else steps for steps in old)
        parts.choices = [] if parts.weekdays else list(dict.fromkeys(filter(None, days)))


def read_series(phrases: list[Phrase], exceptions: list[Phrase], draft: Draft) -> None:
    parts, earlier, slot = SeriesParts(draft), draft.series, draft.slot
    draft.use(*[phrase for phrase in phrases if parts.take(phrase)])
    _earlier_parts(parts, earlier, slot)
    if odd := next((phrase for phrase in exceptions if not is_open(phrase.time, "week")), None):
        raise odd.refusal("only days of the week can be left out of a series")
    draft.use(*exceptions)
    off = [day for phrase in exceptions for day in weekdays_of(phrase)]
    repeat, choices = parts.repeat or _DAILY, parts.choices
    if repeat.unit == "day":
        choices, parts.hours = _with_hours(choices, parts.hours), []
    if repeat == _DAILY._replace(choices=repeat.choices) and (word := words("except-holidays").search(draft.request)):
        repeat, parts.weekdays, off = Repeat(Length.of(1, WorkingDay(draft.region, False)), "day"), [], []
        draft.used.append(word.span())
    is_daily = repeat.unit == "day" and not parts.weekdays
    setting = Setting(draft.request, slot.start % DAY if slot and slot.grain != "day" else None)
    is_assumed = any(getattr(steps[-1], "dial", "") for steps in [*choices, *zip(parts.hours)])
    repeat, choices = _on_weekdays(repeat, _settled(choices, setting) if is_daily else choices, parts.weekdays, off)
    if not choices and repeat.unit != "day" and parts.hours:
        choices = _days_of_start(repeat, parts.since or draft.now.period.start)
    choices = _settled(_with_hours(choices, parts.hours), setting)
    series = (earlier or Series(repeat))._replace(repeat=repeat._replace(choices=tuple(choices), covers=()))
    series = series._replace(
        since=parts.since or series.since, until=parts.until or series.until, lasting=parts.lasting or series.lasting
    )
    draft.series, draft.dates = series, []
    start = series.first(draft.now)
    draft.slot = Slot(start, _end_of_first(start, series, parts.closing, slot), series.grain, ("am/pm",) * is_assumed)


def _days_of_start(repeat: Repeat, start: int) -> list[Steps]:
    """每两周 with an hour and no day falls on the weekday that it starts on."""
    return [(Weekday(start // DAY % 7 + 1),)] if repeat.unit == "week" else []


def _end_of_first(start: int, series: Series, closing: Clock | None, earlier: Slot | None) -> int | None:
    if closing:
        return start + min((seconds_of(half) - start) % DAY or DAY for half in halves(closing))
    if series.repeat.choices and isinstance(part := series.repeat.choices[0][-1], DayPart):
        return start + (part.end_hour - part.first_hour) * HOUR
    return earlier.moved_to(start).end if earlier and earlier.grain == series.grain else None


def read_last_day(phrase: Phrase, point: Point, series: Series, draft: Draft) -> None:
    assert draft.slot
    is_spoken = point.origin != "open"
    anchor = Anchor("reference", draft.now.period) if is_spoken else Anchor("range", draft.slot.day, "follow")
    until = phrase.resolve(point, anchor)[0].end
    if until <= draft.slot.start:
        raise phrase.refusal("the series would end before it starts")
    draft.series = series._replace(until=until)


def read_count(draft: Draft) -> None:
    """共八次"""
    word = words("count").search(draft.request) if draft.series else None
    if word and draft.series and isinstance(count := read_number(word[1]).value, int) and count:
        draft.series = draft.series._replace(occurrences=count)
        draft.used.append(word.span())
