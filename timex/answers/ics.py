"""Writes an event as an RFC 5545 calendar."""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from itertools import islice

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
"""The format has no way to write these."""
_CLOCK_PARTS = ("BYHOUR", "BYMINUTE", "BYSECOND")
_ZONE_YEARS = 30


def calendar_of(
    title: str, start: datetime, end: datetime | None, rule: str | None, lead: timedelta | None, *, all_day: bool
) -> str:
    from uuid import uuid4

    import icalendar
    from dateutil.rrule import rrulestr

    zone = _named(start.tzinfo, start)

    def written(moment: datetime) -> date:
        moment = moment.astimezone(zone) if zone else moment
        return moment.date() if all_day else moment

    calendar = icalendar.Calendar({"VERSION": "2.0", "PRODID": "-//timex//schedule//EN"})
    lines = [line.partition(":")[::2] for line in (rule or "").splitlines()]
    rules = [value for name, value in lines if name == "RRULE"]
    title = _CONTROLS.sub("", title)
    # Calendars read one RRULE for each event, so each further rule gets an event of its own.
    for place, value in enumerate(rules or [""]):
        first = next(islice(rrulestr(value, dtstart=start), 1), None) if len(rules) > 1 else start
        if first is None:
            continue
        event = icalendar.Event()
        event.add("uid", str(uuid4()))
        event.add("dtstamp", datetime.now(UTC))
        event.add("summary", title)
        event.add("dtstart", written(first))
        if end:
            event.add("dtend", written(first + (end - start)))
        if value:
            parts = icalendar.vRecur.from_ical(value)
            if all_day and "UNTIL" in parts:
                parts["UNTIL"] = [written(parts["UNTIL"][0])]
            event.add("rrule", {name: part for name, part in parts.items() if not (all_day and name in _CLOCK_PARTS)})
        for name, stamps in lines:
            if name == "EXDATE" or (name == "RDATE" and not place):
                dates = [written(datetime.fromisoformat(stamp)) for stamp in stamps.split(",")]
                event.add(name, dates, parameters={"VALUE": "DATE"} if all_day else {})
        if lead is not None:
            alarm = icalendar.Alarm({"ACTION": "DISPLAY"})
            alarm.add("description", title)
            alarm.add("trigger", -lead)
            event.add_component(alarm)
        calendar.add_component(event)
    if zone and zone is not UTC and not all_day:
        last_year = min(start.year + _ZONE_YEARS, date.max.year - 1)
        span = {"first_date": date(max(start.year - 1, 1), 1, 1), "last_date": date(last_year, 1, 1)}
        name = str(calendar.subcomponents[0]["dtstart"].params.get("TZID", ""))
        if name:
            calendar.subcomponents.insert(0, icalendar.Timezone.from_tzinfo(zone, name, **span))
    return str(calendar.to_ical().decode())


def _named(zone: tzinfo | None, moment: datetime) -> tzinfo | None:
    """A calendar refers to a zone by name, which a bare offset lacks."""
    if not isinstance(zone, timezone) or zone is UTC:
        return zone
    offset = zone.utcoffset(moment)
    return timezone(offset, f"UTC{moment:%z}") if offset else UTC
