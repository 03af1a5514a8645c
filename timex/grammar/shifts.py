"""Productions for points that are counted from another time: tomorrow, the next day, three days later."""

from timex.algebra.expression import Expression, Point, Vague
from timex.algebra.length import Length, Unit
from timex.algebra.named import Festival, Occurrence, SolarTerm
from timex.algebra.steps import DayPart, InYear, Offset, Same, Shift, Weekday, shift
from timex.errors import NoValue
from timex.grammar.building import ORIGINS, POINTS, SIDES, Deixis, then
from timex.grammar.engine import production
from timex.lexicon.numerals import Number

_WINTER = 4
_FURTHEST_OCCURRENCE = 3
_UNITS = "century year month week day"


@production("$Grain", "<shift> one? each? <$grain>", "下个月 = 2024-06", _UNITS)
@production("Expression", "<shift> one? each? complete <year|quarter|month|week>", "上个完整月 = 2024-04")
@production("Season", "<shift> one? each? <quarter>", "上一季 = 2024-Q1")
@production("Day", "<shift> one? each? <working>", "下一个工作日 = 2024-05-16")
@production("Time", "<shift> one? each? <hour|minute|second>", "上个小时 = 2024-05-15T09:00")
def shifted(deixis: Deixis, unit: Unit) -> Point:
    return Point(ORIGINS[deixis[0]], (shift(unit, deixis[1]),))


@production("Day", "<shift> one? each? <weekday|weekend>", "下周三 = 2024-05-22")
@production("Part", "<shift> one? each? <part>", "昨晚 = 2024-05-14TNI")
def in_shifted_parent(deixis: Deixis, step: Weekday | DayPart) -> Point:
    return Point(ORIGINS[deixis[0]], (Shift(step.parent, deixis[1]), step))


@production("Season", "<shift> <season>", "去冬 = 2023-WI")
@production("Season", "<shift:now:0> unit:year <season>", "今年冬天 = 2024-WI")
def season_of_shifted_year(deixis: Deixis, number: int) -> Point:
    """In January, this winter is the one that began last year."""
    if deixis == ("now", 0) and number == _WINTER:
        return occurrence(deixis, InYear("season", number))
    return Point(ORIGINS[deixis[0]], (Shift("year", deixis[1]), InYear("season", number)))


@production("Season", "<shift> one? each <season>", "上个冬天 = 2023-WI")
def neighbouring_season(deixis: Deixis, number: int) -> Point:
    return occurrence(deixis, InYear("season", number))


@production("Day", "<shift> one? each? <Feast>", "下一个端午节 = 2024-06-10")
def occurrence(deixis: Deixis, step: InYear | Festival | SolarTerm) -> Point:
    origin, by = deixis
    if origin == "now" and abs(by) <= _FURTHEST_OCCURRENCE:
        return Point("now", (Occurrence((step,), by),))
    return Point(ORIGINS[origin], (Shift("year", by), step))


@production("$Grain", "<before|after> a each? <$grain>", "前一天 = XXXX-XX-XX", _UNITS)
@production("Day", "<before|after> a each? <working>", "前一交易日 = XXXX-XX-XX")
@production("Season", "<before|after> a each? <quarter>", "前一季度 = XXXX-QX")
def beside_mention(sign: int, unit: Unit) -> Point:
    return shifted(("then", sign), unit)


@production("Part", "<before|after> a each? <part>", "前一晚 = XXXX-XX-XXTNI")
def part_of_day_beside_mention(sign: int, part: DayPart) -> Point:
    return in_shifted_parent(("then", sign), part)


@production("$Grain", "<nth> <n> each? <$grain>", "第二天 = XXXX-XX-XX", "year month week day")
@production("Day", "<nth> <n> each? <working>", "第三个工作日 = XXXX-XX-XX")
@production("Time", "<nth> <n> each? <hour|minute|second>", "第89分钟 = XXXX-XX-XXTXX:XX")
@production("Part", "<nth> <n> each? <part>", "第二个晚上 = XXXX-XX-XXTNI")
def ordinal(sign: int, number: Number, unit: Unit | DayPart) -> Point:
    if isinstance(unit, DayPart):
        return then(ordinal(sign, number, "day"), unit)
    return Point("ordinal" if sign > 0 else "event", (shift(unit, number.whole - 1),))


