"""Gives values to a text's expressions in order, so that each can draw on those before it."""

import re
from collections.abc import Sequence
from datetime import datetime, tzinfo

from timex.folding import fold
from timex.values import meaning, ranges, readings
from timex.values.anchoring import Footing, Mention, Mentions, footing_of, latest, remember
from timex.values.compose import parse
from timex.values.cues import Surroundings
from timex.values.expression import Ambiguous, Duration, Expression, Origin, Point, Repeat, Unreadable, Vague
from timex.values.length import CLOCK_UNITS, Length
from timex.values.meaning import Meaning
from timex.values.recurrence import Recurrence
from timex.values.reference import Now, zone_named
from timex.values.resolve import Choice
from timex.values.result import Range, Timex

Extent = tuple[int, int]
Trace = dict[int, tuple[Expression, Footing | None]]

_BOUND = re.compile(r"(?P<since>以来|来(?![到自访往源回临]))|(?P<from>起(?![床飞来火诉])|开始)|(?P<within>[以之]?内(?![地部容蒙]))"
                    r"|(?P<before>[以之]前|前(?![往来后进线夕去任]))|(?P<after>[以之]后|后(?![来期天果]))|(?P<until>为?止)")
_UNTIL = ("截至", "截止到", "截止")


class Document:
    """One text being read."""

    def __init__(self, text: str, now: Now, prefer: Choice, mentions: Mentions = ()) -> None:
        self.text, self.folded = text, fold(text)
        self.now, self.prefer, self.mentions = now, prefer, mentions
        self.trace: Trace | None = None
        """Set it to record how each value is reached."""
        self._zone: str | None = None

    def interpret(self, extents: Sequence[Extent]) -> list[Timex]:
        """Expressions that are joined in a range or a list are read as one group."""
        results: list[Timex] = []
        group: list[Extent] = []
        links: list[str] = []
        for extent in extents:
            link = ranges.link_between(self.folded, group[-1], extent) if group else ""
            if group and not link:
                results += self._read_group(group, links)
                group, links = [], []
            group.append(extent)
            links.append(link)
        return results + self._read_group(group, links) if group else results

    def _read_group(self, extents: list[Extent], links: list[str]) -> list[Timex]:
        texts = [self.folded[start:end] for start, end in extents]
        self._zone = None
        if len(texts) == 1:
            expression = parse(texts[0])
            if isinstance(expression, Unreadable) and (inner := ranges.inner_extents(texts[0])):
                return [self._read_wide_span(extents[0], inner)]
            result, expression = self._read(expression, extents[0], "", None)
            self._bound(result, expression)
            return [result]

        for n in range(len(texts) - 1, 0, -1):
            texts[n - 1] = ranges.with_unit_of_next(texts[n - 1], texts[n])
        for n in range(1, len(texts)):
            texts[n] = ranges.with_unit_of_previous(texts[n], texts[n - 1])
        expressions = [parse(text) for text in texts]
        for n in range(1, len(texts)):
            if isinstance(first := expressions[n - 1], Repeat):
                expressions[n - 1 : n + 1] = ranges.joined_sets(first, expressions[n], links[n])

        results: list[Timex] = []
        for n, (extent, link) in enumerate(zip(extents, links, strict=True)):
            if isinstance(expressions[n], Unreadable) and (inner := ranges.inner_extents(texts[n])):
                results.append(self._read_wide_span(extent, inner))
                continue
            is_alike = link == "range" or self.folded.startswith("、", extent[0] - 1)
            linked = expressions[n - 1] if n and is_alike else None
            if isinstance(expressions[n], Ambiguous) and not linked and links[n + 1 : n + 2] == ["range"]:
                linked = self._settled(expressions[n + 1], Surroundings(self.folded, extent[0], extents[n + 1][1]), None)
            result, expressions[n] = self._read(expressions[n], extent, link, linked)
            if link == "range":
                self._join(results[-1], result, expressions[n - 1])
            elif links[n + 1 : n + 2] != ["range"]:
                self._bound(result, expressions[n])
            results.append(result)
        return results

    def _read_wide_span(self, extent: Extent, inner: list[Extent]) -> Timex:
        """A span that takes in words such as 以来, or both ends of a range."""
        start, end = extent
        first, *others = self._read_group([(start + left, start + right) for left, right in inner], ["", "range"][: len(inner)])
        first.start, first.end, first.text = start, end, self.text[start:end]
        if others and first.range and first.range.start and first.range.end:
            first.interval = first.range.start, first.range.end
            first.anchor_value, first.anchor_direction = first.value, "STARTING"
            first.type, first.value, first.mod = "DURATION", Length.between(*first.interval).iso, None
        elif others and first.type != "SET":
            first.value = first.interval = None
            first.reason = others[0].reason or f"a range from {first.text[: inner[0][1]]} with no fixed ends has no one value"
        return first

    def _settled(self, expression: Expression, around: Surroundings, linked: Expression | None) -> Expression:
        if isinstance(expression, Ambiguous):
            return readings.settle(expression, around, self.mentions, self.now.period, linked)
        if isinstance(expression, Point) and self.folded[around.start : around.end] in readings.FIGURATIVE:
            return readings.figurative(expression, around, self.mentions, self.now.period)
        if isinstance(expression, Vague):
            return readings.vague(expression, around)
        return readings.anchored(expression, around) if isinstance(expression, Duration) else expression

    def _read(self, expression: Expression, extent: Extent, link: str, linked: Expression | None) -> tuple[Timex, Expression]:
        start, end = extent
        around = Surroundings(self.folded, start, end)
        expression = self._settled(expression, around, linked)
        now, footing = self.now, None
        if isinstance(expression, Point | Repeat):
            self._zone = expression.zone or (self._zone if link == "range" else None)
            now = now.seen_from(zone_named(self._zone)) if self._zone else now
        if isinstance(expression, Point):
            footing = footing_of(expression, around, self.mentions, now.period, self.prefer, link)
            found = meaning.of_point(expression, footing)
            if now.zone and expression.origin is Origin.OFFSET and footing.anchor == "reference":
                found = _across_summer_time(expression, footing, found, now)
        else:
            found = self._meaning_of(expression, start, now)
        if self.trace is not None:
            self.trace[start] = expression, footing

        result = Timex(start, end, self.text[start:end], *found[:-1])
        if now.zone and result.interval:
            result.interval = _placed(result.interval[0], now.zone), _placed(result.interval[1], now.zone)
        if isinstance(expression, Repeat) and result.value:
            result.recurrence = Recurrence(expression, now.period, now.zone)
        if (period := found.period) and (not period.unknown or link or found.anchor != "unknown" or now.period.unknown or self._opens_range(end)):
            is_point = isinstance(expression, Point)
            from_reference = is_point and found.anchor == "reference" and expression.origin is not Origin.OPEN and period.is_within("day")  # type: ignore[union-attr]
            self.mentions = remember(self.mentions, Mention(period, end, from_reference, is_point and (expression.twelve_hour or period.unit == "part")))  # type: ignore[union-attr]
        return result, expression

    def _opens_range(self, end: int) -> bool:
        return self.folded.startswith(("到", "至", "-", "~"), end)

    def _meaning_of(self, expression: Expression, start: int, now: Now) -> Meaning:
        match expression:
            case Duration():
                return meaning.of_duration(expression, now.period)
            case Vague(follows_mention=True) if (mention := latest(self.mentions, start)) and not mention.period.unknown:
                return meaning.of_mention(mention.period)
            case Vague():
                return meaning.of_vague(expression, now.period)
            case Repeat():
                return meaning.of_repeat(expression)
        assert isinstance(expression, Unreadable)
        return Meaning(expression.type, reason=expression.reason)

    def _join(self, first: Timex, last: Timex, opening: Expression) -> None:
        """Give both ends of a range one `Range`, unless it would run backwards."""
        end = ranges.closing_moment(last)
        if first.interval is None or last.interval is None or end is None:
            return
        start = first.interval[0]
        if (start.tzinfo is None) != (end.tzinfo is None):  # a zone named once holds for both ends
            zone = start.tzinfo or end.tzinfo
            start, end = start.replace(tzinfo=zone), end.replace(tzinfo=zone)
        if end <= start and isinstance(opening, Point) and opening.origin is Origin.OPEN and self.mentions:  # 周五到今天
            found = meaning.of_point(opening, Footing("range", self.mentions[-1].period, Choice.PAST))
            if found.interval:
                first.value, first.anchor, first.anchor_value = found.value, found.anchor, found.anchor_value
                first.interval = _placed(found.interval[0], start.tzinfo), _placed(found.interval[1], start.tzinfo)
                start = first.interval[0]
        if end < start or (end == start and end == last.interval[1]):
            last.reason = f"it falls before {first.text}, so the two make no range"
        else:
            first.range = last.range = Range(start, end, self.text[first.start : last.end])

    def _bound(self, result: Timex, expression: Expression) -> None:
        """Give an open or anchored range to an expression next to 起, 以来, 之前 or 内."""
        word = _BOUND.match(self.folded, result.end)
        side = word.lastgroup if word else "until" if self.folded.endswith(_UNTIL, 0, result.start) else result.mod
        if side is None:
            return
        text = self.text[result.start : word.end() if word else result.end]
        if result.interval:
            start, end = result.interval[0], ranges.closing_moment(result)
            today = self.now.period.interval
            so_far = _placed(today[1], start.tzinfo) if today and today[1] > start.replace(tzinfo=None) else None
            bounds = {"since": (start, so_far), "from": (start, None), "within": result.interval, "before": (None, start), "after": (end, None), "until": (None, end)}
            if side.lower() in bounds:
                result.range = Range(*bounds[side.lower()], text)
        elif isinstance(expression, Duration) and side in ("since", "within") and not expression.window:
            self._anchor_length(result, expression, side, text)

    def _anchor_length(self, result: Timex, duration: Duration, side: str, text: str) -> None:
        around = Surroundings(self.folded, result.start, result.end)
        mention = latest(self.mentions, result.start)
        base, result.anchor = self.now.period, "unknown" if self.now.period.unknown else "reference"
        if mention and self.folded[max(mention.end, 0) : result.start].rstrip(",的") in ("起", "后", "之后", "开始"):
            base, result.anchor = mention.period, "mention"
        elif side == "within" and (around.clause_holds("event-clause") or around.follows("event")):
            result.anchor = "event"
            return
        sign = -1 if side == "since" or (result.anchor == "reference" and around.tense() is Choice.PAST) else 1
        if interval := meaning.window(duration.length, sign, base):
            start = base.start if sign > 0 else interval[0]
            result.range = Range(_placed(start, self.now.zone), _placed(interval[1], self.now.zone), text)
            result.anchor_value, result.anchor_direction = meaning.timex_value(base), "ENDING" if sign < 0 else "STARTING"


def _placed(moment: datetime, zone: tzinfo | None) -> datetime:
    return moment.replace(tzinfo=zone)


def _across_summer_time(point: Point, footing: Footing, found: Meaning, now: Now) -> Meaning:
    """两小时后 is two hours that pass, whatever the clocks do."""
    if point.steps[0].parent not in CLOCK_UNITS or found.interval is None:
        return found
    change = now.after_elapsed(found.interval[0]).replace(tzinfo=None) - found.interval[0]
    return meaning.of_point(point, footing._replace(base=footing.base._replace(start=footing.base.start + change))) if change else found
