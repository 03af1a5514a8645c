"""One expression in its text: the words around it, its neighbours, and what is decided about it."""

from collections.abc import Callable
from typing import Protocol

from timex.algebra.expression import Ambiguous, Point, Settled
from timex.algebra.meaning import Meaning
from timex.algebra.now import Now
from timex.algebra.resolve import Anchor
from timex.lexicon.cues import cue_pattern, cue_words, tense_words
from timex.lexicon.tables import pattern

Extent = tuple[int, int]

_REACH = 14
_SENTENCE_REACH = 120


class Judge(Protocol):
    def odds(self, question: str, site: "Site", prior: float, traits: tuple[str, ...]) -> float:
        """The log-odds that the answer is yes."""


class Passage:
    """Folded text, and what every site in it draws on."""

    __slots__ = ("judge", "meaning_of", "text")

    def __init__(self, text: str, judge: Judge, meaning_of: Callable[[Settled, Anchor], Meaning]) -> None:
        self.text, self.judge, self.meaning_of = text, judge, meaning_of


class Site:
    link = ""
    """How it is joined to `previous`: as the end of a "range", in a "list", as a "gloss" in brackets, or not at all."""
    previous: "Site | None" = None
    next: "Site | None" = None
    """The site after it, if that is joined to it."""
    is_aside = False
    answers: tuple[tuple[str, float, float, tuple[str, ...]], ...] = ()
    """Each question asked, with its odds, prior and traits."""
    rules: tuple[Callable[..., object], ...] = ()
    """The rules that decided its anchor."""
    reading: Settled
    zone: str | None
    now: Now
    """The time of speaking, on the clock of its zone."""
    anchor: Anchor
    meaning: Meaning
    _clauses: tuple[str, str] | None = None

    def __init__(self, passage: Passage, start: int, end: int, expression: Settled | Ambiguous) -> None:
        self.passage, self.text, self.start, self.end, self.expression = passage, passage.text, start, end, expression

    @property
    def written(self) -> str:
        return self.text[self.start : self.end]

    @property
    def point(self) -> Point:
        """For the rules that see only points."""
        assert isinstance(self.reading, Point)
        return self.reading

    def ask(self, question: str, prior: float, *traits: str) -> float:
        """The log-odds of a yes: what the caller expects, corrected by what was learned about such words."""
        odds = self.passage.judge.odds(question, self, prior, traits)
        self.answers += ((question, odds, prior, traits),)
        return odds

    def is_one_of(self, signal: str) -> bool:
        return self.text[self.start : self.end] in cue_words()[signal]

    def follows(self, signal: str) -> bool:
        start = self.start
        return self.text.endswith(cue_words()[signal], 0, start - (self.text[start - 1 : start] == " "))

    def precedes(self, signal: str) -> bool:
        return self.text.startswith(cue_words()[signal], self.end)

    @property
    def clauses(self) -> tuple[str, str]:
        """The part of its clause before it, and the part after; or the next clause, if a comma sets it off."""
        if self._clauses is None:
            text, split = self.text, pattern("clause-end").split
            before = split(text[max(0, self.start - _REACH) : self.start])[-1]
            self._clauses = before, split(text[self.end : self.end + _REACH].lstrip(","), 1)[0]
        return self._clauses

    @property
    def beyond_clause(self) -> str:
        start = self.end + len(self.clauses[1])
        return pattern("sentence-end").split(self.text[start : start + _REACH], 1)[0]

    def comes_after(self, signal: str) -> bool:
        """Anywhere in its clause."""
        return cue_pattern(signal).search(self.clauses[0]) is not None

    def is_near(self, signal: str) -> bool:
        return cue_pattern(signal).search(" ".join(self.clauses)) is not None

    @property
    def sentence_before(self) -> str:
        return pattern("sentence-end").split(self.text[max(0, self.start - _SENTENCE_REACH) : self.start])[-1]

    @property
    def opens_clause(self) -> bool:
        return pattern("clause-opening").search(self.text, max(0, self.start - 6), self.start) is not None

    def since(self, position: int) -> str:
        """The text from a position, which may lie in an earlier block, up to the expression."""
        return self.text[max(position, 0) : self.start]

    def shares_sentence_with(self, position: int) -> bool:
        return position >= 0 and not pattern("sentence-end").search(self.text, position, self.start)

    @property
    def sure_tense(self) -> int:
        """1 for the future or -1 for the past, by words that leave no doubt; else 0."""
        if self.follows("surely-past-before") or self.precedes("surely-past-after"):
            return -1
        if self.follows("surely-future-before"):
            return not self.follows("not-sure-before")
        return self.precedes("surely-future-after") or self.is_near("surely-future")

    @property
    def tense(self) -> int:
        """By the nearest tense word ahead of the expression, or else behind it."""
        before, after = self.clauses
        words, tenses = tense_words("before")
        for word in reversed(words.findall(before)):
            if tenses[word]:
                return tenses[word]
        words, tenses = tense_words("after")
        return next(filter(None, map(tenses.get, words.findall(after))), 0)
