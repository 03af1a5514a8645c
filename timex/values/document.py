"""Gives values to a text's expressions in order, so that each can draw on those before it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from timex.folding import fold
from timex.values import bounds, meaning, ranges
from timex.values.anchoring import Footing, Mention, Mentions, footing_of, latest, own_footing, remember
from timex.values.choosing import Choice
from timex.values.compose import parse
from timex.values.cues import Surroundings, load_cues
from timex.values.expression import Ambiguous, Duration, Expression, Origin, Point, Repeat, Unreadable, Vague
from timex.values.length import CLOCK_UNITS, Length
from timex.values.meaning import Meaning
from timex.values.period import UNKNOWN, Period
from timex.values.readings import is_settled, settle
from timex.values.recurrence import Recurrence
from timex.values.reference import Now, zone_named
from timex.values.result import Timex
from timex.values.words import words

Extent = tuple[int, int]
Trace = dict[int, tuple[Expression, Footing | None]]

_RANGE_WORDS = ("到", "至", "-", "~")


@cache
def load_tables() -> None:
    """Read the word tables now, so that no later call pays for it."""
    words()
    load_cues()


def read_ahead(folded_texts: Iterable[str], extents: Iterable[Sequence[Extent]]) -> None:
    """Cache what many texts' expressions mean by themselves. Doing like work together is faster."""
    written = {text[start:end] for text, own in zip(folded_texts, extents, strict=True) for start, end in own}
    for expression in list(map(parse, sorted(written, key=len))):
        if isinstance(expression, Point) and expression.years and (footing := own_footing(expression, UNKNOWN)):
            meaning.of_point(expression, footing)


