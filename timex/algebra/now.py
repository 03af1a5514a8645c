"""The time of speaking, and the zones that intervals are placed in."""

from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from typing import NamedTuple

from timex.algebra.moments import DAY, from_date, to_datetime
from timex.algebra.period import UNKNOWN, Period

LOCAL_ZONE, UNKNOWN_ZONE = "local", "?"
"""Local time has a wall clock and no zone. A zone that cannot be told gives no interval at all."""


class Now(NamedTuple):
    period: Period
    """The wall clock: a second, a whole day if only the date is known, or `UNKNOWN`."""
    zone: tzinfo | None = None

    @classmethod
    def at(cls, ref: date | None) -> "Now":
        if ref is None:
            return cls(UNKNOWN)
        start = from_date(ref)
        if not isinstance(ref, datetime):
            return cls(Period(start, start + DAY, "day"))
        # A pytz zone holds one fixed offset, so its rules are taken afresh by name.
        name = getattr(ref.tzinfo, "zone", None)
        return cls(Period(start, start + 1, "second"), zone_named(name) if name else ref.tzinfo)

    def seen_from(self, name: str) -> "Now":
        """The same instant on another zone's clock, if the instant is known."""
        zone = zone_named(name)
        if zone is None or self.zone is None or not self.period.is_within("hour") or self.period.unknown:
            return Now(self.period, zone)
        return Now.at(to_datetime(self.period.start).replace(tzinfo=self.zone).astimezone(zone))

    def clock_change_until(self, wall: int) -> int:
        """The seconds that summer time adds to the clock while `wall - now` really passes."""
        start = to_datetime(self.period.start).replace(tzinfo=self.zone).astimezone(UTC)
        return from_date((start + timedelta(0, wall - self.period.start)).astimezone(self.zone)) - wall


def zone_named(name: str) -> tzinfo | None:
    """An IANA zone, or an offset such as +08:00."""
    if name in (LOCAL_ZONE, UNKNOWN_ZONE):
        return None
    if name[0] in "+-":
        return timezone(int(name[0] + "1") * timedelta(hours=int(name[1:3]), minutes=int(name[4:])))
    from zoneinfo import ZoneInfo

    return ZoneInfo(name)
