"""Finds the date conditions of a question. For each phrase, the first rule in `RULES` that answers decides."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum

from timex.algebra.expression import Ambiguous, Duration, Point, Repeat, Unreadable, Vague
from timex.algebra.length import Length
from timex.algebra.moments import year_of
from timex.algebra.now import UNKNOWN_ZONE
from timex.algebra.resolve import grain_needed, window
from timex.algebra.steps import Nth, Offset, Same, Shift
from timex.answers import looking_back
from timex.answers.conditions import Condition, Question
from timex.answers.days_off import days_off
from timex.answers.period import Period
from timex.answers.phrases import Phrase, Sentence, is_open, is_present, words
from timex.context.bounds import bounding_word
from timex.errors import NoValue


class Verdict(Enum):
    NO_CONDITION = "no condition"


Answer = Condition | Verdict | None

_YEAR = Length.of(1, "year")
_RECENT_YEARS = 15


def unreadable(phrase: Phrase, _question: Question) -> Answer:
    """A time that cannot be read must not pass for no time at all."""
    if isinstance(phrase.time, Unreadable):
        raise phrase.refusal(phrase.time.reason)
    if phrase.sites[0].zone == UNKNOWN_ZONE:
        raise phrase.refusal("its time zone is not known")
    return None


def grouping(phrase: Phrase, _question: Question) -> Answer:
    """每个月 says how to group the rows."""
    return Verdict.NO_CONDITION if isinstance(phrase.time, Repeat) else None


def name_of_metric(phrase: Phrase, _question: Question) -> Answer:
    """7日留存 and 次日达 are names, but 上周留存 and 近7日留存 have a condition."""
    time = phrase.time
    if isinstance(time, Duration):
        is_name = not time.window and phrase.precedes("metric")
    else:
        is_bare = isinstance(phrase.sites[0].expression, Ambiguous) or getattr(time, "origin", None) == "then"
        is_name = is_bare and phrase.precedes("name-only")
    return Verdict.NO_CONDITION if is_name else None


def vague(phrase: Phrase, question: Question) -> Answer:
    """截至目前 ends with today. 目前 and 最近 alone bound nothing."""
    if not isinstance(phrase.time, Vague):
        return None
    if is_present(phrase.time) and isinstance(last := phrase.times[-1], Point):
        today = Point("now", (Shift("day", 0),))
        return looking_back.of_range(replace(phrase, times=[today, last]), today, question)
    if is_present(phrase.time) and (bound := bounding_word(phrase.sites[0])) and bound[0] == "until":
        extent = phrase.start - bound[1], phrase.end + bound[2]
        return Condition(None, question.end_of_today(phrase), phrase, extent)
    return Verdict.NO_CONDITION


def _is_same_period(phrase: Phrase) -> bool:
    last = phrase.time.steps[-1] if isinstance(phrase.time, Point) else None
    return isinstance(last, Same) and last.what != "day"


def same_period(phrase: Phrase, question: Question) -> Answer:
    """去年同期, 上月同期 and the 去年 of 同比去年 are the subject's own days, that much earlier."""
    point, subject = phrase.time, question.subject
    if not subject or not isinstance(point, Point) or (edge := subject.start or subject.end) is None:
        return None
    if not _is_same_period(phrase) and not (point.steps == (Shift("year", -1),) and phrase.follows("year-earlier")):
        return None
    first = point.steps[0]
    if isinstance(first, Shift):
        moved = subject.moved_back(Length.of(-first.by, first.parent))
    else:
        year, _ = phrase.resolve(point._replace(steps=point.steps[:-1]), question.speaking)
        moved = subject.moved_back(Length.of(year_of(edge) - year.year, "year"))
    return replace(moved, phrase=phrase, extent=(phrase.start, phrase.end))


def before_the_subject(phrase: Phrase, question: Question) -> Answer:
    """In 4月较上月 and 近7天比前7天, the second counts from the first."""
    time, subject = phrase.time, question.subject
    if not subject or subject.start is None or not words("preceding").match(phrase.sites[0].written):
        return None
    if isinstance(time, Duration) and time.length.is_exact and isinstance(subject.phrase.time, Duration):
        return Condition.of(phrase, time.length.added_to(subject.start, -1), subject.start)
    if not isinstance(time, Point) or not subject.named or not _is_compared(phrase):
        return None
    own = subject.phrase.time
    is_alike = isinstance(own, Point) and own.origin == "now" and len(own.steps) == 1
    if time.steps == (Shift(subject.named.unit, -1),) and not is_alike:
        return Condition.of(phrase, *subject.named.shifted(subject.named.unit, -1)[:2])
    return None


