"""Productions that pick a season, month, week or day from a larger period."""

from timex.algebra.expression import Point
from timex.algebra.length import Unit
from timex.algebra.named import Easter, Festival, Lunar, SolarTerm
from timex.algebra.steps import DayOfMonth, InYear, Nth, OneOf, Portion, SomeDay, Weekday
from timex.errors import NoValue
from timex.grammar.building import GRAINS, as_lunar, then, weekdays_in, with_alternative
from timex.grammar.engine import production
from timex.grammar.years import numbered_year
from timex.lexicon.numerals import Number

_THIRDS = {"START": 1, "MID": 2, "END": 3}


@production("Season", "<Year|Offset>? <halfyear>", "去年下半年 = 2023-H2")
def half_year(year: Point | None, number: int) -> Point:
    return then(year, InYear("half", number))


@production("Season", "<Year>? <n> unit:quarter|q", "今年三季度 = 2024-Q3")
@production("Season", "<Year|Offset>? nth <n> each? quarter", "第二季度 = 2024-Q2")
@production("Season", "<Year|Offset>? q <n> quarter?", "2024年Q1 = 2024-Q1")
def quarter(year: Point | None, number: Number) -> Point:
    return then(year, InYear("quarter", number.whole))


@production("Season", "<n> q <n>", "23Q3 = 2023-Q3")
def quarter_of_bare_year(first: Number, second: Number) -> Point:
    year, number = (second, first) if len(first.written) == 1 else (first, second)
    return quarter(numbered_year(year), number)


@production("Season", "<n> <halfyear>", "23H1 = 2023-H1")
def half_of_bare_year(year: Number, number: int) -> Point:
    return half_year(numbered_year(year), number)


@production("Season", "<Year|Decade|Offset>? That? <season>", "1954年那个冬天 = 1954-WI")
def season(year: Point | None, number: int) -> Point:
    return then(year, InYear("season", number))


@production("Month", "<Year|Season|Offset>? <n> unit:month", "今年5月 = 2024-05")
@production("Month", "<Year>? season <n> unit:month", "2020年秋七月 = 2020-07")
def month(year: Point | None, number: Number) -> Point:
    if number.value is None:
        return then(year, InYear("month", number.least))._replace(mod="APPROX")
    return then(year, InYear("month", number.whole))


@production("Month", "<Year>? season lunar <n> unit:month", "2020年春正月 = 2020-02")
def lunar_month_of_season(year: Point | None, number: Number) -> Point:
    return as_lunar(month(year, number))


@production("Month", "<Year|Offset>? leap lunar? <n> unit:month", "2023年闰二月 = 2023-04")
def leap_month(year: Point | None, number: Number) -> Point:
    return as_lunar(then(year, InYear("month", -number.whole)))


@production("Day", "<Month|Offset>? <n> unit:day|date", "5月3日 = 2024-05-03")
def day_of_month(month: Point | None, number: Number) -> Point:
    if not month and number.is_dotted:
        return dotted_date(None, number)
    day = then(month, DayOfMonth(number.whole))
    return day._replace(mod=None) if day.mod else day


@production("Day", "<Month> <n>", "八月廿三 = 2024-09-25")
@production("Day", "<Month>? <twenty-odd>", "廿三 = 2024-05-01")
def day_without_unit(month: Point | None, number: Number) -> Point:
    """The one-character twenty marks a lunar date."""
    return lunar_day(month, number) if number.is_twenty_odd else day_of_month(month, number)


@production("Day", "<Year>? <dotted> unit:day|date?", "去年6.18 = 2023-06-18")
def dotted_date(year: Point | None, number: Number) -> Point:
    month, day = map(int, number.written.split("."))
    return then(then(year, InYear("month", month)), DayOfMonth(day))


@production("Day", "<Month>? edge:START <n> unit:day?", "下月初五 = 2024-06-10")
@production("Day", "<Month>? lunar <n>", "农历十五 = 2024-05-22")
def lunar_day(month: Point | None, number: Number) -> Point:
    return as_lunar(day_of_month(month, number))


@production("Day", "<Year> edge:START <n>", "去年初三 = 2023-01-24")
@production("Day", "<Year>? unit:year edge:START <n>", "年初三 = 2024-02-12")
def day_of_lunar_new_year(year: Point | None, number: Number) -> Point:
    return lunar_day(then(year, InYear("month", 1)), number)


@production("$Grain", "lunar <$Grain>", "农历四月十三 = 2024-05-20", "year month day")
@production("$Grain", "<$Grain> lunar", "今年农历八月 = 2024-09", "year month offset")
def in_lunar_calendar(point: Point) -> Point:
    return as_lunar(point)


@production("Day", "<Year|Season|Month> one day", "今年5月的一天 = 2024-05-XX")
def some_day(parent: Point) -> Point:
    return then(parent, SomeDay())


@production("Day", "<Week|Offset>? That? <weekday|weekend>", "下周的周三 = 2024-05-22")
def weekday(week: Point | None, day: Weekday) -> Point:
    return then(week, day)


@production("Day", "<Week> <n>", "下周3 = 2024-05-22")
@production("Day", "<Week>? week <n>", "周5 = 2024-05-17")
def weekday_by_number(week: Point | None, number: Number) -> Point:
    days = weekdays_in(number)
    return then(week, OneOf(days, "week") if days[1:] else days[0])


