"""Gathers what the phrases of a request say of a series: its days, its hours, its first day and its last."""

from timex.algebra.expression import Duration, Point, Repeat, Settled
from timex.algebra.length import Length
from timex.algebra.moments import DAY, midnight
from timex.algebra.steps import Clock, DayPart, Steps, Weekday
from timex.answers.draft import Draft
from timex.answers.phrases import Phrase, is_open, time_of_day
from timex.answers.slot import Slot, ending_at, next_period


def steps_of(time: Settled) -> Steps:
    if isinstance(time, Repeat):
        return time.choices[0] if time.choices else ()
    return time.steps if isinstance(time, Point) else ()


def weekdays_of(phrase: Phrase) -> list[int]:
    days = [steps[0] for steps in map(steps_of, phrase.times) if steps and isinstance(steps[0], Weekday)]
    if not days:
        return []
    count = (days[-1].number + days[-1].days - 1 - days[0].number) % 7 + 1
    return [(days[0].number + ahead - 1) % 7 + 1 for ahead in range(count)]


class SeriesParts:
    """What the phrases say of a series, gathered in any order."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.repeat: Repeat | None = None
        self.choices: list[Steps] = []
        self.weekdays: list[int] = []
        self.hours: list[Clock | DayPart] = []
        self.closing: Clock | None = None
        self.since: int | None = None
        self.until: int | None = None
        self.lasting: Length | None = None

    def take(self, phrase: Phrase) -> bool:
        """Whether the phrase belongs to the series, and not to its title."""
        time = phrase.time
        if isinstance(time, Repeat):
            self._take_set(phrase, time)
        elif isinstance(time, Duration):
            self.lasting = time.length
            self.since = midnight(self.draft.now.period.start) + DAY
        elif not isinstance(time, Point):
            raise phrase.refusal(getattr(time, "reason", "it names no time that repeats"))
        elif phrase.precedes("attribute") and (self.repeat or self.hours) and not is_open(time, "day"):
            return False
        elif is_open(time, "day"):
            if self.hours and not phrase.is_listed and phrase.precedes("attribute"):
                return False
            self.hours.append(time.steps[-1])  # type: ignore[arg-type]
        elif is_open(time, "week") and (len(phrase.times) > 1 or not _is_first(phrase)):
            self.weekdays += weekdays_of(phrase)
            self._take_hour(phrase)
        else:
            self._take_dates(phrase, time)
        if len(phrase.times) > 1 and time_of_day(steps_of(phrase.times[-2])):
            last = time_of_day(steps_of(phrase.times[-1]))
            self.closing = last if isinstance(last, Clock) else None
        return True

    def _take_hour(self, phrase: Phrase) -> None:
        if hour := next(filter(None, (time_of_day(steps_of(time)) for time in phrase.times)), None):
            self.hours.append(hour)

    def _take_set(self, phrase: Phrase, repeat: Repeat) -> None:
        if self.repeat and self.repeat.unit != repeat.unit and "day" in (self.repeat.unit, repeat.unit):
            daily = repeat.choices if repeat.unit == "day" else self.choices  # 每周一到周五每天八点
            self.hours += filter(None, map(time_of_day, daily))
            if repeat.unit == "day":
                return
            self.repeat, self.choices = None, []
        self.repeat = self.repeat or repeat
        self.choices += repeat.covers or repeat.choices
        if len(phrase.times) > 1 and not any(map(time_of_day, self.choices)):
            self._take_hour(phrase)

    def _take_dates(self, phrase: Phrase, point: Point) -> None:
        """从明天起 gives the first day. 下周 and 周三到周五 give the last as well."""
        draft = self.draft
        day = point._replace(steps=point.steps[:-1]) if time_of_day(point.steps) else point
        period, _ = next_period(phrase, day, draft.now, None)
        self._take_hour(phrase)
        if phrase.follows("end") or phrase.precedes("end") or phrase.precedes("deadline"):
            self.until = period.end
            return
        self.since = period.start
        if len(phrase.times) > 1 and isinstance(last := phrase.times[1], Point) and not is_open(last, "day"):
            last = last._replace(steps=last.steps[:-1]) if time_of_day(last.steps) else last
            days = ending_at(Slot(period.start, None, "day"), phrase, last, "", draft.now)
            self.until = days.end or period.end
        elif not _is_first(phrase):
            self.until = period.end


def _is_first(phrase: Phrase) -> bool:
    return phrase.follows("first") or phrase.precedes("first")
