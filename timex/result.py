"""What tagging returns."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any

from timex.algebra.length import Length
from timex.algebra.period import Interval
from timex.algebra.recurrence import Recurrence

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta


def _iso(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None


@dataclass(frozen=True, slots=True)
class Range:
    """A stretch of time that the text bounds with one or two expressions. An open side is None; `end` is excluded."""

    start: datetime | None
    end: datetime | None
    text: str

    def to_dict(self) -> dict[str, Any]:
        return {"start": _iso(self.start), "end": _iso(self.end), "text": self.text}


@dataclass(slots=True, repr=False)
class Timex:
    """One time expression and its meaning. docs/library.md describes each field."""

    start: int
    end: int
    text: str
    type: str
    value: str | None = None
    mod: str | None = None
    interval: Interval | None = None
    anchor: str | None = None
    anchor_value: str | None = None
    anchor_direction: str | None = None
    assumed: tuple[str, ...] = ()
    reason: str | None = None
    range: Range | None = None
    recurrence: Recurrence | None = None
    _length: Length | None = field(default=None, compare=False)

    @property
    def length(self) -> "relativedelta | None":
        """A duration's amount. None if it is not exact, or is in working days, whose length depends on the date."""
        from dateutil.relativedelta import relativedelta

        if not self._length or not self._length.is_exact or self._length.working:
            return None
        parts = self._length.parts
        amounts: dict[str, Any] = {f"{unit}s": float(n) if n % 1 else int(n) for unit, n in parts if n}
        return relativedelta(**amounts).normalized()

    def __repr__(self) -> str:
        details = "".join(f", {name}={found!r}" for name in ("mod", "reason") if (found := getattr(self, name)))
        return f"Timex({self.start}, {self.end}, {self.text!r}, {self.type}, {self.value!r}{details})"

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON types, with times as ISO strings."""
        interval = self.interval
        return {
            "start": self.start,
            "end": self.end,
            "text": self.text,
            "type": self.type,
            "value": self.value,
            "mod": self.mod,
            "interval": interval and [interval[0].isoformat(), interval[1].isoformat()],
            "range": self.range and self.range.to_dict(),
            "recurrence": self.recurrence and self.recurrence.to_dict(),
            "anchor": self.anchor,
            "anchor_value": self.anchor_value,
            "anchor_direction": self.anchor_direction,
            "assumed": list(self.assumed),
            "reason": self.reason,
        }
