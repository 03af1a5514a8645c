"""An event that repeats: its first occurrence, and its rule with an end or a count."""

from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from timex.algebra.expression import Repeat
from timex.algebra.length import CLOCK_UNITS, Length
from timex.algebra.moments import from_date, midnight, to_datetime
from timex.algebra.now import Now
from timex.algebra.period import Period
from timex.algebra.recurrence import Recurrence
from timex.algebra.steps import Clock, DayPart
from timex.errors import NoValue


class Series(NamedTuple):
    repeat: Repeat
    since: int | None = None
    until: int | None = None
    """Excluded."""
    occurrences: int | None = None
    lasting: Length | None = None

    @property
    def grain(self) -> str:
        """As in `Slot`."""
        last = self.repeat.choices[0][-1] if self.repeat.choices else None
        if isinstance(last, Clock) or self.repeat.period.finest_unit in CLOCK_UNITS:
            return "clock"
        return "part" if isinstance(last, DayPart) else "day"

    def first(self, now: Now) -> int:
        """Every other Friday starts on the next Friday."""
        repeat = self.repeat
        if now.period.unknown:
            raise NoValue("it counts from the reference time, which is unknown")
        opening = max(self.since or 0, midnight(now.period.start) if self.grain == "day" else now.period.start)
        if not repeat.choices and self.since and not repeat.period.working:
            return opening
        if repeat.choices and repeat.unit != "quarter" and not repeat.period.working:
            repeat = repeat._replace(period=Length.of(1, repeat.unit))
        found = _from(repeat, opening, now.zone).next(1)
        if not found or (self.until and from_date(found[0]) >= self.until):
            raise NoValue("it has no occurrence to come")
        return from_date(found[0])

    def rule(self, start: int, zone: tzinfo | None) -> str:
        recurrence = _from(self.repeat, start, zone)
        lines = (recurrence.rule or "").splitlines()
        until = self.lasting.added_to(midnight(start), 1) if self.lasting else self.until
        if self.occurrences and len(lines) == 1 and lines[0].startswith("RRULE"):
            return f"{lines[0]};COUNT={self.occurrences}"
        if self.occurrences:  # COUNT holds for one line alone, and would count the days that are left out
            until = from_date(_from(self.repeat, start - 1, zone).next(self.occurrences)[-1]) + 1
        if until is None:
            return "\n".join(lines)
        last = stamp(to_datetime(until - 1).replace(tzinfo=zone))
        return "\n".join(filter(None, (_cut_off(line, last) for line in lines)))


def _from(repeat: Repeat, moment: int, zone: tzinfo | None) -> Recurrence:
    return Recurrence(repeat, Now(Period(moment, moment + 1, "second"), zone))


def stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}" if moment.tzinfo else f"{moment:%Y%m%dT%H%M%S}"


def _cut_off(line: str, last: str) -> str:
    name, _, dates = line.partition(":")
    if name == "RRULE":
        return f"{line};UNTIL={last}"
    kept = ",".join(date for date in dates.split(",") if date <= last)
    return kept and f"{name}:{kept}"
