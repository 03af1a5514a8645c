"""A point in time while it is being read."""

from timex.values.expression import Origin, Point
from timex.values.length import Length
from timex.values.period import MONTHS, SPANS, NoValue
from timex.values.steps import Festival, Portion, Shift, SolarTerm, Step, Take

OUT_OF_ORDER = "its parts do not make one point in time"
_THIRDS = {"START": 1, "MID": 2, "END": 3}


class Draft:
    __slots__ = ("point", "unit")

    def __init__(self, mod: str | None = None, zone: str | None = None) -> None:
        self.point = Point(Origin.OPEN, (), mod, zone)
        self.unit: str | None = None
        """The grain reached so far."""

    def start(self, origin: Origin, step: Step) -> "Draft":
        if step.parent not in SPANS and step.parent not in MONTHS:
            raise NoValue("that unit has no place in the calendar")
        self.point.origin, self.point.steps, self.unit = origin, (step,), step.parent
        return self

    def start_in(self, year: int, unit: str = "year") -> None:
        self.point.origin, self.point.years, self.unit = Origin.ABSOLUTE, (year,), unit
        if unit != "year":
            self.move(Shift(unit, 0), unit)

    def move(self, step: Step, unit: str | None) -> None:
        """Take a step that fits any grain."""
        self.point.steps += (step,)
        self.unit = unit

    def narrow(self, step: Step, unit: str) -> None:
        """Take a step that picks from the grain reached so far."""
        if self.unit not in (None, step.parent):
            is_month_of_season = self.unit in ("half", "quarter", "season") and unit == "month"
            skips_day = step.parent == "day" and self.unit not in ("part", "minute")  # 夏天的晚上
            if not (is_month_of_season or skips_day or isinstance(step, Festival | SolarTerm)):
                raise NoValue(OUT_OF_ORDER)
        self.move(step, unit)

    def narrow_to_portion(self, portion: Portion, mod: str) -> None:
        self.narrow(portion, portion.parent)
        self.point.mod = mod

    def narrow_to_edge(self, edge: str, unit: str) -> None:
        self.narrow_to_portion(Portion(_THIRDS[edge], _THIRDS[edge], parent=unit), edge)

    def stretched(self, length: Length) -> Point:
        """A window that starts with the point."""
        self.move(Take(length, 1, length.finest_unit), "window")
        return self.point
