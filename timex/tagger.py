"""The tagger: extents from the matcher, and meanings from the reader."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache, lru_cache
from itertools import chain, compress, count, starmap
from typing import TYPE_CHECKING, Any, Literal

from timex.additions import glossary_of, with_listed_festivals
from timex.algebra.choosing import Choice
from timex.algebra.now import Now
from timex.batching import blocks, checked_text, dated_blocks, several
from timex.collector import collector_paused
from timex.context import dating
from timex.context.reader import Reader, Reading
from timex.context.state import Context
from timex.context.use import Use
from timex.errors import InputError
from timex.folding import fold, fold_many
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import REGIONS, Locale
from timex.matching.matcher import Matcher
from timex.matching.rulebase import RuleBase
from timex.matching.shipped import shipped
from timex.matching.tokens import Extent
from timex.paths import StrPath
from timex.reference import Default as Default
from timex.reference import Ref as Ref
from timex.reference import checked_ref
from timex.result import Timex

if TYPE_CHECKING:
    from timex.answers.event import Event
    from timex.answers.period import Period
    from timex.answers.phrases import Sentence
    from timex.context.explanation import Line

Prefer = Literal["nearest", "past", "future"]
Rules = StrPath | RuleBase
Start = Context | date | None
"""What a text is read from: the context that earlier lines left, or a reference time."""

_LONG_TEXT = 4096
"""A longer one has so many expressions that it is read as a batch is."""


def _matcher(rules: Rules | None) -> Matcher:
    if rules is None:
        return shipped()
    if isinstance(rules, RuleBase):
        return Matcher(rules)
    from timex.matching.rulefile import load

    return load(rules)


def _locale(region: str, fiscal_start: int | None) -> Locale:
    if not isinstance(region, str) or region.upper() not in REGIONS:
        raise ValueError(f"region must be one of {', '.join(REGIONS)}, not {region!r}")
    if fiscal_start is not None and (isinstance(fiscal_start, bool) or fiscal_start not in range(1, 13)):
        raise ValueError(f"fiscal_start must be a month from 1 to 12, not {fiscal_start!r}")
    return Locale(region.upper(), int(fiscal_start or 0))


def _choice(prefer: Prefer) -> Choice:
    if prefer not in ("nearest", "past", "future"):
        raise ValueError(f"prefer must be 'nearest', 'past' or 'future', not {prefer!r}")
    return prefer


def _opening_context(ref: date | None, prefer: Choice) -> Context:
    """Aware times are not cached, because one instant in two zones would be one key."""
    return (_context_at.__wrapped__ if getattr(ref, "tzinfo", None) else _context_at)(ref, prefer)


@lru_cache(maxsize=1024, typed=True)
def _context_at(ref: date | None, prefer: Choice) -> Context:
    return Context.at(Now.at(ref), prefer)


class Tagger:
    """Finds time expressions and says what they mean. Immutable, thread-safe and picklable.

    `rules` is a rule base or its file, by default the shipped one. `extra` is a file of hand-written patterns,
    phrases never to tag and a glossary. `prefer` settles 周五 or 5月3日 when the text does not. `region` decides
    holidays and working days, and `fiscal_start` is the first month of the fiscal year.
    """

    __slots__ = ("_matcher", "_prefer", "_reader", "_rules", "_use")

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        extra: Rules | None = None,
        prefer: Prefer = "nearest",
        region: str = "CN",
        fiscal_start: int | None = None,
    ) -> None:
        choice, locale, matcher = _choice(prefer), _locale(region, fiscal_start), _matcher(rules)
        if extra is not None:
            own = _matcher(extra).base
            if own.rules:
                raise InputError(f"{extra}: this is a learned rule base, so give it as the rules, not as extra")
            matcher = Matcher(matcher.base.with_extra(own))
        self._set_up(matcher, choice, locale)

    def _set_up(self, matcher: Matcher, prefer: Choice, locale: Locale) -> None:
        self._rules, self._matcher, self._prefer = matcher.base, with_listed_festivals(matcher), prefer
        self._use = Use(matcher.base.use or shipped().base.use)
        self._reader = Reader(Lexicon(locale, glossary_of(matcher.base, locale)), self._use)

    def __getstate__(self) -> tuple[RuleBase | None, Choice, Locale]:
        return None if self._rules is shipped().base else self.rules, self._prefer, self._reader.lexicon.locale

    def __setstate__(self, state: tuple[RuleBase | None, Choice, Locale]) -> None:
        self._set_up(_matcher(state[0]), *state[1:])

    @property
    def matcher(self) -> Matcher:
        return self._matcher

    @property
    def rules(self) -> RuleBase:
        return self._rules

    def spans(self, text: str | None) -> list[Extent]:
        """The start and end of each expression, in code points."""
        return self._matcher.extents([checked_text(text)])[0]

    def spans_many(self, texts: Iterable[Any]) -> Iterator[list[Extent]]:
        """`spans` for each text, lazily and far faster than one by one."""
        return chain.from_iterable(map(self._spans_of_block, blocks(several(texts))))

    def tag(self, text: str | None, ref: Ref = Default.NOW) -> list[Timex]:
        """The expressions in a text. Left out, `ref` is the local time; None means that it is unknown."""
        text, ref = checked_text(text), checked_ref(ref)
        if len(text) > _LONG_TEXT:
            return self._tag_block([text], [ref])[0]
        reading = self._reading(text, ref)
        return reading.results if reading else []

    def tag_many(self, texts: Iterable[Any], refs: Ref | Iterable[Any] = Default.NOW) -> Iterator[list[Timex]]:
        """`tag` for each text, lazily and far faster than one by one, with one reference time or one each."""
        return chain.from_iterable(starmap(self._tag_block, dated_blocks(texts, refs)))

    def schedule(self, text: str | None, ref: Ref = Default.NOW, previous: "Event | None" = None) -> "Event | None":
        """The one event that a request asks for, or None if it names no time to act on.

        `previous` is the event that a follow-up turn may change. A time that cannot be raises `TimeError`.
        """
        from timex.answers.request import event_of

        return event_of(self._sentence(text, ref), previous)

    def periods(self, text: str | None, ref: Ref = Default.NOW) -> "list[Period]":
        """The date conditions of a question, in the text's order. A time that cannot be raises `TimeError`."""
        from timex.answers.question import periods_of

        return periods_of(self._sentence(text, ref))

    def _sentence(self, text: str | None, ref: Ref) -> "Sentence":
        from timex.answers.phrases import sentence_of

        text, context = checked_text(text), self.begin(ref)
        return sentence_of(text, self._reading(text, context), context.now, self._reader.parser)

    def begin(self, ref: object, *, name: str = "", written: date | None = None) -> Context:
        """The context at the top of a document. `name` is its file's, and `written` the date in its metadata."""
        context = _opening_context(checked_ref(ref), self._prefer)
        written = written or (dating.date_in_name(name) if name else None)
        return dating.dated(context, Now.at(written).period) if written else context

    def read(self, texts: Sequence[str], contexts: Sequence[Context]) -> list[Reading]:
        """Tag whole lines of documents, each in its context. A reading gives the context for the lines that follow."""
        readings: list[Reading] = []
        for block in blocks(texts):
            own = contexts[len(readings) : len(readings) + len(block)]
            found = dict(self._readings(block, own))
            readings += [found.get(place) or Reading([], [], own[place], text) for place, text in enumerate(block)]
        return readings

    def explain_values(self, text: str, ref: Ref = Default.NOW) -> "list[tuple[Timex, list[Line]]]":
        """Each result of `tag`, with labelled lines on how its value was reached."""
        from timex.context.explanation import explain_value

        reading = self._reading(text, checked_ref(ref))
        explained = zip(reading.results, reading.sites, strict=True) if reading else ()
        return [(result, list(explain_value(result, sites, self._use))) for result, sites in explained]

    @collector_paused()
    def _spans_of_block(self, block: list[str]) -> list[list[Extent]]:
        return self._matcher.extents(block)

    @collector_paused()
    def _tag_block(self, block: list[str], refs: list[date | None]) -> list[list[Timex]]:
        results: list[list[Timex]] = [[] for _ in block]
        for place, reading in self._readings(block, refs):
            results[place] = reading.results
        return results

    def _reading(self, text: str, start: Start) -> Reading | None:
        (extents,), wraps = self._matcher.extents_and_wraps([text])
        return self._reader.read(text, fold(text), extents, wraps.get(0, ()), self._context(start)) if extents else None

    def _readings(self, block: list[str], starts: Sequence[Start]) -> Iterator[tuple[int, Reading]]:
        """The place and reading of each text that has any expression."""
        found, wraps = self._matcher.extents_and_wraps(block)
        texts = list(zip(compress(count(), found), fold_many(list(compress(block, found))), strict=True))
        self._reader.parser.read_ahead([folded[start:end] for place, folded in texts for start, end in found[place]])
        for place, folded in texts:
            context = self._context(starts[place])
            yield place, self._reader.read(block[place], folded, found[place], wraps.get(place, ()), context)

    def _context(self, start: Start) -> Context:
        return start if type(start) is Context else _opening_context(start, self._prefer)


@cache
def _plain_reader() -> Reader:
    return Reader(Lexicon(Locale()), Use({}))


def parse(text: str, ref: Ref = Default.NOW, *, prefer: Prefer = "nearest") -> Timex:
    """The meaning of a text that is one expression or range. It needs no rule base."""
    text, context = checked_text(text), _opening_context(checked_ref(ref), _choice(prefer))
    end = len(text.rstrip())
    extent = end - len(text.strip()), end
    return _plain_reader().read(text, fold(text), [extent], (), context).results[0]
