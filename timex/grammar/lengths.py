"""Productions for lengths and windows."""

from collections.abc import Callable
from fractions import Fraction

from timex.algebra.expression import Ambiguous, Duration, Expression, Point
from timex.algebra.length import CLOCK_UNITS, LETTERS, Length, Unit
from timex.algebra.named import Year
from timex.algebra.steps import DayPart, Shift, Take, shift
from timex.errors import NoValue
from timex.grammar import dates, years
from timex.grammar.building import Deixis, then
from timex.grammar.engine import production
from timex.lexicon.numerals import Number

_HALF = Fraction(1, 2)
_ORDER = list(LETTERS)
_LARGEST_IN_A_DATE = {"year": 9999, "month": 99, "day": 31, "quarter": 4, "century": 30}
_POINTS: dict[str, Callable[[Number], Point]] = {
    "year": years.numbered_year,
    "century": years.century,
    "quarter": lambda number: dates.quarter(None, number),
    "month": lambda number: dates.month(None, number),
    "day": lambda number: dates.day_of_month(None, number),
}


@production("Length", "<n> more? whole? each? more? whole? <measure>", "两个多月 = P2M")
@production("Length", "<n> each more? <bell>", "兩個鐘 = PT2H")
def amount(number: Number, unit: Unit | None) -> Length:
    return Length.of(number.value, unit or "hour")


@production("Length", "<n>? each half <measure|bell>", "一个半小时 = PT1H30M")
@production("Length", "<n>? <measure> half bell?", "一年半 = P1Y6M")
def amount_and_a_half(number: Number | None, unit: Unit | None) -> Length:
    count = number.value if number else 1
    return Length.of(count and count + _HALF, unit or "hour")


@production("Length", "half each? more? <measure|bell>", "半个月 = P15D")
def half(unit: Unit | None) -> Length:
    return Length.of(_HALF, unit or "hour")


@production("Length", "whole each? <measure|bell>", "成個鐘 = PT1H")
@production("Length", "each more <measure|bell>", "個多月 = P1M")
def whole_unit(unit: Unit | None) -> Length:
    return Length.of(1, unit or "hour")


@production("Length", "<Length> more bell?", "一年多 = P1Y")
@production("Length", "<Length> bell", "一分来钟 = PT1M")
@production("Length", "whole <Length>", "整整三天 = P3D")
def qualified(length: Length) -> Length:
    return length


@production("Length", "<Length> and? <n> more? <count|working|minute|second|quarterhour>", "1分30秒 = PT1M30S")
@production("Length", "<Length> and? <n> more? each more? <measure>", "一年零六个月 = P1Y6M")
@production("Length", "<Length> and <n> <measure>", "一年又三月 = P1Y3M")
@production("Length", "<Length> <n> <unit:day>", "二个月十五日 = P2M15D", last_resort=True)
def with_finer_amount(length: Length, number: Number, unit: Unit) -> Length:
    finer = amount(number, unit)
    if _ORDER.index(finer.parts[0][0]) <= _ORDER.index(length.finest_unit):
        raise NoValue("its parts do not make one length")
    return length.plus(finer)


@production("Length", "<Length> half <measure>", "一年半载 = P1Y6M")
def and_a_half(length: Length, unit: Unit) -> Length:
    return length.plus(half(unit))


@production("Length", "<n> minute <n>", "3分20 = PT3M20S")
def minutes_and_seconds(minutes: Number, seconds: Number) -> Length:
    return amount(minutes, "minute").plus(Length.of(seconds.whole, "second"))


@production("Length", "<Length>? <n> second <n>", "1分08秒45 = PT1M8.45S")
def seconds_and_decimals(minutes: Length | None, seconds: Number, decimals: Number) -> Length:
    length = Length.of(seconds.whole + Fraction(decimals.whole, 10 ** len(decimals.digits)), "second")
    return minutes.plus(length) if minutes else length


@production("Length", "<n> whole? each? <part>", "两晚 = P2D", last_resort=True)
def nights(number: Number, part: DayPart) -> Length:
    if part.code != "NI" and number.value != 1:
        raise NoValue("only nights are counted as a length")
    return Length.of(number.value, "day") if part.code == "NI" else Length.of(None, "hour")


@production("Length", "<n> day n part", "三天两夜 = P3D")
def days_and_nights(days: Number) -> Length:
    return amount(days, "day")


@production("Length", "<n> each weekend", "两个周末 = P4D")
def weekends(number: Number) -> Length:
    return Length.of(number.value and 2 * number.value, "day")


@production("Length", "<n> each season", "两个冬天 = P6M")
@production("Length", "<one> season", "一冬 = P3M")
def seasons(number: Number) -> Length:
    return amount(number, "quarter")


@production("Expression", "<n> each? school", "三学年 = P3Y")
def school_years(number: Number) -> Expression:
    return Duration(amount(number, "year")) if (number.value or 0) < 10 else years.numbered_year(number)


