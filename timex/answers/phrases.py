"""A sentence as the answers see it: its times, each with the words on either side."""

import re
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cache
from typing import NamedTuple

from timex.algebra.expression import Ambiguous, Between, Duration, Point, Repeat, Settled, Unreadable, Vague
from timex.algebra.meaning import meaning_of
from timex.algebra.moments import LAST, to_datetime
from timex.algebra.now import Now
from timex.algebra.period import FISCAL_START, Period
from timex.algebra.resolve import Anchor
from timex.algebra.steps import Clock, DayPart, Steps
from timex.context.reader import Reading
from timex.context.site import Site
from timex.errors import TimeError
from timex.folding import fold
from timex.grammar.parser import Parser
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tables import sources

_REACH = 16


@cache
def words(name: str) -> re.Pattern[str]:
    """A pattern of answers.tsv."""
    return re.compile(sources("answers")[name])


@dataclass(slots=True, eq=False)
class Phrase:
    """One expression, or all those of a range."""

    start: int
    end: int
    sites: list[Site]
    times: list[Settled]
    text: str = ""
    before: str = ""
    """The folded text back to the phrase before."""
    after: str = ""
    """The folded text up to the phrase after."""

    @property
    def time(self) -> Settled:
        return self.times[0]

    @property
    def is_listed(self) -> bool:
        """Whether it goes on a list that the phrase before is in."""
        return self.sites[0].link == "list"

    def adjoins(self, earlier: "Phrase") -> bool:
        """Whether no other phrase lies between them."""
        return earlier.end + len(self.before) == self.start

    def follows(self, name: str) -> bool:
        return bool(self.before) and words(f"{name}-before").search(self.before[-_REACH:]) is not None

    def precedes(self, name: str) -> bool:
        return words(f"{name}-after").match(self.after) is not None

    def refusal(self, reason: str) -> TimeError:
        return TimeError(self.text, reason)

    def resolve(self, point: Point, anchor: Anchor) -> tuple[Period, tuple[str, ...]]:
        """The period, and the fields that were assumed. Without a place in the calendar it is an error."""
        meaning = meaning_of(point, anchor)
        if not (period := meaning.period):
            raise self.refusal(meaning.reason or "it names no time")
        if period.unknown == FISCAL_START:
            raise self.refusal("the first month of the fiscal year is not set")
        if period.unknown:
            raise self.refusal("the text and the reference time do not say when that is")
        if not meaning.interval:
            raise self.refusal("the year is out of range")
        return period, meaning.assumed

    def as_datetime(self, moment: int, zone: tzinfo | None) -> datetime:
        if not 0 <= moment <= LAST:
            raise self.refusal("the year is out of range")
        return to_datetime(moment).replace(tzinfo=zone) if zone else to_datetime(moment)


def time_of_day(steps: Steps) -> Clock | DayPart | None:
    return steps[-1] if steps and isinstance(steps[-1], Clock | DayPart) else None


def is_open(time: Settled, parent: str) -> bool:
    """Whether it is a point that does not say which day, week or month it lies in."""
    return isinstance(time, Point) and time.origin == "open" and time.steps[0].parent == parent


def is_present(time: Settled) -> bool:
    return isinstance(time, Vague) and time.value == "PRESENT_REF"


class Sentence(NamedTuple):
    text: str
    folded: str
    phrases: list[Phrase]
    now: Now
    lexicon: Lexicon


def sentence_of(text: str, reading: Reading | None, now: Now, parser: Parser) -> Sentence:
    folded = fold(text)
    return Sentence(text, folded, _phrases(text, folded, reading, parser) if reading else [], now, parser.lexicon)


def _phrases(text: str, folded: str, reading: Reading, parser: Parser) -> list[Phrase]:
    found: list[Phrase] = []
    for result, sites in zip(reading.results, reading.sites, strict=True):
        times = [_as_said(site, parser) for site in sites]
        link, time = sites[0].link if found else "", times[0]
        if link == "range":
            found[-1].end = result.end
            found[-1].sites += sites
            found[-1].times += times
        elif found and found[-1].end == result.start and result.text.startswith(text[found[-1].start : result.start]):
            found[-1] = Phrase(found[-1].start, result.end, sites.copy(), times)  # the speaker started again
        elif link == "gloss" and isinstance(time, Point) and not time_of_day(time.steps):
            found[-1].end = result.end + folded.startswith(")", result.end)
        elif isinstance(time, Unreadable) and (pieces := _taken_apart(result.start, result.end, sites[0], parser)):
            found += pieces
        elif not isinstance(time, Unreadable) or words("time-word").search(sites[0].written):
            found.append(Phrase(result.start, result.end, sites.copy(), times))
    for place, phrase in enumerate(found):
        phrase.text = text[phrase.start : phrase.end]
        phrase.before = found[place - 1].after if place else folded[: phrase.start]
        phrase.after = folded[phrase.end : found[place + 1].start if place + 1 < len(found) else None]
    return found


def _taken_apart(start: int, end: int, site: Site, parser: Parser) -> list[Phrase]:
    """去年每个季度 and 本月48小时 are no one time, but a period and then a set or a length."""
    for seam in words("seam").finditer(site.written, 1):
        cut = seam.start()
        period, rest = parser.parse(site.written[:cut]), parser.parse(site.written[cut:])
        period = period.usual if isinstance(period, Ambiguous) else period
        if isinstance(period, Point | Duration) and isinstance(rest, Repeat | Duration):
            return [Phrase(start, start + cut, [site], [period]), Phrase(start + cut, end, [site], [rest])]
    return []


def _as_said(site: Site, parser: Parser) -> Settled:
    """Its reading, without the guesses that suit a document, and without a speaker's false start."""
    if isinstance(site.expression, Point | Repeat):
        return site.expression
    if isinstance(site.reading, Vague | Unreadable) and (stutter := words("stutter").match(site.written)):
        again = parser.parse(site.written[stutter.end() :])
        if not isinstance(again, Ambiguous | Between | Unreadable):
            return again
    return site.reading
