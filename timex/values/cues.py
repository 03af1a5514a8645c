"""Reads the words around an expression. They are listed in vocabulary/cues.tsv."""

import re
from functools import cache

from timex.values.resolve import Choice
from timex.vocabulary import rows

_REACH = 14
_CLAUSE_BREAK = re.compile(r"[,。;!?\n]")
_SENTENCE_BREAK = re.compile(r"[。!?\n]")


@cache
def _words() -> dict[str, tuple[str, ...]]:
    return {signal: tuple(spellings) for spellings, (signal,) in rows("cues")}


@cache
def _tenses(side: str) -> tuple[re.Pattern[str], dict[str, Choice]]:
    words = _words()
    tenses = dict.fromkeys(words[f"future-{side}"], Choice.FUTURE) | dict.fromkeys(words[f"past-{side}"], Choice.PAST)
    return re.compile("|".join(sorted([*tenses, *words["not-a-cue"]], key=len, reverse=True))), tenses


class Surroundings:
    """The folded text on both sides of an expression."""

    __slots__ = ("end", "start", "text")

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, end

    @property
    def written(self) -> str:
        return self.text[self.start : self.end]

    def follows(self, signal: str) -> bool:
        return self.text.endswith(_words()[signal], 0, self.start - self.text.endswith(" ", 0, self.start))

    def precedes(self, signal: str) -> bool:
        return self.text.startswith(_words()[signal], self.end)

    @property
    def clause_before(self) -> str:
        return _CLAUSE_BREAK.split(self.text[max(0, self.start - _REACH) : self.start])[-1]

    @property
    def clause_after(self) -> str:
        return _CLAUSE_BREAK.split(self.text[self.end : self.end + _REACH].lstrip(","), 1)[0]

    def clause_holds(self, signal: str, *, after: bool = False) -> bool:
        clause = self.clause_before + (self.text[self.end : self.end + _REACH] if after else "")
        return any(word in clause for word in _words()[signal])

    @property
    def opens_sentence(self) -> bool:
        return self.start == 0 or self.text[self.start - 1] in "。!?;\n"

    def shares_sentence_with(self, position: int) -> bool:
        return position >= 0 and not _SENTENCE_BREAK.search(self.text, position, self.start)

    def is_firm_on_tense(self) -> bool:
        return self.follows("firm-before") or self.clause_holds("firm", after=True)

    def tense(self) -> Choice | None:
        """By the nearest tense word ahead of the expression, or else behind it."""
        for side, clause, order in (("before", self.clause_before, -1), ("after", self.clause_after, 1)):
            pattern, tenses = _tenses(side)
            for word in pattern.findall(clause)[::order]:
                if word in tenses:
                    return tenses[word]
        return None
