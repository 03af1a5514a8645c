"""The official holiday that a phrase such as 国庆假期 names."""

from timex.algebra import holidays
from timex.algebra.expression import Point
from timex.algebra.moments import from_ordinal, to_ordinal
from timex.algebra.named import Festival, Occurrence, SolarTerm
from timex.algebra.period import Period
from timex.answers.phrases import Phrase, words

_FEASTS = (Festival, SolarTerm, Occurrence)


def days_off(phrase: Phrase, period: Period, region: str) -> tuple[int, int] | None:
    """The days off around its day, if the words after it ask for them."""
    point = phrase.times[-1]
    is_asked = words("holiday").match(phrase.after)
    if not isinstance(point, Point) or period.unit != "day" or not (is_asked or phrase.precedes("during")):
        return None
    is_feast = isinstance(point.steps[-1], _FEASTS)
    days = holidays.days_off(to_ordinal(period.start), region) if is_feast or is_asked else None
    if not days and is_feast and is_asked:
        raise phrase.refusal("no official days off are known for it")
    return days and (from_ordinal(days[0]), from_ordinal(days[1]))