def beside_a_day(phrase: Phrase, question: Question) -> Answer:
    """春节前两周 and 双十二之后的7天 are the days next to that day, and without it."""
    time, day = phrase.time, question.latest
    if isinstance(time, Point) and len(time.steps) > 1 and isinstance(offset := time.steps[-1], Offset):
        period, assumed = looking_back.named_period(phrase, time._replace(steps=time.steps[:-1]), question)
        day = Condition(period.start, period.end, phrase, (phrase.start, phrase.end), assumed=assumed)
        return _beside(day, offset.length, offset.by)
    gap = words("beside-after").match(phrase.before)
    if not gap or not day or not day.named or not phrase.adjoins(day.phrase):
        return None
    if not isinstance(time, Duration) or not time.length.is_exact:
        return None
    start, end = days_off(day.phrase, day.named, question.region) or day.named[:2]
    whole = replace(question.conditions.pop(), start=start, end=end, extent=(day.phrase.start, phrase.end), named=None)
    return _beside(whole, time.length, -1 if gap["back"] else 1)


def _beside(day: Condition, length: Length, sign: int) -> Condition:
    edge = (day.start if sign < 0 else day.end) or 0
    start, end = sorted((edge, length.added_to(edge, sign)))
    return replace(day, start=start, end=end)


def measure(phrase: Phrase, question: Question) -> Answer:
    """任职超过3年 and 注册后7天内 measure something, and are no dates."""
    if not isinstance(time := phrase.time, Duration):
        return None
    if not time.length.is_exact or len(phrase.times) > 1:
        return Verdict.NO_CONDITION
    from_event = phrase.follows("event") and not words("attribute-after").search(phrase.after[:3])
    is_inside = question.latest is not None and words("adjoining").fullmatch(phrase.before)  # 本月48小时内发货
    is_measure = phrase.follows("measure") or phrase.precedes("measure") or from_event or is_inside
    return Verdict.NO_CONDITION if is_measure and not time.window else None


def rolling_window(phrase: Phrase, question: Question) -> Answer:
    """近7天 and 7天内 end with today. 30天内到期 looks ahead."""
    if not isinstance(time := phrase.time, Duration):
        return None
    both, lately = phrase.sites[0].expression, words("lately-after").match(phrase.after)
    if time.window:
        sign = time.window
    elif lately or (isinstance(both, Ambiguous) and both.doubt == "window"):
        sign = 1 if phrase.precedes("ahead") else -1
    else:
        return None
    if time.window < 0 and words("whole-units").search(phrase.sites[0].written):
        time = time._replace(complete=time.length.finest_unit)
    if not (period := window(time._replace(window=sign), question.now.period)):
        raise phrase.refusal("the reference time and the calendar do not say when that is")
    extent = phrase.start, phrase.end + (lately.end() if lately else 0)
    return Condition(period.start, period.end, phrase, extent, cycle=time.length)


def short_year(phrase: Phrase, question: Question) -> Answer:
    """23年 is a year, if it is a recent one and measures nothing. Any other length is no condition."""
    both = phrase.sites[0].expression
    if not isinstance(phrase.time, Duration):
        return None
    if isinstance(both, Ambiguous) and both.doubt == "length" and phrase.text[0].isdigit():
        point = both.usual if isinstance(both.usual, Point) else both.other
        age = (question.now.period.year - int(phrase.time.length.parts[0][1] or 0)) % 100
        if isinstance(point, Point) and is_open(point, "century") and age <= _RECENT_YEARS:
            return looking_back.of_point(phrase, point, question)
    return Verdict.NO_CONDITION


def week_of_year(phrase: Phrase, question: Question) -> Answer:
    """第10周 is of the year, unless it is counted from something."""
    point = phrase.time
    if not isinstance(point, Point) or point.origin != "ordinal" or phrase.follows("measure"):
        return None
    first = point.steps[0]
    if not isinstance(first, Shift) or first.parent != "week" or question.latest or phrase.follows("event"):
        return None
    week = Point("open", (Nth(first.by + 1, "week", "year"), *point.steps[1:]))
    return looking_back.of_point(phrase, week, question) if len(phrase.times) == 1 else None


