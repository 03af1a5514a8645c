"""An amount of time, as calendar months and days and clock seconds."""

from fractions import Fraction
from typing import NamedTuple

from timex.algebra import holidays
from timex.algebra.moments import DAY, add, month_of, month_start, to_ordinal
from timex.errors import NoValue

Amount = int | Fraction | None

# Units that ISO 8601 lacks, as multiples of those that it has.
MULTIPLES: dict[str, tuple[int | Fraction, str]] = {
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
LETTERS = {"year": "Y", "month": "M", "week": "W", "day": "D", "hour": "H", "minute": "M", "second": "S"}
CLOCK_UNITS = ("hour", "minute", "second")


class WorkingDay(NamedTuple):
    """The unit of a region's working days, or of its exchange's trading days."""

    region: str
    trading: bool

    def added_to(self, moment: int, count: int) -> int:
        day = to_ordinal(moment)
        return moment + DAY * (holidays.add_working_days(day, count, self.region, trading=self.trading) - day)


Unit = str | WorkingDay


class Length(NamedTuple):
    parts: tuple[tuple[str, Amount], ...]
    """Units with their amounts, largest first. None is an unknown amount."""
    working: WorkingDay | None = None
    """The kind of working day that its days are, if they are."""

    @classmethod
    def of(cls, amount: Amount, unit: Unit) -> "Length":
        if isinstance(unit, WorkingDay):
            return cls(cls.of(amount, "day").parts, unit)
        factor, unit = MULTIPLES.get(unit, (1, unit))
        if amount is None:
            return cls(((unit, None),))
        count, rest = divmod(amount * factor, 1)
        if not rest or unit not in _FRACTIONS:
            return cls(((unit, count + rest if rest else count),))
        size, finer = _FRACTIONS[unit]
        return cls.of(count, unit).plus(cls.of(rest * size, finer))

    @classmethod
    def between(cls, start: int, end: int) -> "Length":
        """In months where both are the start of one, else in days and clock time."""
        first, last = month_of(start), month_of(end)
        if (month_start(first), month_start(last)) == (start, end):
            return cls.of(Fraction(last - first, 12), "year")
        return cls.of(Fraction(end - start, DAY), "day")

    def plus(self, finer: "Length") -> "Length":
        if not self.is_exact or not finer.is_exact:
            return finer if self.is_exact else self
        totals: dict[str, int | Fraction] = {}
        for unit, amount in self.parts + finer.parts:
            if amount:
                totals[unit] = totals.get(unit, 0) + amount
        if "week" in totals and len(totals) > 1:  # ISO weeks mix with nothing
            totals["day"] = totals.get("day", 0) + 7 * totals.pop("week")
        parts = tuple((unit, totals[unit]) for unit in LETTERS if unit in totals)
        return Length(parts or self.parts, self.working or finer.working)

    @property
    def is_exact(self) -> bool:
        return self.parts[0][1] is not None

    @property
    def finest_unit(self) -> str:
        return self.parts[-1][0]

    @property
    def iso(self) -> str:
        written = "P"
        for unit, amount in self.parts:
            number = "X" if amount is None else f"{float(amount):.6f}".rstrip("0") if amount % 1 else amount
            written += f"{'T' * (unit in CLOCK_UNITS and 'T' not in written)}{number}{LETTERS[unit]}"
        return written

    def added_to(self, moment: int, sign: int) -> int:
        for unit, amount in self.parts:
            if amount is None:
                raise NoValue("the amount is not exact")
            if self.working and unit == "day":
                moment = self.working.added_to(moment, sign * int(amount))
            else:
                moment = add(moment, unit, sign * int(amount))
        return moment