@production("Expression", "<measure>", "小时 = PT1H")
def lone_unit(unit: Unit) -> Duration:
    return Duration(whole_unit(unit))


@production("Expression", "<n> <unit:year|unit:month|unit:day|unit:quarter|unit:century>", "20日 = 2024-05-20")
def point_or_length(number: Number, unit: str) -> Expression:
    """30日 is the 30th or thirty days, and 98年 is 1998 or that many years."""
    if unit == "year" and number.is_surely_year:
        return years.numbered_year(number)
    if unit == "year" and number.is_some_of_ten:
        return years.some_year_of_decade(None, number)
    if unit == "day" and number.is_dotted and number.value and number.value % 1 != _HALF:
        return dates.dotted_date(None, number)
    duration = Duration(amount(number, unit))
    is_rough_pair = number.value is None and unit in ("year", "month") and number.digits
    could_be_date = isinstance(number.value, int) and 0 < number.value <= _LARGEST_IN_A_DATE[unit]
    if "L" in number.code or not (could_be_date or is_rough_pair):
        return duration
    point = _POINTS[unit](number)
    if unit == "year" and not number.is_likely_year:
        return Ambiguous("length", duration, point)
    return Ambiguous("length", point, duration)


@production("Expression", "whole <year|day>", "全年 = P1Y")
def all_of_it(unit: str) -> Ambiguous:
    """A year's length, or all of the year in hand."""
    length = whole_unit(unit)
    return Ambiguous("whole", Duration(length), Point("either", (Shift(unit, 0), Take(length, 1, unit))))


@production("Expression", "<window|after> That? <Length> same?", "过去五年 = P5Y")
def window(sign: int, length: Length) -> Duration:
    return Duration(length, window=sign)


@production("Expression", "<window|before|near>? <n> each? complete <measure>", "过去三个完整月 = P3M")
def window_of_complete_units(sign: int | None, number: Number, unit: Unit) -> Duration:
    return Duration(amount(number, unit), window=sign or -1, complete=shift(unit, 0).parent)


@production("Expression", "near <Length> same?", "近十年 = P10Y")
def recent_or_almost(length: Length) -> Expression:
    recent, almost = Duration(length, window=-1), Duration(length, "LESS_THAN")
    if length.finest_unit in CLOCK_UNITS:
        return Ambiguous("window", almost, recent)
    return Ambiguous("window", recent, almost) if length.is_exact else recent


@production("Expression", "<shift> <Length>", "这几天 = PXD")
def window_around(deixis: Deixis, length: Length) -> Duration:
    origin, by = deixis
    if by == -1 and length.parts[0][1] in (
        100,
        1000,
        10**4,
        10**5,
        10**6,
        10**7,
        10**8,
    ):  # "upwards of" is spelled as "last" is
        return Duration(length, "MORE_THAN")
    return Duration(length, window=0 if origin != "now" else 1 if by > 0 else -1)


@production("Expression", "before <Length>", "前三季度 = P9M")
def first_or_past(length: Length) -> Expression:
    """The first two months of the year, or the past two."""
    past, (unit, count) = Duration(length, window=-1), length.parts[0]
    if unit == "year" and isinstance(count, int) and count > 50:  # "before 206" is BC
        return Point("absolute", (Year(1 - count),))
    if length.is_exact and length.finest_unit == "month":
        return Ambiguous("opening", then(None, Take(length, 1)), past)
    return past


@production("Expression", "<first|last> <Length>", "最后三天 = P3D")
def stretch_of_something(side: int, length: Length) -> Expression:
    is_of_year = side > 0 and length.is_exact and length.finest_unit == "month"
    return then(None, Take(length, 1)) if is_of_year else Duration(length)


@production("Expression", "<Century|Decade|Year|Season|Month|Week> <Side> <Length>", "今年前三个月 = P3M")
def stretch_of(parent: Point, side: int, length: Length) -> Point:
    return then(parent, Take(length, side))


@production("Side", "<first|last>", "本月最后五天 = P5D")
def same_side(sign: int) -> int:
    return sign


@production("Side", "<before|after>", "4月前4天 = P4D")
def front_or_back(sign: int) -> int:
    return -sign


@production("Expression", "<yearlike> unit:year before <Length>", "2020年前5月 = P5M")
def opening_of_numbered_year(number: Number, length: Length) -> Point:
    """Not the May of 2,020 years ago."""
    return stretch_of(years.numbered_year(number), 1, length)


@production("Expression", "<shift:now> shift:now? <shift:now> n? each? <measure>", "今明后三天 = P3D")
def run_of_units(first: Deixis, last: Deixis, unit: Unit) -> Point:
    if last[1] <= first[1]:
        raise NoValue("its days are out of order")
    step = shift(unit, first[1])
    return Point("now", (step, Take(Length.of(last[1] - first[1] + 1, unit), 1, step.parent)))