def within_each_row(phrase: Phrase, question: Question) -> Answer:
    """首日, the 当天 of 上月注册当天下单, and the 周末 of 上个月周末 are no one stretch of time."""
    point, earlier = phrase.time, question.latest
    assert isinstance(point, Point)
    is_broad = earlier is not None and not (earlier.named and earlier.named.is_within(grain_needed(point)))
    if point.origin == "then":
        is_each = is_broad if earlier else getattr(point.steps[0], "by", 0) > 0
    elif is_open(point, "day") or is_open(point, "week"):
        is_each = is_broad and not words("apart").search(phrase.before)
    else:
        is_each = point.origin in ("ordinal", "event")
    return Verdict.NO_CONDITION if is_each else None


def longer_ago(phrase: Phrase, question: Question) -> Answer:
    """30天以前 is all the time before that day, where 30天前 is the day."""
    point = phrase.time
    if not isinstance(point, Point) or point.origin != "offset" or len(phrase.times) > 1:
        return None
    if not isinstance(offset := point.steps[-1], Offset) or not words("onward-end").search(phrase.sites[0].written):
        return None
    exact = offset._replace(parent="day") if offset.parent in ("week", "month", "year") else offset
    return Condition.of(phrase, None, phrase.resolve(point._replace(steps=(exact,)), question.speaking)[0].start)


def calendar_period(phrase: Phrase, question: Question) -> Answer:
    """A point or a range. One that picks from the period before it, as in 去年华东区3月, takes that one's place."""
    point, outer = phrase.time, question.latest
    assert isinstance(point, Point)
    found = (looking_back.of_range if len(phrase.times) > 1 else looking_back.of_point)(phrase, point, question)
    if not outer or not outer.named or outer.named[:2] != (outer.start, outer.end) or found.start is None:
        return found
    if is_open(point, outer.named.unit) and not words("apart").search(phrase.before):
        found.extent = question.conditions.pop().extent[0], found.extent[1]
        found.end = found.end or outer.end
    return found


RULES: list[Callable[[Phrase, Question], Answer]] = [
    unreadable,
    grouping,
    name_of_metric,
    vague,
    same_period,
    before_the_subject,
    beside_a_day,
    measure,
    rolling_window,
    short_year,
    week_of_year,
    within_each_row,
    longer_ago,
    calendar_period,
]


def _is_compared(phrase: Phrase) -> bool:
    return phrase.follows("compared") or (phrase.follows("with") and phrase.precedes("with"))


def _implied(folded: str, conditions: list[Condition]) -> Iterator[Condition]:
    """The periods of 同比 and 环比, unless the text goes on to name them."""
    subjects = [condition for condition in conditions if not condition.compared]
    named = {condition.phrase.start for condition in conditions if condition.compared}
    for name in ("year-on-year", "period-on-period"):
        for word in words(name).finditer(folded):
            earlier = [subject for subject in subjects if subject.extent[0] < word.start()]
            for subject in () if word.end() in named else earlier or subjects:
                if found := subject.moved_back(_YEAR) if name == "year-on-year" else subject.just_before():
                    yield replace(found, extent=word.span())


def periods_of(sentence: Sentence) -> list[Period]:
    text, folded, phrases, now, lexicon = sentence
    question = Question(now, lexicon.locale.region)
    if len(phrases) > 1 and (_is_same_period(phrases[0]) or (phrases[0].follows("with") and _is_compared(phrases[0]))):
        phrases = [*phrases[1:], phrases[0]]  # 和去年同期比，本月: the subject is read first
    for phrase in phrases:
        question.now = phrase.sites[0].now
        try:
            answer = next(filter(None, (rule(phrase, question) for rule in RULES)))
        except NoValue as error:
            raise phrase.refusal(str(error)) from None
        if isinstance(answer, Condition):
            is_second = question.latest is not None and _is_compared(phrase)
            answer.compared |= is_second or bool(phrase.is_listed and question.latest and question.latest.compared)
            question.add(answer)
    conditions = question.conditions
    for implied in list(_implied(folded, conditions)):
        if all((implied.start, implied.end) != (other.start, other.end) for other in conditions if other.compared):
            conditions.append(implied)
    return [_period(condition, text) for condition in sorted(conditions, key=lambda condition: condition.extent[0])]


def _period(condition: Condition, text: str) -> Period:
    phrase, sides = condition.phrase, (condition.start, condition.end)
    start, end = (None if side is None else phrase.as_datetime(side, phrase.sites[0].now.zone) for side in sides)
    if start and end and end <= start:
        raise phrase.refusal("it holds no time")
    return Period(start, end, text[slice(*condition.extent)], condition.compared, condition.assumed)
