"""Places a question's points and ranges. What they leave open is the latest such time that has begun."""

from timex.algebra.expression import Point
from timex.algebra.period import RANK, Period
from timex.algebra.resolve import Anchor, grain_needed
from timex.answers.conditions import Condition, Question
from timex.answers.days_off import days_off
from timex.answers.hours import closing_moment, end_after
from timex.answers.phrases import Phrase, is_present
from timex.context.bounds import bounding_word


def parent_of(point: Point) -> str:
    return point.steps[0].parent.removeprefix("lunar")


def named_period(phrase: Phrase, point: Point, question: Question) -> tuple[Period, tuple[str, ...]]:
    anchor = question.speaking._replace(choice="past", afternoon=phrase.sites[0].anchor.afternoon)
    earlier = question.latest.named if question.latest else None
    if earlier and point.origin in ("then", "either") and earlier.is_within(grain_needed(point)):
        return phrase.resolve(point, anchor._replace(base=earlier))
    if earlier and point.origin == "open" and _lends_parent(question.conditions[-1], parent_of(point)):
        continued, _ = phrase.resolve(point, anchor._replace(base=earlier, choice="continue"))
        if continued.start < question.now.period.end or earlier.unit == parent_of(point):
            return continued, question.conditions[-1].assumed
    return phrase.resolve(point, anchor)


def _lends_parent(earlier: Condition, parent: str) -> bool:
    """Last March gives May its year. A March whose own year was assumed does not."""
    if parent == "century" or not earlier.named or not earlier.named.is_within(parent):
        return False
    time = earlier.phrase.time
    return parent not in earlier.assumed or (isinstance(time, Point) and RANK[parent_of(time)] > RANK[parent])


def of_point(phrase: Phrase, point: Point, question: Question) -> Condition:
    period, assumed = named_period(phrase, point, question)
    found = Condition(period.start, period.end, phrase, (phrase.start, phrase.end), period, assumed=assumed)
    side, ahead, behind = bounding_word(phrase.sites[0]) or ("", 0, 0)
    closing = closing_moment(period)
    if holiday := days_off(phrase, period, question.region):
        found.start, found.end = holiday
    match side:
        case "since":
            today = question.end_of_today(phrase)
            found.end = today if today > period.start else None
        case "from":
            found.end = None
        case "before":
            found.start, found.end = None, closing if point.mod == "END" else period.start
        case "after":
            found.start, found.end = closing, None
        case "until":
            found.start, found.end = None, closing
    found.extent = phrase.start - ahead, phrase.end + behind
    return found


def of_range(phrase: Phrase, point: Point, question: Question) -> Condition:
    first, assumed = named_period(phrase, point, question)
    last = first
    for time in phrase.times[1:]:
        if isinstance(time, Point):
            last = end_after(phrase, time, last, question.now)
        elif is_present(time):
            today = question.end_of_today(phrase)
            last = Period(today - 1, today, "day")
        else:
            raise phrase.refusal(getattr(time, "reason", "its end is not a date"))
    if point.origin == "open" and first.start >= last.end:  # from November to last February
        first, assumed = phrase.resolve(point, Anchor("range", last, "past"))
    if first.start >= closing_moment(last):
        raise phrase.refusal("it ends before it starts")
    return Condition(first.start, closing_moment(last), phrase, (phrase.start, phrase.end), first, assumed=assumed)
