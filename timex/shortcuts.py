"""Tagging, answering and learning in one call, with the shipped rule base."""

import os
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from timex.matching.rulebase import Merge, RuleBase
from timex.paths import StrPath
from timex.result import Timex
from timex.tagger import Default, Prefer, Ref, Tagger

if TYPE_CHECKING:
    from timex.answers.event import Event
    from timex.answers.period import Period


@cache
def _default_tagger(prefer: Prefer) -> Tagger:
    return Tagger(prefer=prefer)


def tag(text: str | None, ref: Ref = Default.NOW, *, prefer: Prefer = "nearest") -> list[Timex]:
    """The expressions in a text, by the shipped rule base. See `Tagger.tag`."""
    return _default_tagger(prefer).tag(text, ref)


def tag_many(
    texts: Iterable[Any], refs: Ref | Iterable[Any] = Default.NOW, *, prefer: Prefer = "nearest"
) -> Iterator[list[Timex]]:
    """The expressions in each text, by the shipped rule base. See `Tagger.tag_many`."""
    return _default_tagger(prefer).tag_many(texts, refs)


def schedule(text: str | None, ref: Ref = Default.NOW, previous: "Event | None" = None) -> "Event | None":
    """The one event that a request asks for, by the shipped rule base. See `Tagger.schedule`."""
    return _default_tagger("nearest").schedule(text, ref, previous)


def periods(text: str | None, ref: Ref = Default.NOW) -> "list[Period]":
    """The date conditions of a question, by the shipped rule base. See `Tagger.periods`."""
    return _default_tagger("nearest").periods(text, ref)


def learn(
    corpus: StrPath | Iterable[StrPath],
    *,
    rules: StrPath | RuleBase | None = None,
    threshold: float | None = None,
    merge: Merge = "learned",
    from_scratch: bool = False,
    labels: Collection[str] | None = None,
    encoding: str | None = None,
) -> RuleBase:
    """Learn a rule base from annotated files or folders, starting from `rules` or else the shipped one.

    `labels` names the labels or tags that mean time.
    """
    from timex.corpus.reader import read_corpus
    from timex.learning.teaching import teach

    start = None if rules is None else Tagger(rules).rules
    read = read_corpus([corpus] if isinstance(corpus, str | os.PathLike) else corpus, labels=labels, encoding=encoding)
    return teach(read, start, merge=merge, threshold=threshold, from_scratch=from_scratch).base
