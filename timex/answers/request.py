"""Finds the one event that a request asks for: first when it is, then what the other times say of it."""

from collections.abc import Callable
from datetime import timedelta

from timex.algebra.expression import Point
from timex.algebra.length import CLOCK_UNITS, Length
from timex.algebra.moments import DAY, from_date, midnight
from timex.algebra.now import UNKNOWN_ZONE, Now
from timex.algebra.steps import Clock, Weekday
from timex.answers.draft import Draft
from timex.answers.event import Event
from timex.answers.hours import seconds_of
from timex.answers.once import read_once
from timex.answers.phrases import Phrase, Sentence, is_open, words
from timex.answers.repeating import read_count, read_last_day, read_series, repeats
from timex.answers.roles import Cast, Role, cast_of, length_of
from timex.answers.series import Series, stamp
from timex.answers.slot import Slot, ending_at
from timex.answers.title import title_of
from timex.errors import NoValue
from timex.lexicon.lexer import Lexicon

_LONGEST_PLACE = 8


def _read_end(phrase: Phrase, _role: Role, slot: Slot, draft: Draft) -> bool:
    point = phrase.time
    assert isinstance(point, Point)
    if draft.series and not is_open(point, "day"):
        read_last_day(phrase, point, draft.series, draft)
    else:
        draft.slot = ending_at(slot, phrase, point, draft.request, draft.now)
    return True


def _length(phrase: Phrase) -> Length:
    length = length_of(phrase)
    assert length
    return length


def _read_length(phrase: Phrase, _role: Role, slot: Slot, draft: Draft) -> bool:
    length = _length(phrase)
    if length.finest_unit in CLOCK_UNITS:
        if slot.grain == "clock":
            draft.slot = slot._replace(end=length.added_to(slot.start, 1))
        return slot.grain == "clock"
    if draft.series:
        draft.series = draft.series._replace(lasting=length)
        return True
    if slot.grain == "part" and words("stay").search(draft.request):  # a room for tonight
        slot = Slot(midnight(slot.start), None, "day", slot.assumed)
    # Working days are counted from the day before, and the last is included.
    end = length.added_to(slot.start - DAY, 1) + DAY if length.working else length.added_to(slot.start, 1)
    is_one_day = slot.grain == "day" and end - slot.start == DAY and not words("stay").search(draft.request)
    draft.slot = slot._replace(end=None if is_one_day else end)
    return True


def _read_lead(phrase: Phrase, _role: Role, slot: Slot, draft: Draft) -> bool:
    draft.lead = timedelta(seconds=slot.start - _length(phrase).added_to(slot.start, -1))
    return True


def _read_move(phrase: Phrase, role: Role, slot: Slot, draft: Draft) -> bool:
    length = _length(phrase)
    if slot.grain == "day" and length.finest_unit in CLOCK_UNITS:
        raise phrase.refusal("the event has no time of day to move")
    start = length.added_to(slot.start, 1 if role is Role.LATER else -1)
    draft.slot = slot.moved_to(start)
    draft.dates = [date + start - slot.start for date in draft.dates]
    if draft.series:
        draft.series = _moved(draft.series, slot.start, start)
    return True


