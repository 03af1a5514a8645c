"""Reads the words around an expression. They are listed in vocabulary/cues.tsv."""

import re
from collections.abc import Iterable
from functools import cache

from timex.values.choosing import Choice
from timex.vocabulary import rows

_REACH = 14
_SHORT_MESSAGE, _MESSAGE = 6, 30
_CLAUSE_BREAK = re.compile(r"[,。;!?\n]")
_SENTENCE_BREAK = re.compile(r"[。!?\n]")


@cache
def _words() -> dict[str, tuple[str, ...]]:
    return {signal: tuple(spellings) for spellings, (signal,) in rows("cues")}


@cache
def _with_edges(signal: str) -> tuple[tuple[str, ...], str, str]:
    """A signal's words, and their first and last characters, which rule most places out."""
    words = _words()[signal]
    return words, "".join([word[0] for word in words]), "".join([word[-1] for word in words])


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))


@cache
def _pattern(signal: str) -> re.Pattern[str]:
    return _any_of(_words()[signal])


@cache
def _tense_words(side: str) -> tuple[re.Pattern[str], dict[str, Choice | None]]:
    """The tense words for one side of an expression, with the words that only look like them."""
    signals = {f"future-{side}": Choice.FUTURE, f"past-{side}": Choice.PAST, "not-a-cue": None}
    tenses = {word: tense for signal, tense in signals.items() for word in _words()[signal]}
    return _any_of(tenses), tenses


def load_cues() -> None:
    for side in ("before", "after"):
        _tense_words(side)
    for signal in ("habit", "question", "firm", "plan-after", "event-clause"):
        _pattern(signal)


class Surroundings:
    """The folded text on both sides of an expression."""

    __slots__ = ("end", "start", "text", "written")

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end, self.written = text, start, end, text[start:end]

    def follows(self, signal: str) -> bool:
        text, end = self.text, self.start
        if end and text[end - 1] == " ":
            end -= 1
        words, _, lasts = _with_edges(signal)
        return text[end - 1] in lasts and text.endswith(words, 0, end)

    def precedes(self, signal: str) -> bool:
        words, firsts, _ = _with_edges(signal)
        return self.text[self.end : self.end + 1] in firsts and self.text.startswith(words, self.end)

    @property
    def clause_before(self) -> str:
        return _CLAUSE_BREAK.split(self.text[max(0, self.start - _REACH) : self.start])[-1]

    @property
    def clause_after(self) -> str:
        return _CLAUSE_BREAK.split(self.text[self.end : self.end + _REACH].lstrip(","), 1)[0]

    def clause_holds(self, signal: str, *, after: bool = False) -> bool:
        clause = self.clause_before + self.text[self.end : self.end + _REACH] if after else self.clause_before
        return _pattern(signal).search(clause) is not None

    @property
    def is_message(self) -> bool:
        """A very short text or a question is about the time at hand."""
        return len(self.text) - len(self.written) <= _SHORT_MESSAGE or self.clause_holds("question", after=True)

    @property
    def opens_sentence(self) -> bool:
        return self.start == 0 or self.text[self.start - 1] in "。!?;\n"

    def since(self, position: int) -> str:
        """The text from a position, which may lie in an earlier line, up to the expression."""
        return self.text[max(position, 0) : self.start]

    def shares_sentence_with(self, position: int) -> bool:
        return position >= 0 and not _SENTENCE_BREAK.search(self.text, position, self.start)

    def plan(self) -> Choice | None:
        """In a message, 见 and 有空吗 speak of what is to come."""
        is_plan = len(self.text) <= _MESSAGE and _pattern("plan-after").search(self.clause_after)
        return Choice.FUTURE if is_plan else None

    def is_firm_on_tense(self) -> bool:
        return self.follows("firm-before") or self.clause_holds("firm", after=True)

    def tense(self) -> Choice | None:
        """By the nearest tense word ahead of the expression, or else behind it."""
        pattern, tenses = _tense_words("before")
        for word in reversed(pattern.findall(self.clause_before)):
            if tenses[word]:
                return tenses[word]
        pattern, tenses = _tense_words("after")
        for word in pattern.findall(self.clause_after):
            if tenses[word]:
                return tenses[word]
        return None
