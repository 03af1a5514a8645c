"""Gives values to a text's expressions in order, so that each can draw on those before it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from timex.algebra.expression import Duration, Point, Repeat, Vague
from timex.algebra.length import CLOCK_UNITS, Length
from timex.algebra.meaning import meaning_of
from timex.algebra.moments import from_date
from timex.algebra.now import UNKNOWN_ZONE, Now
from timex.algebra.period import UNKNOWN
from timex.algebra.recurrence import Recurrence
from timex.algebra.resolve import NO_ANCHOR, Anchor
from timex.algebra.steps import Offset, Take
from timex.context import anchors, bounds, dating, leanings, zones
from timex.context.links import sites_of
from timex.context.narrative import context_after
from timex.context.readings import settle
from timex.context.site import Extent, Judge, Passage, Site
from timex.context.state import Context
from timex.context.unwrapping import unwrapped
from timex.grammar.parser import Parser
from timex.lexicon.cues import load_common_cues
from timex.lexicon.lexer import Lexicon
from timex.result import Range, Timex
from timex.tuples import made

_ZONED = (Point, Repeat)


class Reading(NamedTuple):
    """A text's results, with the sites behind each."""

    results: list[Timex]
    sites: list[list[Site]]
    context: Context
    """That of its last site."""
    passage: str
    """The text, as its sites count in it."""

    @property
    def lacks_date(self) -> bool:
        """Whether a value has X for want of a date of writing."""
        if self.context.is_dated or not any(result.anchor == "unknown" for result in self.results):
            return False
        return not self.context_after().is_dated

    def context_after(self) -> Context:
        """As the text that follows sees it."""
        context = context_after(self.sites[-1][-1], self.context) if self.sites else self.context
        return context.carried_over(len(self.passage))


class Reader:
    """One tagger's words and weights, and its two caches: text to expression, and expression with anchor to value."""

    def __init__(self, lexicon: Lexicon, judge: Judge) -> None:
        self.lexicon, self.judge, self.parser = lexicon, judge, Parser(lexicon)
        self.meaning_of = lru_cache(maxsize=16_384)(meaning_of)
        load_common_cues()

    def read(
        self, text: str, folded: str, extents: Sequence[Extent], wraps: Sequence[Extent], context: Context
    ) -> Reading:
        spans, context = self.begin(folded, extents, wraps, context)
        results: list[Timex] = []
        passage, range_start = spans[0][0].text, 0
        for place, sites in enumerate(spans):
            site, (start, end) = sites[0], extents[place]
            context = self.decide(site, context)
            result = _result(site, start, end, text[start:end])
            results.append(result)
            if len(sites) > 1:
                context = self.decide(sites[1], context)
                _make_whole_range(result, sites[1])
            elif site.link == "range":
                _join(results[range_start:], site, text)
                continue
            elif (result.interval or result._length) and (word := bounds.bounding_word(site)):
                self._bound(result, site, word, text, context)
            range_start = place
        return made(Reading, (results, spans, context, passage))

    def begin(
        self, folded: str, extents: Sequence[Extent], wraps: Sequence[Extent], context: Context
    ) -> tuple[list[list[Site]], Context]:
        """The sites of each span, and the context at the first."""
        if wraps:
            folded, extents = unwrapped(folded, extents, wraps)
        passage = Passage(folded, self.judge, self.meaning_of)
        spans = sites_of(passage, extents, self.parser)
        if not passage.is_one_line and spans and not context.mentions:
            context = dating.at_top([sites[0] for sites in spans], context)
        return spans, context

    def decide(self, site: Site, context: Context) -> Context:
        """Give a site its reading, anchor and meaning. It takes the context of the site before, and gives its own."""
        if site.previous:
            context = context_after(site.previous, context)
        site.answers = site.rules = ()
        if site.next and site.next.link == "gloss":
            context = dating.by_gloss(site, context)
        reading = site.reading = settle(site, context)
        zone = site.zone = zones.zone_of(site, reading, self.lexicon) if isinstance(reading, _ZONED) else None
        own = context.spoken_at(context.now.seen_from(zone), context.speaking.source) if zone else context
        site.now = own.now
        if type(reading) is Point:
            site.point, site.unit = reading, reading.steps[0].parent
            anchor = leanings.refined(site, own, anchors.anchor_of(site, own))
            site.anchor = self._across_summer_time(site, anchor) if own.now.zone else anchor
        elif type(reading) is Vague:
            site.anchor = _mentioned(site, own) if reading.other == "mention" else own.speaking
        else:
            site.anchor = own.speaking if type(reading) is Duration and reading.window else NO_ANCHOR
        site.meaning = self.meaning_of(reading, site.anchor)
        return context

    def _across_summer_time(self, site: Site, anchor: Anchor) -> Anchor:
        """Two hours later is two hours that pass, whatever the clocks do."""
        first, now = site.point.steps[0], site.now
        if not isinstance(first, Offset) or first.parent not in CLOCK_UNITS or anchor.base != now.period:
            return anchor
        if not (interval := self.meaning_of(site.point, anchor).interval) or not 1 < interval[0].year < 9999:
            return anchor
        change = now.clock_change_until(from_date(interval[0]))
        return anchor._replace(base=now.period._replace(start=now.period.start + change))

    def _bound(self, result: Timex, site: Site, word: bounds.BoundingWord, text: str, context: Context) -> None:
        if site.opens_range:
            return
        side, ahead, behind = word
        sides: bounds.Sides | None = None
        if result.interval:
            sides = bounds.of_point(side, site, result.interval, context, self.lexicon.locale.region)
        elif isinstance(site.reading, Duration) and side in ("since", "within") and not site.reading.window:
            sides = bounds.of_length(side, site, site.reading, result, context)
        if sides:
            is_inside = result.end - result.start >= site.end - site.start + ahead + behind
            result.range = Range(*sides, result.text if is_inside else text[result.start - ahead : result.end + behind])