def _moved(series: Series, old: int, new: int) -> Series:
    days, seconds = (midnight(new) - midnight(old)) // DAY, new % DAY - old % DAY
    choices = []
    for steps in series.repeat.choices:
        first, *_ = moved = list(steps)
        if isinstance(clock := steps[-1], Clock):
            moved[-1] = Clock(*divmod((seconds_of(clock) + seconds) % DAY // 60, 60))
        if isinstance(first, Weekday):
            moved[0] = Weekday((first.number + days - 1) % 7 + 1)
        elif days and first.parent != "day":
            raise NoValue("the series cannot be moved by days; name its new day")
        choices.append(tuple(moved))
    return series._replace(repeat=series.repeat._replace(choices=tuple(choices)))


def _read_stretch(phrase: Phrase, role: Role, slot: Slot, draft: Draft) -> bool:
    end = slot.end or (slot.start + DAY if slot.grain == "day" else None)
    if end is None:
        raise phrase.refusal("the event has no end to move")
    if (end := _length(phrase).added_to(end, 1 if role is Role.LONGER else -1)) <= slot.start:
        raise phrase.refusal("the event would end before it starts")
    draft.slot = slot._replace(end=end)
    return True


DETAILS: dict[Role, Callable[[Phrase, Role, Slot, Draft], bool]] = {
    Role.END: _read_end,
    Role.LENGTH: _read_length,
    Role.LEAD: _read_lead,
    Role.LATER: _read_move,
    Role.EARLIER: _read_move,
    Role.LONGER: _read_stretch,
    Role.SHORTER: _read_stretch,
}
"""How each role changes an event that has a time. Each says whether it did."""


def _attempts(cast: Cast) -> list[Cast]:
    """A correction starts a new attempt, which keeps what it does not say from the one before."""
    found: list[Cast] = [[]]
    for place, (phrase, role) in enumerate(cast):
        was_withdrawn = place and (cast[place - 1][1] is Role.DENIED or cast[place - 1][0].follows("former"))
        if role is Role.WHEN and place and (was_withdrawn or phrase.follows("change")):
            found.append([])
        found[-1].append((phrase, role))
    return found


def _read(attempt: Cast, draft: Draft, *, is_last: bool) -> None:
    times = [phrase for phrase, role in attempt if role is Role.WHEN]
    denied = [phrase for phrase, role in attempt if role is Role.DENIED]
    exceptions = [phrase for phrase, role in attempt if role is Role.EXCEPTION]
    draft.use(*denied)
    times = times or ([] if is_last else denied)  # 不是明天三点，是四点 still gives the day
    phrase = times[0] if times else attempt[0][0]
    try:
        if (draft.series and (times or exceptions)) or (times and (exceptions or repeats(times, draft.request))):
            read_series(times, exceptions, draft)
        elif times:
            read_once(times, draft)
        for phrase, role in attempt:
            if draft.slot and role in DETAILS and DETAILS[role](phrase, role, draft.slot, draft):
                draft.use(phrase)
    except NoValue as error:
        raise phrase.refusal(str(error)) from None


def _named_zone(phrases: list[Phrase], draft: Draft, lexicon: Lexicon) -> str | None:
    """One that a time names, or that stands anywhere else in the request."""
    zone = next((site.zone for phrase in phrases for site in phrase.sites if site.zone), None)
    if zone == UNKNOWN_ZONE:
        raise phrases[0].refusal("its time zone is not known")
    for word in words("zone-name").finditer(draft.request):
        starts = [word.start()] if word[0].isascii() else range(max(word.start() - _LONGEST_PLACE, 0), word.start())
        for start in starts:
            if (own := lexicon.zone_at(draft.request, start)) and (own == zone or not (zone or word[0].isascii())):
                draft.used.append((start, word.end()))
                return own
    return zone


def _resume(previous: Event, draft: Draft) -> None:
    start, zone = previous.start, draft.now.zone
    draft.slot = Slot(
        from_date(start),
        from_date(previous.end) if previous.end else None,
        previous._grain or "clock",
        previous.assumed,
    )
    if previous.all_day:
        draft.slot = draft.slot._replace(grain="day")
    draft.series, draft.lead, draft.dates = previous._series, previous.lead, list(previous._dates)
    if start.tzinfo and zone and not draft.now.period.unknown:
        moment = draft.now.period.interval
        draft.now = Now.at(moment[0].replace(tzinfo=zone).astimezone(start.tzinfo)) if moment else draft.now
    elif start.tzinfo:
        draft.now = draft.now._replace(zone=start.tzinfo)


def _is_follow_up(sentence: Sentence, cast: Cast, previous: Event) -> bool:
    """It opens with a change, or says little but times. Anything else is a new request."""
    if not cast:
        return True
    phrase, role = cast[0]
    has_time = any(role is Role.WHEN for _, role in cast)
    if phrase.follows("change") or role is Role.DENIED or not (has_time or role in (Role.LENGTH, Role.TITLE)):
        return True
    rest = title_of(sentence.text, sentence.folded, [(phrase.start, phrase.end) for phrase, _ in cast])
    return not rest or (set(rest) <= set(previous.title) and any(phrase.follows("change") for phrase, _ in cast))


def event_of(sentence: Sentence, previous: Event | None) -> Event | None:
    if previous is not None and not isinstance(previous, Event):
        raise TypeError(f"previous must be an Event or None, not {type(previous).__name__}")
    text, folded, phrases, now, lexicon = sentence
    draft, cast = Draft(folded, now, lexicon.locale.region), cast_of(phrases, has_event=previous is not None)
    if previous and not _is_follow_up(sentence, cast, previous):
        previous = None
    if previous:
        _resume(previous, draft)
    if zone := _named_zone(phrases, draft, lexicon):
        draft.now = now.seen_from(zone)
    attempts = _attempts(cast) if cast else []
    for attempt in attempts:
        _read(attempt, draft, is_last=attempt is attempts[-1])
    read_count(draft)
    if not draft.slot or not draft.used:
        return None
    title = previous.title if previous else title_of(text, folded, draft.used)
    return _event(draft, draft.slot, title, phrases[0] if phrases else Phrase(0, len(text), [], [], text))


def _event(draft: Draft, slot: Slot, title: str, phrase: Phrase) -> Event:
    zone = draft.now.zone
    start, end = phrase.as_datetime(slot.start, zone), phrase.as_datetime(slot.end, zone) if slot.end else None
    try:
        rule = draft.series.rule(slot.start, zone) if draft.series else None
    except (NoValue, OverflowError) as error:
        raise phrase.refusal(str(error)) from None
    if rule == "":
        raise phrase.refusal("no rule can say how it repeats")
    if end and end <= start:
        raise phrase.refusal("the event would end before it starts")
    if draft.dates:
        rule = "RDATE:" + ",".join(stamp(phrase.as_datetime(date, zone)) for date in draft.dates)
    is_all_day = slot.grain == "day"
    return Event(
        start, end, is_all_day, rule, draft.lead, title, slot.assumed, draft.series, tuple(draft.dates), slot.grain
    )
