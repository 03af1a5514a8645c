"""The tagger: extents from the matcher, and meanings from the value layer."""

import math
from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from datetime import date, datetime
from enum import Enum
from functools import lru_cache
from itertools import chain, compress, repeat
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np

from timex.dates import in_range, read_date
from timex.errors import InputError
from timex.files import StrPath
from timex.folding import fold_many
from timex.matching.matcher import BLOCK_LENGTH, Matcher
from timex.matching.rulebase import RuleBase
from timex.matching.rulefile import load, shipped
from timex.matching.tokens import Extent
from timex.values.anchoring import Mentions, carried_over
from timex.values.choosing import Choice
from timex.values.document import Document, Trace, load_tables, read_ahead
from timex.values.explanation import explain_value
from timex.values.reference import Now, now_at
from timex.values.result import Timex


class Default(Enum):
    NOW = "the local time at the call"


class Context(NamedTuple):
    now: Now
    mentions: Mentions = ()

    @property
    def is_dated(self) -> bool:
        return not self.now.period.unknown


Ref = date | str | Default | None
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
    return Matcher(rules) if isinstance(rules, RuleBase) else load(rules)


def _is_missing(value: object) -> bool:
    """None, NaN, and pandas' NA and NaT, told without importing pandas."""
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def _checked(text: object, name: str = "a text") -> str:
    if isinstance(text, str):
        return text
    if _is_missing(text):
        return ""
    advice = "; decode it first" if isinstance(text, bytes) else ""
    raise TypeError(f"{name} must be a str, None or NaN, not {type(text).__name__}{advice}")


# Aware times are left out, because one instant in two zones would be one key.
_now_without_zone = lru_cache(maxsize=1024, typed=True)(now_at)


@lru_cache(maxsize=1024)
def _now_written(ref: str) -> Now:
    return now_at(read_date(ref) if ref.strip() else None)


def as_now(ref: object) -> Now:
    if (type(ref) is datetime and ref.tzinfo is None) or type(ref) is date:
        return _now_without_zone(ref)
    if isinstance(ref, Now):
        return ref
    if isinstance(ref, str):
        return _now_written(ref)
    if ref is Default.NOW:
        return now_at(datetime.now())
    if _is_missing(ref):
        return now_at(None)
    if isinstance(ref, date):
        return now_at(ref)
    if type(ref).__name__ == "datetime64":
        return _now_written("" if str(ref) == "NaT" else str(ref))
    raise TypeError(f"a reference time must be a datetime, date, ISO string or None, not {type(ref).__name__}")


def _check(ref: object) -> None:
    """A bad reference time is an error even for a text that does not need it."""
    if type(ref) is datetime:
        in_range(ref)
    elif ref is not Default.NOW:
        as_now(ref)


