"""Reads the time of an event that does not repeat, from the phrases that may say it."""

from timex.algebra.expression import Duration, Point, Unreadable
from timex.algebra.moments import DAY, midnight
from timex.algebra.steps import Clock, DayPart, Offset, OneOf, Shift
from timex.answers import slot as slots
from timex.answers.days_off import days_off
from timex.answers.draft import Draft
from timex.answers.phrases import Phrase, is_open, is_present, time_of_day, words
from timex.answers.slot import Slot, narrowed
from timex.errors import TimeError


def point_of(phrase: Phrase) -> Point:
    time = phrase.time
    if isinstance(time, Duration):
        return Point("now", (Offset.of(time.length, 1),))
    if is_present(time):
        is_timed = isinstance(last := phrase.times[-1], Point) and time_of_day(last.steps)
        return Point("now", (Shift("minute" if is_timed else "day", 0),))
    if not isinstance(time, Point):
        raise phrase.refusal(time.reason if isinstance(time, Unreadable) else "it names no one time")
    if len(time.steps) > 1 and time.steps[0] == Shift("day", -1) and words("set-up").match(phrase.sites[0].written):
        return Point("open", time.steps[1:])  # 上个早上六点的闹钟 sets one, and is not about yesterday
    return time


def _is_over(phrase: Phrase) -> bool:
    point = phrase.time
    return isinstance(point, Point) and point.origin != "open" and getattr(point.steps[0], "by", 0) < 0


def _main(phrases: list[Phrase]) -> Phrase:
    """The time of the reminder; else the first that is to come, and that does not just describe a thing."""
    if len(phrases) == 1:
        return phrases[0]
    best = min(phrases, key=lambda own: (not own.precedes("remind"), _is_over(own), own.precedes("attribute")))
    place = phrases.index(best)
    while place and phrases[place].is_listed and phrases[place].adjoins(phrases[place - 1]):
        place -= 1
    return phrases[place]


def _picks_from(inner: Point, outer: Point) -> bool:
    """Whether one says what the other leaves out: the hour of a day, or the day of a week."""
    last = outer.steps[-1]
    if inner.origin != "open" or isinstance(last, Clock):
        return False
    if inner.steps[0].parent == "day":
        is_timer = isinstance(last, Offset | Shift) and last.parent in ("hour", "minute", "second")
        return not is_timer and (not isinstance(last, DayPart) or isinstance(inner.steps[0], Clock))
    unit = last.parent if isinstance(last, Shift) else getattr(last, "unit", "")
    return unit == inner.steps[0].parent


def _gathered(main: Phrase, phrases: list[Phrase], draft: Draft) -> tuple[Phrase, Point]:
    """The main time with its parts that were said apart, and the phrase that ends it."""
    point, closing, place = point_of(main), main, phrases.index(main)
    for other in reversed(phrases[:place]):
        outer = other.time
        if isinstance(outer, Point) and not _is_over(other) and len(other.times) == 1 and _picks_from(point, outer):
            point = outer._replace(steps=narrowed(outer.steps, point.steps))
            draft.use(other)
    for other in phrases[place + 1 :]:
        own = other.time
        is_told = words("remind").search(draft.request, main.end, other.start) is not None
        if not isinstance(own, Point) or (is_told and other.precedes("attribute")):
            continue
        if _picks_from(own, point) and len(main.times) == 1:
            point, closing = point._replace(steps=narrowed(point.steps, own.steps)), other
            draft.use(other)
        elif _picks_from(point, own) and other.precedes("aside") and (other.follows("aside") or not is_told):
            point = own._replace(steps=narrowed(own.steps, point.steps))
            draft.use(other)
    return closing, point


def _listed(main: Phrase, phrases: list[Phrase]) -> list[Phrase]:
    """Friday and Sunday, or eight and ten o'clock."""
    items = [main]
    for other in phrases[phrases.index(main) + 1 :]:
        if other.follows("alternative"):
            break
        if not other.is_listed or not isinstance(other.time, Point) or _picks_from(other.time, point_of(items[-1])):
            break
        items.append(other)
    return items


def _read_list(items: list[Phrase], draft: Draft) -> None:
    """A time of day that is said once holds for all the days."""
    shared = time_of_day(point_of(items[-1]).steps)
    found: list[Slot] = []
    for item in items:
        point = point_of(item)
        if shared and not time_of_day(point.steps):
            point = point._replace(steps=(*point.steps, shared))
        earlier = found[-1]._replace(end=None, grain="day") if found else draft.slot
        if shared and all(is_open(each.time, "week") for each in items):  # each weekday is its own next
            earlier = draft.slot
        found.append(slots.of_point(item, point, draft.request, draft.now, earlier))
    starts = sorted({each.start for each in found})
    draft.slot = min(found, key=lambda each: each.start)
    if draft.slot.grain == "day" and len(starts) > 1 and starts[-1] - starts[0] == DAY * (len(starts) - 1):
        draft.slot = draft.slot._replace(end=starts[-1] + DAY)
    elif len(starts) > 1:
        draft.dates = starts
    draft.use(*items)


def _context_for(main: Phrase, point: Point, phrases: list[Phrase], draft: Draft) -> Slot | None:
    """In 明天三点开会，两点半提醒我, the reminder is on the meeting's day."""
    first = phrases[0]
    leans = is_open(point, "day") or point.origin == "then"
    if draft.slot or first is main or not leans or not isinstance(first.time, Point) or _is_over(first):
        return draft.slot
    try:
        return slots.of_point(first, first.time, draft.request, draft.now, None)._replace(end=None)
    except TimeError:
        return None


def read_once(phrases: list[Phrase], draft: Draft) -> None:
    main = _main(phrases)
    draft.dates = []
    if len(items := _listed(main, phrases)) > 1 and all(len(item.times) == 1 for item in items):
        _read_list(items, draft)
        return
    closing, point = _gathered(main, phrases, draft)
    draft.use(main)
    if isinstance(several := point.steps[-1], OneOf):
        points = [point._replace(steps=(*point.steps[:-1], choice)) for choice in several.choices]
        _read_list([Phrase(main.start, main.end, main.sites, [each], main.text) for each in points], draft)
        return
    slot = slots.of_point(main, point, draft.request, draft.now, _context_for(main, point, phrases, draft))
    if (
        isinstance(main.time, Duration)
        and main.time.window
        and slot.grain == "day"
        and words("coming").match(main.text)
    ):
        today = midnight(draft.now.period.start)
        slot = slot._replace(start=today + DAY, end=slot.start + DAY if slot.start > today + DAY else None)
    if slot.grain == "day" and not slot.end and (holiday := days_off(main, slot.day, draft.region)):
        slot = slot._replace(start=holiday[0], end=holiday[1] if holiday[1] - holiday[0] > DAY else None)
    if len(closing.times) > 1:
        last = closing.times[-1]
        if not isinstance(last, Point):
            raise closing.refusal(getattr(last, "reason", "its end is not a time"))
        slot = slots.ending_at(slot, closing, last, draft.request, draft.now)
    draft.slot = slot
