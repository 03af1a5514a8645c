"""Productions for years, decades and centuries."""

from timex.algebra.expression import Point
from timex.algebra.length import Length
from timex.algebra.named import CycleYear, EraYear, InCentury, ShortYear, Year
from timex.algebra.steps import Fiscal, FiscalQuarter, Offset, Shift
from timex.errors import NoValue
from timex.grammar.building import ORIGINS, Deixis, then
from timex.grammar.engine import production
from timex.lexicon.numerals import Number

_LARGEST_ERA_YEAR = 200


def _digits(number: Number) -> int:
    """Seven-eight is the year 78, though as an amount it is rough."""
    return int(number.digits) if number.digits else number.whole


@production("Year", "<n> unit:year|school", "2008年5月 = 2008-05")
@production("Year", "<four-digits>", "2016秋季 = 2016-FA")
def numbered_year(number: Number) -> Point:
    year = _digits(number)
    may_be_era = year < _LARGEST_ERA_YEAR and not number.is_surely_year
    if len(number.digits) == 2:
        return then(None, InCentury("year", year, may_be_era))
    if not year:
        raise NoValue("there is no year 0")
    return Point("absolute", (ShortYear(year) if may_be_era else Year(year),))


@production("Year", "ad <n> unit:year?", "公元220年 = 0220")
def year_of_common_era(number: Number) -> Point:
    return Point("absolute", (Year(_digits(number)),))


@production("Year", "bc <n> unit:year?", "公元前221年 = BC0221")
@production("Year", "before <n> unit:year", "前44年3月15日 = BC0044-03-15", last_resort=True)
def year_before_common_era(number: Number) -> Point:
    return Point("absolute", (Year(1 - _digits(number)),))


@production("Year", "<era>", "康熙三年 = 1664")
def year_of_era(year: EraYear) -> Point:
    return Point("absolute", (year,))


@production("Year", "<Year>? <year-name>", "甲辰年 = 2024")
def year_of_cycle(year: Point | None, name: tuple[int, int]) -> Point:
    return then(year, CycleYear(*name))


@production("Year", "new-year", "新的一年 = 2024")
def year_that_starts_nearest() -> Point:
    return Point("now", (Offset.of(Length.of(6, "month"), 1), Shift("year", 0)))


@production("Year", "<n> <fiscal>", "2023财年 = FY2023")
def fiscal_year(number: Number, first_month: int) -> Point:
    return then(numbered_year(number), Fiscal(first_month))


@production("Year", "<fiscal> <n>", "FY24 = FY2024")
def fiscal_year_by_prefix(first_month: int, number: Number) -> Point:
    return fiscal_year(number, first_month)


@production("Year", "<shift> one? each? <fiscal>", "上个财年 = FY2023")
def shifted_fiscal_year(deixis: Deixis, first_month: int) -> Point:
    to_its_last_year = Offset.of(Length.of((13 - (first_month or 1)) % 12, "month"), 1)
    return Point(ORIGINS[deixis[0]], (to_its_last_year, Shift("year", deixis[1]), Fiscal(first_month)))


@production("Season", "<shift> <fiscal> quarter", "上一财季 = 2024-Q1")
def shifted_fiscal_quarter(deixis: Deixis, first_month: int) -> Point:
    """Until the fiscal year's start is given, its quarters are the calendar's."""
    origin, by = deixis
    return Point(ORIGINS[origin], (FiscalQuarter(first_month, by) if first_month else Shift("quarter", by),))


@production("Year", "<shift> one? each? school", "下学年 = 2025")
def shifted_school_year(deixis: Deixis) -> Point:
    return Point(ORIGINS[deixis[0]], (Shift("year", deixis[1]),))


@production("Decade", "<Century>? ad? <n> decade", "上世纪80年代 = 198")
def decade(century: Point | None, number: Number) -> Point:
    if len(number.digits) > 2 and not century:
        return Point("absolute", (Year(number.whole // 10 * 10, "decade"),))
    if (first := number.least) % 10 or first >= 100:
        raise NoValue(f"no decade is called {number.written}")
    return then(century, InCentury("decade", first))


@production("Decade", "<Century> <some-of-ten> unit:year", "上世纪八几年 = 198")
def some_year_of_decade(century: Point | None, number: Number) -> Point:
    return then(century, InCentury("decade", 10 * int(number.code[0])))


@production("Century", "ad|nth? <n> unit:century", "19世纪末 = 18")
def century(number: Number) -> Point:
    return Point("absolute", (Year(100 * (number.whole - 1), "century"),))


@production("Century", "bc|before <n> unit:century", "公元前3世纪 = BC02")
def century_before_common_era(number: Number) -> Point:
    return Point("absolute", (Year(-100 * number.whole, "century"),))
