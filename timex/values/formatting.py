"""Writes a period as a TIMEX value."""

from datetime import date

from timex.values.period import CENTURY, CLOCK, DATE, DAY, MONTH, YEAR, Period

_SEASONS = ("WI", "SP", "SU", "FA")


def timex_type(period: Period) -> str:
    return "DURATION" if period.unit == "window" else "TIME" if period.is_within("part") else "DATE"


def timex_value(period: Period) -> str:
    start, unit, unknown = period.start, period.unit, period.unknown
    if unit == "window":
        return period.label
    if period.is_within("day"):
        return _day(period) + _time(period)
    if unit in ("week", "weekend"):
        year, week, _ = start.isocalendar()
        return ("XXXX-WXX" if unknown & DATE else f"{_year(period, year)}-W{week:02}") + "-WE" * (unit == "weekend")
    if unit == "lunarmonth":
        start += (period.end - start) / 2
    # A winter carries the year of its December.
    year_text = _year(period, start.year - (unit == "season" and start.month < 3))
    if unit in ("decade", "century"):
        year_text = _year(period, start.year + (period.year < 0) * 2)
        return year_text[: -1 if unit == "decade" else -2]
    if unit == "year":
        return period.label + year_text
    if unit == "season":
        return f"{year_text}-{_SEASONS[start.month % 12 // 3]}"
    if unit in ("quarter", "half"):
        number = "X" if unknown & MONTH else (start.month - 1) // (3 if unit == "quarter" else 6) + 1
        return f"{period.label}{year_text}-{unit[0].upper()}{number}"
    return f"{year_text}-{'XX' if unknown & MONTH else f'{start.month:02}'}"


def _year(period: Period, held: int) -> str:
    if period.unknown & (CENTURY | YEAR):
        return "XXXX" if period.unknown & YEAR else f"XX{held % 100:02}"
    year = held - period.years_added
    return f"{year:04}" if year > 0 or (year == 0 and not period.is_within("year")) else f"BC{1 - year:04}"


def _day(period: Period) -> str:
    start, unknown = period.start, period.unknown
    if not unknown and not period.years_added:
        return date.isoformat(start)
    if period.label.startswith("weekday"):
        return f"XXXX-WXX-{start.isoweekday()}"
    month, day = (
        "XX" if unknown & field else f"{number:02}" for field, number in ((MONTH, start.month), (DAY, start.day))
    )
    return f"{_year(period, start.year)}-{month}-{day}"


def _time(period: Period) -> str:
    if period.unit == "day":
        return ""
    if period.unit == "part":
        return period.label.removeprefix("weekday")
    time = "TXX:XX:XX" if period.unknown & CLOCK else period.start.isoformat()[10:19]
    return time if period.unit == "second" else time[:6]
