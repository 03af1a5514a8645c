"""What `schedule` returns."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from timex.answers.ics import calendar_of
from timex.answers.series import Series


@dataclass(frozen=True, slots=True)
class Event:
    """The one event that a request asks for. `end` is excluded. docs/answers.md describes each field."""

    start: datetime
    end: datetime | None = None
    all_day: bool = False
    rrule: str | None = None
    lead: timedelta | None = None
    title: str = ""
    assumed: tuple[str, ...] = ()
    # What the fields above were written from, so that a follow-up turn can change it.
    _series: Series | None = field(default=None, repr=False, compare=False)
    _dates: tuple[int, ...] = field(default=(), repr=False, compare=False)
    _grain: str = field(default="", repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON types, with times as ISO strings and `lead` in seconds."""
        return {
            "start": self.start.isoformat(),
            "end": self.end and self.end.isoformat(),
            "all_day": self.all_day,
            "rrule": self.rrule,
            "lead": None if self.lead is None else int(self.lead.total_seconds()),
            "title": self.title,
            "assumed": list(self.assumed),
        }

    def to_ics(self) -> str:
        """An RFC 5545 calendar that holds this event, with an alarm if it has a `lead`."""
        return calendar_of(self.title, self.start, self.end, self.rrule, self.lead, all_day=self.all_day)
