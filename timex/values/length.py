"""An amount of time, as calendar months and days and clock seconds."""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from timex.values.calendars import add_working_days
from timex.values.period import NoValue, add

Amount = int | Fraction | None

# Units that ISO 8601 lacks, as multiples of those that it has.
_MULTIPLES: dict[str, tuple[int | Fraction, str]] = {
    "century": (100, "year"),
    "cycle": (60, "year"),
    "quarter": (3, "month"),
    "doublehour": (2, "hour"),
    "quarterhour": (15, "minute"),
    "fiveminutes": (5, "minute"),
    "millisecond": (Fraction(1, 1000), "second"),
}
_FRACTIONS = {
    "year": (12, "month"),
    "month": (30, "day"),
    "week": (7, "day"),
    "day": (24, "hour"),
    "hour": (60, "minute"),
    "minute": (60, "second"),
}
_LETTERS = {"year": "Y", "month": "M", "week": "W", "day": "D", "hour": "H", "minute": "M", "second": "S"}
CLOCK_UNITS = ("hour", "minute", "second")
WORKING_UNITS = ("workday", "tradingday")


class Length(NamedTuple):
    parts: tuple[tuple[str, Amount], ...]
    """Units with their amounts, largest first. None is an unknown amount."""
    working: str = ""
    """The kind of working day that its days are, if they are."""

    @classmethod
    def of(cls, written: Iterable[tuple[str, Amount]]) -> "Length":
        totals: dict[str, int | Fraction] = {}
        working = ""
        for unit, amount in written:
            if unit in WORKING_UNITS:
                working, unit = unit, "day"
            factor, unit = _MULTIPLES.get(unit, (1, unit))
            if amount is None:
                return cls(((unit, None),))
            rest = amount * factor
            while rest % 1 and unit in _FRACTIONS:
                totals[unit] = totals.get(unit, 0) + rest // 1
                rest, unit = rest % 1 * _FRACTIONS[unit][0], _FRACTIONS[unit][1]
            totals[unit] = totals.get(unit, 0) + rest
        if "week" in totals and len(totals) > 1:  # ISO weeks mix with nothing
            totals["day"] = totals.get("day", 0) + 7 * totals.pop("week")
        parts = tuple([(unit, amount) for unit, amount in totals.items() if amount])
        return cls(parts or ((next(iter(totals)), 0),), working)

    @classmethod
    def between(cls, start: datetime, end: datetime) -> "Length":
        """In months where both are the start of one, else in days and clock time."""
        if all(moment.replace(tzinfo=None) == datetime(moment.year, moment.month, 1) for moment in (start, end)):
            return cls.of([("year", Fraction((end.year - start.year) * 12 + end.month - start.month, 12))])
        return cls.of([("day", Fraction(int((end - start).total_seconds()), 86_400))])

    @property
    def is_exact(self) -> bool:
        return self.parts[0][1] is not None

    @property
    def finest_unit(self) -> str:
        return self.parts[-1][0]

    @property
    def iso(self) -> str:
        days = "".join(_written(*part) for part in self.parts if part[0] not in CLOCK_UNITS)
        clock = "".join(_written(*part) for part in self.parts if part[0] in CLOCK_UNITS)
        return f"P{days}T{clock}" if clock else f"P{days}"

    def added_to(self, moment: datetime, sign: int) -> datetime:
        for unit, amount in self.parts:
            if amount is None:
                raise NoValue("the amount is not exact")
            if self.working and unit == "day":
                moment = add_working_days(moment, sign * int(amount), trading=self.working == "tradingday")
            else:
                moment = add(moment, unit, sign * int(amount))
        return moment


def _written(unit: str, amount: Amount) -> str:
    if amount is None:
        return f"X{_LETTERS[unit]}"
    return f"{float(amount):.6f}".rstrip("0") + _LETTERS[unit] if amount % 1 else f"{amount}{_LETTERS[unit]}"
