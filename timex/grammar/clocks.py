"""Productions for parts of the day and clock times."""

from typing import NamedTuple

from timex.algebra.expression import Point
from timex.algebra.steps import Clock, DayPart, Shift, Weekday
from timex.errors import NoValue
from timex.grammar.building import DAY_PARENTS, then, with_alternative
from timex.grammar.engine import production
from timex.lexicon.numerals import Number
from timex.lexicon.tokens import EXACT_HOUR

_MINUTES_PER_MARK = 5


class Reading(NamedTuple):
    """A clock time as it is written."""

    hour: int
    minute: int | None = None
    second: int | None = None
    dial: str = ""
    """As in `Clock`."""
    meridiem: int | None = None
    is_rough: bool = False


def _reading(hour: str, minute: int | None, second: int | None, *, spoken: bool) -> Reading:
    """A padded hour, such as 03, is on the 24-hour clock."""
    is_open = 0 < int(hour) <= 12 and hour[0] != "0"
    return Reading(int(hour), minute, second, ("spoken" if spoken else "formal") if is_open else "")


@production("Clock", "<clock>", "明天15:20 = 2024-05-16T15:20")
def digital(fields: list[str]) -> Reading:
    hour, minute, *second = fields
    return _reading(hour, int(minute), int(second[0]) if second else None, spoken=not second)


@production("Clock", "<n> <oclock> and? <Minutes>? bell?", "明天十五点过五分 = 2024-05-16T15:05")
def hour_and_minutes(hour: Number, style: int, minute: int | None) -> Reading:
    written = hour.digits if hour.value is not None and hour.digits else str(hour.least)
    reading = _reading(written.zfill(2) if style == EXACT_HOUR else written, minute, None, spoken=style == 12)
    return reading if hour.value is not None else reading._replace(is_rough=True)


@production("Clock", "<n> <oclock> and? <n>", "明早9点15 = 2024-05-16T09:15")
def hour_and_bare_number(hour: Number, style: int, number: Number) -> Reading:
    """A lone Chinese digit counts marks on the dial, as in Cantonese."""
    if len(number.code) > 1 or number.written.isascii() or not number.value or not number.digits:
        return hour_and_minutes(hour, style, number.whole)
    if hour.written.isascii():
        raise NoValue(f"{number.written} after an hour in digits is not its minutes")
    return hour_and_minutes(hour, style, marks(number))


@production("Clock", "<n> <oclock> to <Minutes>", "明早十点差五分 = 2024-05-16T09:55")
def hour_less_minutes(hour: Number, style: int, minutes: int) -> Reading:
    return hour_and_minutes(hour, style, -minutes)


@production("Clock", "to <Minutes> <n> <oclock>", "明早差一刻十点 = 2024-05-16T09:45")
def minutes_to_hour(minutes: int, hour: Number, style: int) -> Reading:
    return hour_less_minutes(hour, style, minutes)


@production("Clock", "<Clock> <n> second", "14时28分04秒 = 2024-05-15T14:28:04")
def with_seconds(reading: Reading, number: Number) -> Reading:
    return reading._replace(minute=reading.minute or 0, second=int(number.value or number.whole))


@production("Clock", "<Clock> more bell?", "下午三点多 = 2024-05-15T15:00")
@production("Clock", "near <Clock>", "下午近六点 = 2024-05-15T18:00")
def roughly(reading: Reading) -> Reading:
    return reading


@production("Clock", "<Clock> <meridiem>", "明天3:00PM = 2024-05-16T15:00")
def with_meridiem(reading: Reading, meridiem: int) -> Reading:
    return reading._replace(meridiem=meridiem)


@production("Clock", "<meridiem> <Clock>", "明天PM3:30 = 2024-05-16T15:30")
def after_meridiem(meridiem: int, reading: Reading) -> Reading:
    return with_meridiem(reading, meridiem)


