"""A set's RFC 5545 rule and its next occurrences."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from heapq import merge
from itertools import islice
from typing import Any

from timex.algebra import holidays
from timex.algebra.choosing import candidates
from timex.algebra.expression import Repeat
from timex.algebra.length import CLOCK_UNITS, WorkingDay
from timex.algebra.moments import DAY, LAST, from_ordinal, midnight, to_datetime, to_ordinal, weekday_of
from timex.algebra.now import Now
from timex.algebra.period import Period
from timex.algebra.rrule import rules_for
from timex.algebra.steps import Portion, Steps, follow
from timex.errors import NoValue

_LISTED_DATES = 5
_PERIODS_SEARCHED = 100
_DAYS_CHECKED = 4 * 366
"""How far ahead a rule lists holidays."""


class Recurrence:
    """How a set repeats. Nothing is worked out until it is asked for."""

    __slots__ = ("_now", "_repeat")

    def __init__(self, repeat: Repeat, now: Now) -> None:
        self._repeat, self._now = repeat, now

    def __repr__(self) -> str:
        return f"Recurrence({self.rule!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recurrence) and self.to_dict() == other.to_dict()

    @property
    def zone(self) -> tzinfo | None:
        """The zone whose clock the rule's hours are on."""
        return self._now.zone

    @property
    def rule(self) -> str | None:
        """RRULE lines; or, for what no RRULE can say, such as a lunar date, an RDATE list of the next five."""
        return _rule(self._repeat, self._now) or _dates_line("RDATE", self.next(_LISTED_DATES))

    def next(self, count: int = 3) -> list[datetime]:
        """The first occurrences from the reference time on; none if that is unknown."""
        return list(_next(self._repeat, self._now, count))

    def to_dict(self) -> dict[str, Any]:
        zone = {"zone": str(self.zone)} if self.zone else {}
        return {"rule": self.rule, "next": [moment.isoformat() for moment in self.next()], **zone}


def _dates_line(name: str, dates: Iterable[datetime]) -> str | None:
    written = ((date.astimezone(UTC) if date.tzinfo else date).isoformat().replace("+00:00", "Z") for date in dates)
    listed = ",".join(written).replace("-", "").replace(":", "")
    return f"{name}:{listed}" if listed else None


@lru_cache(maxsize=1024)
def _rule(repeat: Repeat, now: Now) -> str | None:
    today = to_datetime(now.period.start)
    rules = rules_for(repeat, today.month, today.day)
    lines: list[str | None] = ["RRULE:" + ";".join(map("=".join, parts.items())) for parts in rules]
    if rules and repeat.period.working and not now.period.unknown:
        days_off, make_up_days = _departures(repeat.period.working, now.period)
        lines += (
            _dates_line(name, _times_on(days, repeat, now))
            for name, days in [("EXDATE", days_off), ("RDATE", make_up_days)]
        )
    return "\n".join(filter(None, lines)) or None


def _departures(working: WorkingDay, now: Period) -> tuple[list[int], list[int]]:
    """The weekdays that are off and the weekend days that are worked, as far as the calendar is published."""
    days_off: list[int] = []
    make_up_days: list[int] = []
    today = to_ordinal(now.start)
    with suppress(NoValue):
        for day in range(today, min(holidays.published_until(working.region), today + _DAYS_CHECKED)):
            is_worked = holidays.is_working_day(day, working.region, trading=working.trading)
            if is_worked != (weekday_of(from_ordinal(day)) <= 5):
                (make_up_days if is_worked else days_off).append(from_ordinal(day))
    return days_off, make_up_days


def _times_on(days: list[int], repeat: Repeat, now: Now) -> list[datetime]:
    starts = (follow(steps, Period(day, day + DAY, "day")).start for day in days for steps in repeat.choices or [()])
    return [to_datetime(start).replace(tzinfo=now.zone) for start in starts if start >= now.period.start]


@lru_cache(maxsize=1024)
def _next(repeat: Repeat, now: Now, count: int) -> tuple[datetime, ...]:
    from dateutil.rrule import rrulestr

    if now.period.unknown:
        return ()
    if (rule := _rule(repeat, now)) is None:
        starts = merge(*(_by_steps(repeat, steps, now.period) for steps in repeat.covers or repeat.choices))
        return tuple(to_datetime(start).replace(tzinfo=now.zone) for start in islice(starts, count))
    moment = start = to_datetime(now.period.start).replace(tzinfo=now.zone)
    if repeat.period.finest_unit not in CLOCK_UNITS:
        start = to_datetime(midnight(now.period.start)).replace(tzinfo=now.zone)
    elif now.zone:  # hours pass whatever the clocks do
        start = moment.astimezone(UTC)
    with suppress(OverflowError, ValueError):
        found = rrulestr(rule, dtstart=start).xafter(moment, count, inc=bool(repeat.choices))
        # By way of UTC, a clock time that summer time removed becomes the one that took its place.
        return tuple(date.astimezone(UTC).astimezone(now.zone) if now.zone else date for date in found)
    return ()


def _by_steps(repeat: Repeat, steps: Steps, now: Period) -> Iterator[int]:
    """The same steps, once in each period. The end of each quarter is its last day."""
    if repeat.unit == "quarter" or repeat.period.parts[0][1] == 1:
        is_last_day = repeat.mod == "END" and isinstance(steps[-1], Portion)
        for period in candidates(steps, now, 1, -1, reach=_PERIODS_SEARCHED):
            if now.start <= (start := period.end - DAY if is_last_day else period.start) <= LAST:
                yield start
