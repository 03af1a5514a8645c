"""A date condition while its question is being read, and how conditions are moved and joined."""

from dataclasses import dataclass, field, replace

from timex.algebra.length import Length
from timex.algebra.moments import DAY, MONTHS, floor, midnight
from timex.algebra.now import Now
from timex.algebra.period import Period
from timex.algebra.resolve import Anchor
from timex.answers.phrases import Phrase


@dataclass(slots=True)
class Condition:
    start: int | None
    end: int | None
    phrase: Phrase
    extent: tuple[int, int]
    named: Period | None = None
    """The calendar period that its words name, before any bound such as "since"."""
    cycle: Length | None = None
    """How far back the period before it lies, if that is not simply its own length."""
    assumed: tuple[str, ...] = ()
    compared: bool = False

    @classmethod
    def of(cls, phrase: Phrase, start: int | None, end: int | None) -> "Condition":
        return cls(start, end, phrase, (phrase.start, phrase.end))

    def moved_back(self, length: Length) -> "Condition":
        start = None if self.start is None else length.added_to(self.start, -1)
        end = None if self.end is None else _end_moved_back(self.end, length)
        return replace(self, start=start, end=end, named=None, compared=True)

    def just_before(self) -> "Condition | None":
        if self.cycle:
            return self.moved_back(self.cycle)
        if self.start is None or self.end is None:
            return None
        return self.moved_back(Length.between(self.start, self.end))


def _end_moved_back(end: int, length: Length) -> int:
    """A month's last day stays its last, and any other day keeps its number if the month has it."""
    if length.finest_unit in MONTHS and end == midnight(end) != floor(end, "month"):
        return length.added_to(end - DAY, -1) + DAY
    return length.added_to(end, -1)


@dataclass(slots=True)
class Question:
    now: Now
    region: str
    conditions: list[Condition] = field(default_factory=list)
    """Those read so far."""

    @property
    def speaking(self) -> Anchor:
        return Anchor("reference", self.now.period)

    @property
    def latest(self) -> Condition | None:
        return self.conditions[-1] if self.conditions else None

    @property
    def subject(self) -> Condition | None:
        """The latest condition that is not itself a comparison."""
        return next((found for found in reversed(self.conditions) if not found.compared), None)

    def end_of_today(self, phrase: Phrase) -> int:
        if self.now.period.unknown:
            raise phrase.refusal("it counts from the reference time, which is unknown")
        return midnight(self.now.period.start) + DAY

    def add(self, condition: Condition) -> None:
        if self.latest and (both := _as_one(self.latest, condition)):
            self.conditions[-1] = both
        else:
            self.conditions.append(condition)


def _as_one(first: Condition, second: Condition) -> Condition | None:
    """This month up to yesterday, in either order; after the 1st and before the 10th; or one time said twice."""
    if first.compared != second.compared:
        return None
    extent = first.extent[0], second.extent[1]
    if (first.start, first.end) == (second.start, second.end):
        return first
    for opening, closing in ((first, second), (second, first)):
        if opening.start is None or closing.start is not None or closing.end is None:
            continue
        if opening.start < closing.end <= (opening.end or closing.end):
            unit = opening.named.unit if opening.named and opening.end else ""
            cycle = Length.of(1, unit) if unit in ("year", "quarter", "month", "week") else None
            return replace(opening, end=closing.end, extent=extent, cycle=cycle)
    return None
