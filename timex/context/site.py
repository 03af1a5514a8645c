"""One expression in its text: the words around it, its neighbours, and what is decided about it."""

from collections.abc import Callable
from typing import Protocol

from timex.algebra.expression import Ambiguous, Point, Settled
from timex.algebra.meaning import Meaning
from timex.algebra.now import Now
from timex.algebra.resolve import Anchor
from timex.lexicon.cues import CUES, Signals, holds, signals_ahead, signals_behind, tense_of
from timex.lexicon.tables import pattern

Extent = tuple[int, int]

LIKELY, VERY_LIKELY, SURE = 1.5, 2.8, 3.0
"""Log-odds, for the priors that rules give their questions. A prior that is sure is not questioned."""

_REACH = 14
_SENTENCE_REACH = 120
_MESSAGE_LENGTH, _REQUEST_LENGTH = 48, 144
_SAMPLE_LENGTH = 400


class Judge(Protocol):
    def odds(self, question: str, site: "Site", prior: float, traits: tuple[str, ...]) -> float:
        """The log-odds that the answer is yes."""


class Passage:
    """Folded text, and what every site in it draws on."""

    __slots__ = ("_kind", "is_one_line", "judge", "meaning_of", "text")

    def __init__(self, text: str, judge: Judge, meaning_of: Callable[[Settled, Anchor], Meaning]) -> None:
        self.text, self.judge, self.meaning_of, self._kind = text, judge, meaning_of, ""
        self.is_one_line = "\n" not in text or "\n" not in text.strip()

    @property
    def kind(self) -> str:
        """A short "message", a "review", a "personal" text or a "report"."""
        if not self._kind:
            self._kind = _kind_of(self.text.strip())
        return self._kind


def _kind_of(text: str) -> str:
    is_short, is_one_line = len(text) <= _MESSAGE_LENGTH, "\n" not in text
    is_personal = pattern("personal").search(text, 0, _SAMPLE_LENGTH)
    may_be_review = len(text) < (_SAMPLE_LENGTH if is_personal else _REQUEST_LENGTH)
    if may_be_review and pattern("review").search(text):
        return "review"
    if is_one_line and (is_short or (len(text) <= _REQUEST_LENGTH and pattern("request").search(text))):
        return "message"
    if may_be_review and is_one_line and pattern("long-review").search(text):
        return "review"
    return "personal" if is_personal else "report"


class Site:
    __slots__ = (
        *("_ahead", "_behind", "_clauses", "_tense", "anchor", "answers", "end", "expression", "is_aside", "link"),
        *("meaning", "next", "now", "passage", "point", "previous", "reading", "rules", "start", "text"),
        *("unit", "written", "zone"),
    )

    reading: Settled
    point: Point
    """The reading again, for the rules that see only points."""
    unit: str
    """What the point's first step picks from."""
    zone: str | None
    now: Now
    """The time of speaking, on the clock of its zone."""
    anchor: Anchor
    meaning: Meaning
    answers: tuple[tuple[str, float, float, tuple[str, ...]], ...]
    """Each question asked, with its odds, prior and traits."""
    rules: tuple[Callable[..., object], ...]
    """The rules that decided its anchor."""

    def __init__(
        self,
        passage: Passage,
        start: int,
        end: int,
        written: str,
        expression: Settled | Ambiguous,
        previous: "Site | None",
        link: str,
    ) -> None:
        self.passage, self.text = passage, passage.text
        self.start, self.end = start, end
        self.written, self.expression, self.previous = written, expression, previous
        self.is_aside = False
        self.link = link
        """How it is joined to `previous`: as the end of a "range", in a "list", as a "gloss", or not at all."""
        self.next: Site | None = None
        """The site after it, if that is joined to it."""
        self._ahead: Signals | None = None
        self._behind: Signals | None = None
        self._clauses: tuple[str, str] | None = None
        self._tense: int | None = None
        if previous and link:
            previous.next = self

    @property
    def kind(self) -> str:
        return self.passage.kind

    @property
    def stands_alone(self) -> bool:
        return self.end - self.start == len(self.text)

    @property
    def opens_range(self) -> bool:
        return self.next is not None and self.next.link == "range"

    def ask(self, question: str, prior: float, *traits: str) -> float:
        """The log-odds of a yes: what the caller expects, corrected by what was learned about such words."""
        if abs(prior) >= SURE:
            return prior
        odds = self.passage.judge.odds(question, self, prior, traits)
        self.answers += ((question, odds, prior, traits),)
        return odds

    def follows(self, signal: str) -> bool:
        if self._ahead is None:
            self._ahead = signals_ahead(self.text, self.start)
        return signal in self._ahead

    def precedes(self, signal: str) -> bool:
        if self._behind is None:
            self._behind = signals_behind(self.text, self.end)
        return signal in self._behind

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
        return holds(self.clauses[0], signal)

    def is_near(self, signal: str) -> bool:
        return holds(" ".join(self.clauses), signal)

    @property
    def sentence_before(self) -> str:
        return pattern("sentence-end").split(self.text[max(0, self.start - _SENTENCE_REACH) : self.start])[-1]

    @property
    def opens_clause(self) -> bool:
        return pattern("clause-opening").search(self.text, max(0, self.start - 6), self.start) is not None

    @property
    def role(self) -> str:
        """Whether it "opens" its clause, stands "inside" it, dates a "birth", or is "background": the May delivery."""
        if pattern("birth-after").match(self.text, self.end):
            return "birth"
        if self.precedes("background-after") or self.text.endswith(CUES["year-of-account"], 0, self.end):
            return "background"
        if self.opens_clause:
            return "opens"
        return "background" if pattern("attributive-after").match(self.text, self.end) else "inside"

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
        is_before_will = self.precedes("surely-future-after") and not self._precedes_false_will
        return is_before_will or self.is_near("surely-future")

    @property
    def _precedes_false_will(self) -> bool:
        return self.precedes("surely-future-after") and pattern("not-will-after").match(self.text, self.end) is not None

    @property
    def tense(self) -> int:
        """By the nearest tense word ahead of the expression, or else behind it."""
        if self._tense is None:
            before, after = self.clauses
            tense = tense_of(before, "before") or tense_of(after[1:] if self._precedes_false_will else after, "after")
            self._tense = tense or -bool(pattern("done-after").fullmatch(after))
        return self._tense