@production("$Grain", "first|last one? each? <$grain>", "首日 = XXXX-XX-XX", "year month week day")
@production("Day", "first|last one? each? <working>", "首个交易日 = XXXX-XX-XX")
@production("Time", "first|last one? each? <hour|minute|second>", "最后一分钟 = XXXX-XX-XXTXX:XX")
@production("Part", "first|last one? each? <part>", "最后一晚 = XXXX-XX-XXTNI")
@production("Day", "first|last one? each? <weekend>", "首个周末 = XXXX-WXX-WE")
def end_of_event(unit: Unit | DayPart | Weekday) -> Point:
    if isinstance(unit, DayPart | Weekday):
        return then(end_of_event(unit.parent), unit)
    return Point("event", (shift(unit, 0),))


@production("Offset", f"<Length> <{SIDES}>", "三天后 = 2024-05-18")
def offset(length: Length, sign: int) -> Point:
    return Point("offset", (Offset.of(length, sign),))


@production("Offset", f"near <Length> <{SIDES}>", "近两天后 = 2024-05-17")
def almost_offset(length: Length, sign: int) -> Point:
    return offset(length, sign)._replace(mod="LESS_THAN")


@production("Offset", "from-now <Length> after?", "再过二十分钟 = 2024-05-15T10:20")
def offset_from_now(length: Length) -> Point:
    return Point("now", (Offset.of(length, 1),))


@production("Expression", f"<n> unit:year <{SIDES}>", "15年后 = 2039")
def years_away(number: Number, sign: int) -> Expression:
    if number.is_surely_year:
        raise NoValue("it is a year and a word that bounds it")
    return offset(Length.of(number.value, "year"), sign)


@production("Offset", f"<Day|Time|Offset> <{SIDES}> <Length>", "今年中秋节前三天 = 2024-09-14")
def offset_from_point(point: Point, sign: int, length: Length) -> Point:
    if not length.is_exact:
        raise NoValue("the amount is not exact")
    return Point(point.origin, (*point.steps, Offset.of(length, sign)))


@production("Offset", f"<Day|Time> <Length> <{SIDES}>", "6月10日的3天后 = 2024-06-13")
def offset_after_point(point: Point, length: Length, sign: int) -> Point:
    return offset_from_point(point, sign, length)


@production("Day", "<Day> <shift:then> one? each? <day|working>", "今年中秋节翌日 = 2024-09-18")
@production("Week", "<Day> <shift:then> one? each? <week>", "今年6月8日当周 = 2024-W23")
def day_beside_day(day: Point, deixis: Deixis, unit: Unit) -> Point:
    return then(day, shift(unit, deixis[1]))


@production("Day", "<Day> nth <n> each? <day|working>", "今年春节第三天 = 2024-02-12")
def nth_day_from(day: Point, number: Number, unit: Unit) -> Point:
    return then(day, shift(unit, number.whole - 1))


@production("Day", "<Year|Month|Week|Offset> <shift:now> day", "去年的昨天 = 2023-05-14")
def same_day_in(parent: Point, deixis: Deixis) -> Point:
    return then(parent, Same("day", deixis[1]))


@production("Part", "<Year|Month|Week|Offset> <shift:now> <part>", "去年今晚 = 2023-05-15TNI")
def same_part_of_day_in(parent: Point, deixis: Deixis, part: DayPart) -> Point:
    return then(same_day_in(parent, deixis), part)


@production("Month", "<Year|Offset> shift:then:0|shift:now:0 each? month", "去年同月 = 2023-05")
def same_month_in(year: Point) -> Point:
    return then(year, Same("month"))


@production("Expression", f"<{POINTS}> <same>", "去年这个时候 = 2023-05-15T10:00")
def same_time_in(parent: Point, what: str) -> Point:
    return then(parent, Same(what))


@production("Expression", "<vague>", "目前 = PRESENT_REF")
def vague(meaning: tuple[str, str]) -> Vague:
    return Vague(*meaning)


@production("Expression", "shift:now:0", "今 = PRESENT_REF")
def present() -> Vague:
    return Vague("PRESENT_REF")


@production("Expression", "<window|ago|after>", "过去 = PAST_REF")
def past_or_future(sign: int) -> Vague:
    return Vague("PAST_REF" if sign < 0 else "FUTURE_REF")


@production("Expression", f"<{POINTS}>? earlier", "早些时候 = PAST_REF")
def earlier_in(point: Point | None) -> Expression:
    return point or Vague("PAST_REF")