def _mentioned(site: Site, context: Context) -> Anchor:
    mention = context.latest(site.start)
    return Anchor("mention", mention.period) if mention and not mention.period.unknown else context.speaking


def _result(site: Site, start: int, end: int, text: str) -> Timex:
    kind, value, mod, interval, anchor, anchor_value, direction, assumed, reason, _ = site.meaning
    result = Timex(start, end, text, kind, value, mod, interval, anchor, anchor_value, direction, assumed, reason)
    if site.zone == UNKNOWN_ZONE:
        result.interval = None
    elif site.now.zone and result.interval:
        result.interval = bounds.placed(result.interval, site.now.zone)
    if kind == "DURATION":
        result._length = _length_of(site)
    elif kind == "SET" and value and isinstance(site.reading, Repeat):
        result.recurrence = Recurrence(site.reading, Now(UNKNOWN) if site.zone == UNKNOWN_ZONE else site.now)
    return result


def _length_of(site: Site) -> Length | None:
    if isinstance(site.reading, Duration):
        return site.reading.length
    steps = site.reading.steps if isinstance(site.reading, Point) else ()
    return next((step.length for step in reversed(steps) if isinstance(step, Take)), None)


def _join(members: list[Timex], last: Site, text: str) -> None:
    """They all share one range, from the first to the last."""
    if sides := bounds.between(members[0], members[-1], last):
        shared = Range(*sides, text[members[0].start : members[-1].end])
        for member in members:
            member.range = shared


def _make_whole_range(result: Timex, last: Site) -> None:
    """A span that holds both ends of a range is a length with that interval."""
    other = _result(last, result.start, result.end, result.text)
    if sides := bounds.between(result, other, last):
        result.range, result.interval = Range(*sides, result.text), sides
        result.anchor_value, result.anchor_direction = result.value, "STARTING"
        result._length = Length.between(*map(from_date, sides))
        result.type, result.value, result.mod = "DURATION", result._length.iso, None
    elif result.type != "SET":
        result.value = result.interval = None
        result.reason = result.reason or other.reason or "a range without two dated ends has no one value"
