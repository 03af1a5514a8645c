"""Reads the words around an expression. They are listed in vocabulary/cues.tsv."""

import re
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


class _TenseWords:
    """The tense words for one side of an expression, with the words that only look like them."""

    def __init__(self, side: str) -> None:
        signals = {f"future-{side}": Choice.FUTURE, f"past-{side}": Choice.PAST, "not-a-cue": None}
        self._tenses = {word: tense for signal, tense in signals.items() for word in _words()[signal]}
        self._by_first: dict[str, list[str]] = {}
        for word in sorted(self._tenses, key=len, reverse=True):
            self._by_first.setdefault(word[0], []).append(word)
        self._firsts = re.compile(f"[{''.join(self._by_first)}]")

    def found_in(self, clause: str) -> list[Choice]:
        found, position = [], 0
        while match := self._firsts.search(clause, position):
            position = match.start()
            for word in self._by_first[match[0]]:
                if clause.startswith(word, position):
                    position += len(word) - 1
                    found.append(self._tenses[word])
                    break
            position += 1
        return [tense for tense in found if tense]


_tense_words = cache(_TenseWords)


def load_cues() -> None:
    for side in ("before", "after"):
        _tense_words(side)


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
        return any(map(clause.__contains__, _words()[signal]))

    @property
    def is_message(self) -> bool:
        """A very short text or a question is about the time at hand."""
        return len(self.text) - (self.end - self.start) <= _SHORT_MESSAGE or self.clause_holds("question", after=True)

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
        return (
            Choice.FUTURE
            if any(map(self.clause_after.__contains__, _words()["plan-after"])) and len(self.text) <= _MESSAGE
            else None
        )

    def is_firm_on_tense(self) -> bool:
        return self.follows("firm-before") or self.clause_holds("firm", after=True)

    def tense(self) -> Choice | None:
        """By the nearest tense word ahead of the expression, or else behind it."""
        found = _tense_words("before").found_in(self.clause_before)[-1:] or _tense_words("after").found_in(
            self.clause_after
        )
        return found[0] if found else None
