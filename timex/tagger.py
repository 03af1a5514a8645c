"""The tagger: extents from the matcher, and meanings from the reader."""

from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from datetime import date
from functools import cache, lru_cache
from itertools import compress, repeat
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from timex.additions import glossary_of, with_listed_festivals
from timex.algebra.choosing import Choice
from timex.algebra.now import Now
from timex.context import dating
from timex.context.explanation import Line, explain_value
from timex.context.reader import Reader, Reading
from timex.context.state import Context
from timex.context.use import Use
from timex.errors import InputError
from timex.folding import fold, fold_many
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import REGIONS, Locale
from timex.matching.matcher import BLOCK_LENGTH, Matcher
from timex.matching.rulebase import RuleBase
from timex.matching.shipped import shipped
from timex.matching.tokens import Extent
from timex.paths import StrPath
from timex.reference import Default as Default
from timex.reference import Ref as Ref
from timex.reference import checked_ref, is_missing
from timex.result import Timex

if TYPE_CHECKING:
    from timex.answers.event import Event
    from timex.answers.period import Period
    from timex.answers.phrases import Sentence

Prefer = Literal["nearest", "past", "future"]
Rules = StrPath | RuleBase

_Item = TypeVar("_Item")
_FULL_BLOCK = 4 * BLOCK_LENGTH - 1024
"""How many characters are taken at a time: just short of whole blocks of the matcher's."""
_TEXT_OVERHEAD = 16
"""What each text counts for beyond its length, so that a run of empty ones also fills a block."""
_NO_MORE = object()


def _matcher(rules: Rules | None) -> Matcher:
    if rules is None:
        return shipped()
    if isinstance(rules, RuleBase):
        return Matcher(rules)
    from timex.matching.rulefile import load

    return load(rules)


def _checked(text: object, name: str = "a text") -> str:
    if isinstance(text, str):
        return text
    if is_missing(text):
        return ""
    advice = "; decode it first" if isinstance(text, bytes) else ""
    raise TypeError(f"{name} must be a str, None or NaN, not {type(text).__name__}{advice}")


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


def _blocks(texts: Iterable[object]) -> Iterator[list[str]]:
    block, length = [], 0
    for place, text in enumerate(texts):
        if type(text) is not str:
            text = _checked(text, f"the text at position {place}")
        block.append(text)
        length += len(text) + _TEXT_OVERHEAD
        if length >= _FULL_BLOCK:
            yield block
            block, length = [], 0
    if block:
        yield block


def _several(texts: Iterable[_Item]) -> Iterable[_Item]:
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise TypeError(f"expected several texts, not one {type(texts).__name__}; use tag or spans for one text")
    if hasattr(texts, "columns"):
        raise TypeError("expected several texts, not a table; pass its text column")
    return texts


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
        return self._matcher.extents([_checked(text)])[0]

    def spans_many(self, texts: Iterable[Any]) -> Iterator[list[Extent]]:
        """`spans` for each text, lazily and far faster than one by one."""
        return (extents for block in _blocks(_several(texts)) for extents in self._matcher.extents(block))

    def tag(self, text: str | None, ref: Ref = Default.NOW) -> list[Timex]:
        """The expressions in a text. Left out, `ref` is the local time; None means that it is unknown."""
        reading = next(self._read([_checked(text)], iter([ref])))
        return reading.results if reading else []

    def tag_many(self, texts: Iterable[Any], refs: Ref | Iterable[Any] = Default.NOW) -> Iterator[list[Timex]]:
        """`tag` for each text, lazily and far faster than one by one, with one reference time or one each."""
        if isinstance(refs, str | bytes) or not isinstance(refs, Iterable):
            return self._tag_each(_several(texts), repeat(checked_ref(refs)), counted=False)
        if isinstance(refs, Mapping | Set) or hasattr(refs, "columns"):
            raise TypeError(f"expected one reference time or one for each text, not a {type(refs).__name__}")
        texts = _several(texts)
        if isinstance(texts, Sized) and isinstance(refs, Sized) and len(refs) != len(texts):
            counts = f"{len(texts)} texts and {len(refs)} reference times"
            raise ValueError(f"there are {counts}; give one for all, or one each")
        return self._tag_each(texts, iter(refs), counted=True)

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

        text, context = _checked(text), self.begin(ref)
        return sentence_of(text, next(self._read([text], iter([context]))), context.now, self._reader.parser)

    def begin(self, ref: object, *, name: str = "", written: date | None = None) -> Context:
        """The context at the top of a document. `name` is its file's, and `written` the date in its metadata."""
        context = _opening_context(checked_ref(ref), self._prefer)
        written = written or (dating.date_in_name(name) if name else None)
        return dating.dated(context, Now.at(written).period) if written else context

    def tag_blocks(self, blocks: Iterable[tuple[str, Context]]) -> Iterator[tuple[list[Timex], Context]]:
        """Tag whole lines of documents, each in its context, and give the context for the lines that follow."""
        blocks = list(blocks)
        contexts = (context for _, context in blocks)
        readings = (found for block in _blocks(text for text, _ in blocks) for found in self._read(block, contexts))
        for (text, context), reading in zip(blocks, readings, strict=True):
            yield ((reading.results, reading.context_after()) if reading else ([], context.carried_over(len(text))))

    def explain_values(self, text: str, ref: Ref = Default.NOW) -> list[tuple[Timex, list[Line]]]:
        """Each result of `tag`, with labelled lines on how its value was reached."""
        reading = next(self._read([text], iter([ref])))
        explained = zip(reading.results, reading.sites, strict=True) if reading else ()
        return [(result, list(explain_value(result, sites, self._use))) for result, sites in explained]

    def _tag_each(self, texts: Iterable[Any], refs: Iterator[object], *, counted: bool) -> Iterator[list[Timex]]:
        for block in _blocks(texts):
            for reading in self._read(block, refs):
                yield reading.results if reading else []
        if counted and next(refs, _NO_MORE) is not _NO_MORE:
            raise ValueError("there are more reference times than texts; give one for all, or one each")

    def _read(self, block: list[str], refs: Iterator[Any]) -> Iterator[Reading | None]:
        """The reading of each text that has any expression. Each takes the next reference time, or context."""
        found, wraps = self._matcher.extents_and_wraps(block)
        folded = iter(fold_many(list(compress(block, found))))
        for place, (text, extents) in enumerate(zip(block, found, strict=True)):
            if (ref := next(refs, _NO_MORE)) is _NO_MORE:
                raise ValueError("there are more texts than reference times; give one for all, or one each")
            if extents:
                context = ref if isinstance(ref, Context) else self.begin(ref)
                yield self._reader.read(text, next(folded), extents, wraps.get(place, ()), context)
            else:
                if not isinstance(ref, Context):
                    checked_ref(ref)  # a bad reference time is an error even for a text that does not need it
                yield None


@cache
def _plain_reader() -> Reader:
    return Reader(Lexicon(Locale()), Use({}))


def parse(text: str, ref: Ref = Default.NOW, *, prefer: Prefer = "nearest") -> Timex:
    """The meaning of a text that is one expression or range. It needs no rule base."""
    text, context = _checked(text), _opening_context(checked_ref(ref), _choice(prefer))
    end = len(text.rstrip())
    extent = end - len(text.strip()), end
    return _plain_reader().read(text, fold(text), [extent], (), context).results[0]
