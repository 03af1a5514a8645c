"""Reads a clock time from atoms."""

from typing import NamedTuple

from timex.values.draft import Draft
from timex.values.numerals import whole
from timex.values.period import NoValue
from timex.values.steps import Clock, DayOfMonth, DayPart
from timex.values.words import Atom

_DIAL_MARKS = tuple("一二三四五六七八九")


class WrittenClock(NamedTuple):
    hour: int
    minute: int | None
    second: int | None
    colloquial: bool
    """Told with 点, or as 3:30, rather than with 时 or as 03:30."""
    padded: bool


def read_clock(atoms: list[Atom]) -> tuple[WrittenClock | None, list[Atom]]:
    """The clock time that the atoms start with, if any, and the atoms after it."""
    minute: int | None
    second = None
    match atoms:
        case [("clock", [written, *fields]), *rest]:
            hour, minute, second, colloquial = (
                int(written),
                int(fields[0]),
                int(fields[1]) if fields[1:] else None,
                True,
            )
            if second is not None:
                colloquial = False
        case [("to", _), *rest]:  # 差五分十点
            early, rest = _read_minutes(rest, before_hour=True)
            clock, rest = read_clock(rest)
            if clock is None or early is None:
                raise NoValue("差 needs minutes and an hour")
            return clock._replace(minute=-early), rest
        case [("n", number), ("oclock", style), *rest]:
            written, hour, colloquial = number.written, whole(number), style == 12
            if written.isascii() and len(rest) == 1 and rest[0][0] == "n" and rest[0][1].written in _DIAL_MARKS:
                raise NoValue(f"{rest[0][1].written} after an hour in digits is not its minutes")
            if rest and rest[0][0] == "to":  # 十点差五分
                minute, rest = _read_minutes(rest[1:])
                minute = minute and -minute
            else:
                minute, rest = _read_minutes(rest)
            match rest:
                case [("n", number), ("unit", "second"), *rest]:
                    minute, second = minute or 0, whole(number)
        case [("n", number), ("meridiem", _), *_]:
            written, hour, minute, colloquial, rest = number.written, whole(number), None, True, atoms[1:]
        case _:
            return None, atoms
    if hour > 24 or abs(minute or 0) > 59 or (second or 0) > 59:
        raise NoValue("a day has no such time")
    return WrittenClock(hour, minute, second, colloquial, written[0] == "0"), rest


def _read_minutes(atoms: list[Atom], *, before_hour: bool = False) -> tuple[int | None, list[Atom]]:
    match atoms:
        case [("and", _), *rest]:  # 七点过五分
            return _read_minutes(rest)
        case [("half", _), *rest] | [("mark", _), ("half", _), *rest]:
            return 30, rest
        case [("n", number), ("unit", "quarterhour"), *rest]:
            return 15 * whole(number), rest
        case [("n", number), ("unit" | "count", "minute"), *rest]:
            return whole(number), rest
        case [("n", number), ("count", "fiveminutes"), *rest] | [("mark", _), ("n", number), *rest]:
            return 5 * whole(number), rest
        case [("n", number), *rest] if not before_hour and (not rest or rest[0][0] != "unit"):
            # A lone Chinese digit counts marks on the dial, as in Cantonese: 三点三 is 3:15.
            return whole(number) * (5 if number.written in _DIAL_MARKS else 1), rest
    return None, atoms


def set_clock(written: WrittenClock, meridiem: int | None, draft: Draft) -> None:
    """Place the hour by the part of the day or the am/pm, or else keep both halves of the day open."""
    point, hour = draft.point, written.hour
    part = point.steps[-1] if point.steps and isinstance(point.steps[-1], DayPart) else None
    point.twelve_hour = hour <= 12 and not written.padded
    is_open = point.twelve_hour and hour > 0 and not part and meridiem is None
    if part:
        if part.code == "MO" and 12 < hour < 24:
            raise NoValue("the hour is not in that part of the day")
        point.steps, draft.unit, hour = point.steps[:-1], "day", part.hour(hour)
    if meridiem is not None and written.hour <= 12:
        hour = written.hour % 12 + meridiem
    # Nobody means four in the morning by 明天四点, but a report that gives a date keeps a 24-hour clock.
    if is_open and written.colloquial and not point.zone:
        point.colloquial = not any(isinstance(step, DayOfMonth) for step in point.steps)
        hour += 12 * (point.colloquial and hour <= 5)
    if is_open:
        point.other_half = (*point.steps, Clock(hour - 12 if hour > 12 else hour + 12, written.minute, written.second))
    draft.narrow(Clock(hour, written.minute, written.second), "minute")
