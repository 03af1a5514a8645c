"""Says what each time in a request is for. The first rule in `RULES` that gives a role decides."""

from collections.abc import Callable
from enum import Enum, auto

from timex.algebra.expression import Duration, Point, Repeat, Vague
from timex.algebra.length import CLOCK_UNITS, Length
from timex.algebra.steps import Offset, Shift
from timex.answers.phrases import Phrase, is_open, is_present, words


class Role(Enum):
    WHEN = auto()
    """It may say when the event is."""
    END = auto()
    LENGTH = auto()
    LEAD = auto()
    LATER = auto()
    EARLIER = auto()
    LONGER = auto()
    SHORTER = auto()
    EXCEPTION = auto()
    DENIED = auto()
    TITLE = auto()


Cast = list[tuple[Phrase, Role]]

_ADJUSTMENTS = {"later": Role.LATER, "earlier": Role.EARLIER, "longer": Role.LONGER, "shorter": Role.SHORTER}


def length_of(phrase: Phrase) -> Length | None:
    """Its length, also where it is read as a time that much earlier: 提前一天, 十分钟前."""
    time = phrase.times[-1]
    if isinstance(time, Duration):
        return time.length if time.length.parts[0][1] else None
    if isinstance(time, Point) and len(time.steps) == 1:
        step = time.steps[0]
        if isinstance(step, Offset) and step.by < 0:
            return step.length
        if isinstance(step, Shift) and time.origin == "then" and step.by:
            return Length.of(abs(step.by), step.parent)
    return None


def _led_in_by(phrase: Phrase, name: str) -> bool:
    """The span may have taken the word's last character, as in 提[前一天]."""
    return phrase.follows(name) or bool(words(f"{name}-before").search(phrase.before[-4:] + phrase.text[0]))


def vague(phrase: Phrase, _cast: Cast) -> Role | None:
    """以后 and 现在 are no time to act on, but 从现在到五点 is."""
    is_range = is_present(phrase.time) and len(phrase.times) > 1
    return Role.TITLE if isinstance(phrase.time, Vague) and not is_range else None


def lead_time(phrase: Phrase, _cast: Cast) -> Role | None:
    """提前半小时提醒"""
    if not length_of(phrase):
        return None
    time = phrase.time
    is_ahead = _led_in_by(phrase, "lead") or (isinstance(time, Point) and getattr(time.steps[0], "by", 0) < 0)
    is_reminder = phrase.precedes("lead") or (phrase.precedes("aside") and words("remind").search(phrase.before[-8:]))
    return Role.LEAD if is_ahead and is_reminder else None


def adjustment(phrase: Phrase, _cast: Cast) -> Role | None:
    """推迟半小时 moves the event. 提前半小时到机场 does not."""
    if not length_of(phrase):
        return None
    role = next((role for name, role in _ADJUSTMENTS.items() if _led_in_by(phrase, name)), None)
    return Role.TITLE if role is Role.EARLIER and not phrase.precedes("adjusted") else role


def timer(phrase: Phrase, cast: Cast) -> Role | None:
    """再过二十分钟, and 十分钟的闹钟 where no time is set yet, count from now."""
    time = phrase.time
    if not isinstance(time, Duration) or not time.length.is_exact:
        return None
    is_alone = all(role is not Role.WHEN for _, role in cast) or phrase.follows("change")
    is_timed = time.length.finest_unit in CLOCK_UNITS and words("timer").search(phrase.before + phrase.after[:5])
    is_last = phrase.end + len(phrase.after) == len(phrase.sites[0].text)
    counts_from_now = time.window > 0 or phrase.follows("timer") or phrase.precedes("within") or (is_timed and is_last)
    return Role.WHEN if is_alone and counts_from_now else None


def length(phrase: Phrase, _cast: Cast) -> Role | None:
    """一个半小时 and 住三晚 are the event's own length. 续一年会员 is not."""
    if not isinstance(time := phrase.time, Duration):
        return None
    if not length_of(phrase) or time.window < 0:
        return Role.TITLE
    is_own = time.length.finest_unit in CLOCK_UNITS or time.window or words("night").search(phrase.text)
    is_lasting = phrase.precedes("lasting") or (phrase.follows("lasting") and not phrase.precedes("attribute"))
    return Role.LENGTH if is_own or is_lasting or phrase.precedes("aside") else Role.TITLE


def exception(phrase: Phrase, cast: Cast) -> Role | None:
    """除了周末, 周六和周日除外"""
    goes_on = phrase.is_listed and cast and cast[-1][1] is Role.EXCEPTION and isinstance(phrase.time, Point)
    is_days = is_open(phrase.time, "week") or isinstance(phrase.time, Repeat)
    is_marked = phrase.follows("except") or (is_days and phrase.precedes("except") and not phrase.precedes("remind"))
    return Role.EXCEPTION if goes_on or (is_marked and isinstance(phrase.time, Point)) else None


def told(phrase: Phrase, cast: Cast) -> Role | None:
    """In 明天提醒我告诉他改到周五, the change is what the reminder says."""
    is_once = bool(cast) and not any(isinstance(earlier.time, Repeat) for earlier, _ in cast)
    if is_once and phrase.follows("told") and (phrase.follows("change") or phrase.follows("denied")):
        return Role.TITLE
    return None


def denied(phrase: Phrase, _cast: Cast) -> Role | None:
    """不是周三"""
    return Role.DENIED if phrase.follows("denied") else None


def end(phrase: Phrase, cast: Cast) -> Role | None:
    """住到周一, 周五回来, 直到4月30号"""
    if not isinstance(phrase.time, Point) or len(phrase.times) > 1:
        return None
    has_start = any(role is Role.WHEN for _, role in cast)
    is_marked = phrase.follows("end") or phrase.precedes("end")
    return Role.END if has_start and is_marked and not phrase.follows("change") else None


RULES: list[Callable[[Phrase, Cast], Role | None]] = [
    vague,
    lead_time,
    adjustment,
    timer,
    length,
    exception,
    told,
    denied,
    end,
]


def _gives_new_end(phrase: Phrase) -> bool:
    """住到周二, or 改成五点结束, as a turn of its own."""
    is_point = isinstance(phrase.time, Point) and len(phrase.times) == 1
    return is_point and (phrase.follows("new-end") or phrase.precedes("new-end"))


def cast_of(phrases: list[Phrase], *, has_event: bool) -> Cast:
    if has_event and len(phrases) == 1 and _gives_new_end(phrases[0]):
        return [(phrases[0], Role.END)]
    cast: Cast = []
    for phrase in phrases:
        role = next(filter(None, (rule(phrase, cast) for rule in RULES)), Role.WHEN)
        place = len(cast)
        while (
            role is Role.EXCEPTION and place and phrases[place].is_listed and is_open(phrases[place - 1].time, "week")
        ):
            place -= 1
            cast[place] = phrases[place], role
        cast.append((phrase, role))
    return cast