@production("Day", "<Day> <weekday|weekend>", "2008年5月12日星期一 = 2008-05-12")
def date_with_weekday(date: Point, day: Weekday) -> Point:
    """The weekday is checked only if the text fixes the year. After another weekday, it is one more."""
    if isinstance(date.steps[-1], Weekday | OneOf):
        return with_alternative(date, day)
    return then(date, day) if date.origin == "absolute" else date


@production("Day", "<Day> <Day>", "2017年1月28日正月初一 = 2017-01-28", last_resort=True)
def day_named_twice(first: Point, second: Point) -> Point:
    if second.origin == "open" and isinstance(second.steps[0], Lunar | Festival | SolarTerm):
        return first
    if isinstance(first.steps[-1], Weekday) and isinstance(second.steps[-1], DayOfMonth):
        return second if first.origin == "open" else first
    if second.origin == "open" and len(second.steps) == 1 and first.steps[-1].parent == second.steps[0].parent:
        return with_alternative(first, second.steps[0])
    raise NoValue("it names two days")


@production("Day", "<Year|Season|Offset>? That? <Feast> unit:day?", "今年中秋节 = 2024-09-17")
def named_day(year: Point | None, feast: Festival | SolarTerm) -> Point:
    return then(year, feast)


@production("Day", "<Month> <Feast>", "今年五月端午 = 2024-06-10")
def named_day_in_month(month: Point, feast: Festival | SolarTerm) -> Point:
    return then(month._replace(steps=month.steps[:-1]) if month.steps[:-1] else None, feast)


@production("Feast", "<festival>", "母亲节 = 2024-05-12")
def festival(definition: Point) -> Festival:
    return Festival(definition.steps)


@production("Feast", "<named-day>", "去年618 = 2023-06-18")
def festival_named_by_number(number: Number) -> Festival:
    assert isinstance(number.festival, Point)
    return festival(number.festival)


@production("Feast", "<term>", "今年冬至 = 2024-12-21")
def solar_term(place: int) -> SolarTerm:
    return SolarTerm(place)


@production("Feast", "easter", "今年复活节 = 2024-03-31")
def easter() -> Festival:
    return Festival((Easter(),))


@production("Place", "<nth> <n> each?", "本月倒数第二个周五 = 2024-05-24")
def counted_place(sign: int, number: Number) -> int:
    return sign * number.whole


@production("Place", "<first|last> one? each?", "本月最后一天 = 2024-05-31")
def first_or_last(sign: int) -> int:
    return sign


@production("Month", "<Year|Season> <Place> <month>", "去年最后一个月 = 2023-12")
@production("Week", "<Year|Season|Month> <Place> <week>", "2024年第20周 = 2024-W20")
@production("Day", "<Year|Season|Month|Week|Offset> <Place> <day|working>", "明年第一天 = 2025-01-01")
@production("Day", "<Year|Season|Month>? <Place> <weekday|weekend>", "下个月第一个周一 = 2024-06-03")
@production("Season", "<Year>? <Place> <quarter>", "今年最后一个季度 = 2024-Q4")
@production("Year", "<Century|Decade> <Place> <year>", "上世纪最后一年 = 1999")
def nth_part(parent: Point | None, place: int, unit: Unit | Weekday) -> Point:
    last = parent.steps[-1] if parent else None
    within = "year" if unit == "quarter" else getattr(last, "unit", last.parent) if last else "month"
    return then(parent, Nth(place, unit, within))


@production("$Grain", "<$Grain> $grain? <edge>", "去年年底 = 2023", "century decade year month week")
@production("$Grain", "<$Grain> quarter? <edge>", "今年夏末 = 2024-SU", "season day part time offset")
def edge_of(point: Point, edge: str) -> Point:
    return then(point, Portion(_THIRDS[edge], _THIRDS[edge]))._replace(mod=edge)


@production("$Grain", "<$grain> <edge>", "月底 = 2024-05", "century year month week")
@production("Season", "<quarter> <edge>", "季末 = 2024-Q2")
def open_edge(unit: str, edge: str) -> Point:
    return Point("open", (Portion(_THIRDS[edge], _THIRDS[edge], parent=unit),), edge)


@production("Month", "<Month>? <tendays>", "下个月中旬 = 2024-06")
def ten_days(month: Point | None, portion: Portion) -> Point:
    return then(month, portion)._replace(mod="START" if portion.first == 1 else "END" if portion.last == 3 else "MID")


@production("$Grain", "<$Grain> <halfof> each? <$grain>?", "19世纪下半叶 = 18", GRAINS)
@production("$Grain", "<$Grain>? <halfof> each? <$grain>", "下半月 = 2024-05", "century month week day")
def half_of(point: Point | None, side: str, unit: str | None) -> Point:
    half = 1 if side == "START" else 2
    return then(point, Portion(half, half, 2, unit or "month"))._replace(mod=side)


@production("That", "shift:now:0|shift:then:0|shift:either:0 one? each?", "今年5月5日当晚 = 2024-05-05TNI")
@production("That", "whole each?", "明天整个下午 = 2024-05-16TAF")
def that() -> None:
    """Words that only point at what is named beside them."""


@production("$Grain", "<$Grain> That $grain", "2009年全年 = 2009", "year month week day")
@production("$Grain", "<$Grain> one whole? $grain", "去年一年 = 2023", "year day")
@production("Decade", "whole <Decade>", "整个八十年代 = 198")
def restated(point: Point) -> Point:
    return point
