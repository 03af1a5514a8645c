"""The reference time, and the zones that intervals are placed in."""

from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple

from timex.dates import in_range
from timex.values.period import UNKNOWN, Period, midnight

_SECOND, _DAY = timedelta(seconds=1), timedelta(days=1)


class Now(NamedTuple):
    period: Period
    """The wall clock: a second, a whole day if only the date is known, or `UNKNOWN`."""
    zone: tzinfo | None = None

    def seen_from(self, zone: tzinfo) -> "Now":
        """The same instant on another zone's clock, if the instant is known."""
        if self.zone is None or self.period.unit == "day":
            return Now(self.period, zone)
        return now_at(self.period.start.replace(tzinfo=self.zone).astimezone(zone))

    def after_elapsed(self, wall: datetime) -> datetime:
        """The clock reading once `wall - now` has really passed, which differs across a change to summer time."""
        start = self.period.start
        return (start.replace(tzinfo=self.zone).astimezone(UTC) + (wall - start)).astimezone(self.zone)


def now_at(ref: date | None) -> Now:
    if ref is None:
        return Now(UNKNOWN)
    in_range(ref)
    if not isinstance(ref, datetime):
        start = midnight(ref)
        return Now(Period(start, start + _DAY, "day"))
    start = datetime(ref.year, ref.month, ref.day, ref.hour, ref.minute, ref.second)
    # A pytz zone holds one fixed offset, so its rules are taken afresh by name.
    name = getattr(ref.tzinfo, "zone", None)
    return Now(Period(start, start + _SECOND, "second"), zone_named(name) if name else ref.tzinfo)


@lru_cache(maxsize=256)
def zone_named(name: str) -> tzinfo:
    """An IANA zone, or an offset such as +08:00."""
    if name[0] in "+-":
        return timezone(int(name[0] + "1") * timedelta(hours=int(name[1:3]), minutes=int(name[4:])))
    from zoneinfo import ZoneInfo

    return ZoneInfo(name)