class Document:
    """One text being read."""

    __slots__ = ("folded", "mentions", "now", "prefer", "text", "trace")

    def __init__(self, text: str, now: Now, prefer: Choice, mentions: Mentions = (), folded: str = "") -> None:
        self.text, self.folded = text, folded or fold(text)
        self.now, self.prefer, self.mentions = now, prefer, mentions
        self.trace: Trace | None = None
        """Set it to record how each value is reached."""

    def interpret(self, extents: Sequence[Extent]) -> list[Timex]:
        """Expressions that are joined in a range or a list are read as one group."""
        results: list[Timex] = []
        first, links = 0, [""]
        for after, extent in enumerate(extents, 1):
            is_close = after < len(extents) and extents[after][0] - extent[1] <= ranges.LONGEST_JOINT
            if is_close and (link := ranges.link_between(self.folded, extent, extents[after])):
                links.append(link)
                continue
            if after - first == 1:
                results.append(self._read_alone(*extent))
            else:
                results += self._read_group(extents[first:after], links)
                links = [""]
            first = after
        return results

    def _read_alone(self, start: int, end: int) -> Timex:
        text = self.folded[start:end]
        expression, found = _without_context(text, self.now.period)
        if found and self.trace is None:
            result = self._result(found, start, end, self.now)
        elif type(expression) is Unreadable and (inner := ranges.inner_extents(text)):
            return self._read_wide_span((start, end), inner)
        else:
            around = Surroundings(self.folded, start, end)
            expression = settle(expression, around, self.mentions, self.now.period)
            result = self._read(expression, around, "", None)
        if (
            self.folded[end : end + 1] in bounds.WORD_STARTS
            or self.folded[start - 1 : start] in bounds.UNTIL_ENDS
            or result.mod
        ):
            self._bound(result, expression)
        return result

    def _read_group(self, extents: Sequence[Extent], links: list[str]) -> list[Timex]:
        """`links` says how each expression is joined to the one before."""
        if "range range range" in " ".join(links):  # 周一至周五9点到18点 is a range, but a longer chain is a list
            links = [link and "list" for link in links]
        texts = [self.folded[start:end] for start, end in extents]
        expressions = ranges.read_together(texts, links)
        results: list[Timex] = []
        zone = None
        for n, (extent, link, next_link) in enumerate(zip(extents, links, [*links[1:], ""], strict=True)):
            if isinstance(expressions[n], Unreadable) and (inner := ranges.inner_extents(texts[n])):
                results.append(self._read_wide_span(extent, inner))
                continue
            # The ends of a range are alike: both points, or both lengths.
            alike = expressions[n - 1] if link == "range" or (n and self.folded[extent[0] - 1] in "、/") else None
            if next_link == "range" and not alike and isinstance(expressions[n], Ambiguous):
                whole = Surroundings(self.folded, extent[0], extents[n + 1][1])
                alike = settle(expressions[n + 1], whole, self.mentions, self.now.period)
            around = Surroundings(self.folded, *extent)
            expression = expressions[n] = settle(expressions[n], around, self.mentions, self.now.period, alike)
            zone = getattr(expression, "zone", None) or (zone if link == "range" else None)
            result = self._read(expression, around, link, zone)
            if link == "range":
                earlier = results[-2:] if links[n - 1] == "range" else results[-1:]
                bounds.join([*earlier, result], self.text, expressions[n - len(earlier)], self.mentions)
            elif next_link != "range":
                self._bound(result, expression)
            results.append(result)
        return results

    def _read_wide_span(self, extent: Extent, inner: list[Extent]) -> Timex:
        """A span that takes in words such as 以来, or both ends of a range."""
        start, end = extent
        inner = [(start + left, start + right) for left, right in inner]
        result, *others = self._read_group(inner, ["", "range"][: len(inner)])
        result.start, result.end, result.text = start, end, self.text[start:end]
        if others and result.range and result.range.start and result.range.end:
            result.interval = result.range.start, result.range.end
            result.anchor_value, result.anchor_direction = result.value, "STARTING"
            result.type, result.value, result.mod = "DURATION", Length.between(*result.interval).iso, None
        elif others and result.type != "SET":
            result.value = result.interval = None
            result.reason = others[0].reason or "a range without two dated ends has no one value"
        return result

    def _read(self, expression: Expression, around: Surroundings, link: str, zone: str | None) -> Timex:
        now, footing = self.now, None
        if zone := zone or getattr(expression, "zone", None):
            now = now.seen_from(zone_named(zone))
        if isinstance(expression, Point):
            footing = footing_of(expression, around, self.mentions, now.period, self.prefer, link)
            found = meaning.of_point(expression, footing)
            if now.zone and expression.origin is Origin.OFFSET and footing.anchor == "reference":
                found = _across_summer_time(expression, footing, found, now)
        else:
            found = self._meaning_of(expression, around.start, now)
        if self.trace is not None:
            self.trace[around.start] = expression, footing

        result = self._result(found, around.start, around.end, now, link)
        if result.type == "SET" and result.value and isinstance(expression, Repeat):
            result.recurrence = Recurrence(expression, now.period, now.zone)
        return result

    def _result(self, found: Meaning, start: int, end: int, now: Now, link: str = "") -> Timex:
        """Also remembers the time, for what follows."""
        kind, value, mod, interval, anchor, anchor_value, direction, assumed, reason, period, is_deictic, twelve = found
        if now.zone and interval:
            interval = bounds.placed(interval, now.zone)
        # A generic 晚上 is no time to refer back to, unless a range or list goes on from it.
        if period and (anchor != "unknown" or link or now.period.unknown or self.folded.startswith(_RANGE_WORDS, end)):
            self.mentions = remember(self.mentions, Mention(period, end, is_deictic, twelve))
        text = self.text[start:end]
        return Timex(start, end, text, kind, value, mod, interval, anchor, anchor_value, direction, assumed, reason)

    def _meaning_of(self, expression: Expression, start: int, now: Now) -> Meaning:
        if isinstance(expression, Duration):
            return meaning.of_duration(expression, now.period)
        if isinstance(expression, Vague):
            mention = latest(self.mentions, start) if expression.follows_mention else None
            if mention and not mention.period.unknown:
                return meaning.of_mention(mention.period)
            return meaning.of_vague(expression, now.period)
        if isinstance(expression, Repeat):
            return meaning.of_repeat(expression)
        assert isinstance(expression, Unreadable)
        return Meaning(expression.type, reason=expression.reason)

    def _bound(self, result: Timex, expression: Expression) -> None:
        if word := bounds.BOUNDING_WORD.match(self.folded, result.end):
            side, text = word.lastgroup or "", self.text[result.start : word.end()]
        elif self.folded.endswith(bounds.UNTIL_WORDS, 0, result.start):
            word_start = result.start - max(
                len(w) for w in bounds.UNTIL_WORDS if self.folded.endswith(w, 0, result.start)
            )
            side, text = "until", self.text[word_start : result.end]
        elif result.mod in ("BEFORE", "AFTER"):
            side, text = result.mod.lower(), result.text
        else:
            return
        if result.interval:
            bounds.bound_point(result, result.interval, side, text, self.now)
        elif isinstance(expression, Duration) and side in ("since", "within") and not expression.window:
            around = Surroundings(self.folded, result.start, result.end)
            bounds.bound_length(result, expression, side, text, around, self.mentions, self.now)


@lru_cache(maxsize=16_384)
def _without_context(text: str, now: Period) -> tuple[Expression, Meaning | None]:
    """An expression, with its meaning if that is the same wherever it stands, as it is for most."""
    expression = parse(text)
    if is_settled(expression, text):
        if isinstance(expression, Vague):
            return expression, meaning.of_vague(expression, now)
        if isinstance(expression, Point) and not expression.zone and (footing := own_footing(expression, now)):
            return expression, meaning.of_point(expression, footing)
    return expression, None


def _across_summer_time(point: Point, footing: Footing, found: Meaning, now: Now) -> Meaning:
    """两小时后 is two hours that pass, whatever the clocks do."""
    if point.steps[0].parent not in CLOCK_UNITS or found.interval is None:
        return found
    change = now.after_elapsed(found.interval[0]).replace(tzinfo=None) - found.interval[0]
    return meaning.of_point(point, footing._replace(base=footing.base._replace(start=footing.base.start + change)))