@production("Clock", "<n> <meridiem>", "明天3pm = 2024-05-16T15:00")
def number_with_meridiem(number: Number, meridiem: int) -> Reading:
    return with_meridiem(_bare(number), meridiem)


@production("Minutes", "<n> minute", "下午2点48分 = 2024-05-15T14:48")
def minutes(number: Number) -> int:
    return number.whole


@production("Minutes", "mark? half", "下午三点半 = 2024-05-15T15:30")
def half_past() -> int:
    return 30


@production("Minutes", "<n> quarterhour", "下午三点一刻 = 2024-05-15T15:15")
def quarters(number: Number) -> int:
    return 15 * number.whole


@production("Minutes", "<n> each? fiveminutes", "下午三點兩個字 = 2024-05-15T15:10")
@production("Minutes", "mark <n>", "下午三點搭四 = 2024-05-15T15:20")
def marks(number: Number) -> int:
    return _MINUTES_PER_MARK * number.whole


@production("Part", f"<{DAY_PARENTS}>? That? <part>", "明天下午 = 2024-05-16TAF")
def part_of_day(day: Point | None, part: DayPart) -> Point:
    return then(day, part)


@production("Part", "<Part> <part>", "昨晚凌晨 = 2024-05-15TMO")
def later_part_of_day(point: Point, part: DayPart) -> Point:
    """Of two in a row the second holds, and the small hours of a night are the next day's."""
    earlier = point.steps[-1]
    overnight = (
        (Shift("day", 1),) if isinstance(earlier, DayPart) and earlier.code == "NI" and part.first_hour < 6 else ()
    )
    return point._replace(steps=(*point.steps[:-1], *overnight, part))


@production("Time", f"<{DAY_PARENTS}|Part>? <Clock>", "明天下午3点 = 2024-05-16T15:00")
def time_of_day(parent: Point | None, reading: Reading) -> Point:
    hour, minute, second, dial, meridiem, is_rough = reading
    if hour > 24 or abs(minute or 0) > 59 or (second or 0) > 59:
        raise NoValue("a day has no such time")
    if parent and isinstance(part := parent.steps[-1], DayPart):
        if part.code == "MO" and 12 < hour < 24:
            raise NoValue("the hour is not in that part of the day")
        parent = parent._replace(steps=parent.steps[:-1]) if parent.steps[:-1] else None
        hour, dial = part.hour(hour), ""
    if meridiem is not None and reading.hour <= 12:
        hour, dial = reading.hour % 12 + meridiem, ""
    point = then(parent, Clock(hour, minute, second, dial))
    return point._replace(mod="APPROX") if is_rough else point


@production("Time", "<Part> <n> minute?", "明天下午2.30 = 2024-05-16T14:30")
@production("Time", "<Day> <dotted|four-digits> minute?", "明天9.15 = 2024-05-16T09:15")
def time_without_unit(parent: Point, number: Number) -> Point:
    return time_of_day(parent, _bare(number))


def _bare(number: Number) -> Reading:
    """9, 9.15 or 0915."""
    hour, _, minute = number.written.partition(".")
    if len(number.digits) == 4:
        hour, minute = number.digits[:2], number.digits[2:]
    elif not (minute.isdigit() and len(minute) == 2):
        return hour_and_minutes(number, 12, None)
    return _reading(hour, int(minute), None, spoken=True)


@production("Time", "<Time> <weekday>", "21:40 星期二 = 2024-05-14T21:40")
def time_before_weekday(time: Point, weekday: Weekday) -> Point:
    return (
        time._replace(steps=(weekday, *time.steps)) if time.steps[0].parent == "day" and time.origin == "open" else time
    )


@production("Time", "<Time> <Time>", "每天早八点晚八点 = XXXX-XX-XXT08:00,XXXX-XX-XXT20:00", last_resort=True)
def several_times(first: Point, second: Point) -> Point:
    if second.origin != "open" or len(second.steps) > 1:
        raise NoValue("it names two times")
    return with_alternative(first, second.steps[0])