def _choice(prefer: str) -> Choice:
    if prefer not in ("nearest", "past", "future"):
        raise ValueError(f"prefer must be 'nearest', 'past' or 'future', not {prefer!r}")
    return Choice[prefer.upper()]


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

    `rules` is a rule base or its file, by default the shipped one. `extra` is a file of hand-written
    patterns and phrases never to tag. `prefer` settles 周五 or 5月3日 when the text does not.
    """

    __slots__ = ("_matcher", "_prefer")

    def __init__(self, rules: Rules | None = None, *, extra: Rules | None = None, prefer: Prefer = "nearest") -> None:
        self._prefer = _choice(prefer)
        self._matcher = _matcher(rules)
        load_tables()
        if extra is not None:
            own = _matcher(extra).base
            if own.rules:
                raise InputError(f"{extra}: this is a learned rule base, so give it as the rules, not as extra")
            self._matcher = Matcher(self._matcher.base.with_extra(own))

    def __getstate__(self) -> tuple[RuleBase | None, Choice]:
        is_shipped = shipped.cache_info().currsize and self._matcher is shipped()
        return None if is_shipped else self.rules, self._prefer

    def __setstate__(self, state: tuple[RuleBase | None, Choice]) -> None:
        self._matcher, self._prefer = _matcher(state[0]), state[1]

    @property
    def matcher(self) -> Matcher:
        return self._matcher

    @property
    def rules(self) -> RuleBase:
        return self._matcher.base

    def spans(self, text: str | None) -> list[Extent]:
        """The start and end of each expression, in code points."""
        return self._matcher.extents([_checked(text)])[0]

    def spans_many(self, texts: Iterable[Any]) -> Iterator[list[Extent]]:
        """`spans` for each text, lazily and far faster than one by one."""
        return (extents for block in _blocks(_several(texts)) for extents in self._matcher.extents(block))

    def tag(self, text: str | None, ref: Ref = Default.NOW) -> list[Timex]:
        """The expressions in a text. Left out, `ref` is the local time; None means that it is unknown."""
        text = _checked(text)
        if extents := self._matcher.extents([text])[0]:
            return Document(text, as_now(ref), self._prefer).interpret(extents)
        _check(ref)
        return []

    def tag_many(self, texts: Iterable[Any], refs: Ref | Iterable[Any] = Default.NOW) -> Iterator[list[Timex]]:
        """`tag` for each text, lazily and far faster than one by one, with one reference time or one each."""
        if isinstance(refs, str | bytes) or not isinstance(refs, Iterable):
            return self._tag_each(_several(texts), repeat(as_now(refs)), counted=False)
        if isinstance(refs, Mapping | Set) or hasattr(refs, "columns"):
            raise TypeError(f"expected one reference time or one for each text, not a {type(refs).__name__}")
        texts = _several(texts)
        if isinstance(texts, Sized) and isinstance(refs, Sized) and len(refs) != len(texts):
            counts = f"{len(texts)} texts and {len(refs)} reference times"
            raise ValueError(f"there are {counts}; give one for all, or one each")
        return self._tag_each(texts, iter(refs), counted=True)

    def _matched(self, block: list[str]) -> Iterator[tuple[str, str, list[Extent]]]:
        """Each text with its extents and, if it has any, its folded form."""
        found = self._matcher.extents(block)
        folded = fold_many(list(compress(block, found)))
        read_ahead(folded, filter(None, found))
        in_turn = iter(folded)
        return zip(block, [next(in_turn) if extents else "" for extents in found], found, strict=True)

    def _tag_each(self, texts: Iterable[Any], refs: Iterator[object], *, counted: bool) -> Iterator[list[Timex]]:
        for block in _blocks(texts):
            for text, folded, extents in self._matched(block):
                if (ref := next(refs, _NO_MORE)) is _NO_MORE:
                    raise ValueError("there are more texts than reference times; give one for all, or one each")
                if extents:
                    yield Document(text, as_now(ref), self._prefer, (), folded).interpret(extents)
                else:
                    _check(ref)
                    yield []
        if counted and next(refs, _NO_MORE) is not _NO_MORE:
            raise ValueError("there are more reference times than texts; give one for all, or one each")

    def begin(self, ref: Ref, *, name: str = "", written: date | None = None) -> Context:
        """The context at the top of a document. `name` is its file's, and `written` the date in its metadata."""
        return Context(as_now(written or ref))

    def tag_blocks(self, blocks: Iterable[tuple[str, Context]]) -> Iterator[tuple[list[Timex], Context]]:
        """Tag whole lines of documents, each in its context, and give the context for the lines that follow."""
        blocks = list(blocks)
        matched = chain.from_iterable(map(self._matched, _blocks(text for text, _ in blocks)))
        for (text, folded, extents), (_, context) in zip(matched, blocks, strict=True):
            document = Document(text, context.now, self._prefer, context.mentions, folded)
            yield document.interpret(extents), context._replace(mentions=carried_over(document.mentions, len(text)))

    def explain_values(self, text: str, ref: Ref = Default.NOW) -> list[tuple[Timex, list[tuple[str, str]]]]:
        """Each result of `tag`, with labelled lines on how its value was reached."""
        document = Document(text, as_now(ref), self._prefer)
        trace: Trace = {}
        document.trace = trace
        return [(found, list(explain_value(found, trace))) for found in document.interpret(self.spans(text))]


def parse(text: str, ref: Ref = Default.NOW, *, prefer: Prefer = "nearest") -> Timex:
    """The meaning of a text that is one expression or range. It needs no rule base."""
    text = _checked(text)
    end = len(text.rstrip())
    return Document(text, as_now(ref), _choice(prefer)).interpret([(end - len(text.strip()), end)])[0]
