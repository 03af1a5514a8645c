"""Cuts folded text into tokens. A word that it cannot read is an error, never skipped."""

import re
from collections.abc import Sequence
from functools import lru_cache

from timex.algebra.now import UNKNOWN_ZONE
from timex.errors import NoValue
from timex.lexicon import formats
from timex.lexicon.eras import read_era
from timex.lexicon.glossary import Term, pieces
from timex.lexicon.numerals import codes
from timex.lexicon.tables import pattern, sources
from timex.lexicon.tokens import EXACT_HOUR, Locale, Token, Tokens, number_token
from timex.lexicon.words import listed_words

_BEFORE_OPENERS = ("window", "near", "before", "zone", "mod")
_ERA_YEAR_LENGTH = 4


def _on_24_hour_clock(token: Token) -> Token:
    """The hours of a glossary's meaning are never guessed."""
    if token.kind == "clock":
        return token._replace(value=[token.value[0].zfill(2), *token.value[1:]])
    return token._replace(value=EXACT_HOUR) if token.kind == "oclock" else token


class Lexicon:
    """The words that one tagger knows."""

    def __init__(self, locale: Locale, glossary: Sequence[Term] = ()) -> None:
        self.locale, self._glossary = locale, glossary
        self._words = listed_words(locale)
        self._by_first_two: dict[str, list[str]] = {}
        for word in sorted(self._words, key=len, reverse=True):
            self._by_first_two.setdefault(word[:2], []).append(word)
        self._year = sources()["year-suffix"]
        self._numeric = pattern("numeric").match
        self._numeric_starts = frozenset("0123456789+- ugz").union(map(chr, codes()))
        self._number = lru_cache(maxsize=4096)(self._read_number)

    def lex(self, text: str) -> Tokens:
        if not self._glossary:
            return self._cut(text)
        cuts = ((self._cut(piece), is_meaning) for piece, is_meaning in pieces(text.replace("\n", ""), self._glossary))
        return tuple(_on_24_hour_clock(token) if is_meaning else token for cut, is_meaning in cuts for token in cut)

    def _cut(self, text: str) -> Tokens:
        if not text.isalnum():
            text = pattern("idle-space").sub("", text.replace("\n", ""))
        tokens: list[Token] = []
        position = 0
        if (
            len(text) >= _ERA_YEAR_LENGTH
            and not text[0].isdigit()
            and text[1] != self._year
            and (era := read_era(text))
        ):
            tokens, position = [Token("era", era[0])], era[1]
        while position < len(text):
            word = self.word_at(text, position, tokens)
            numeric = self._numeric(text, position) if text[position] in self._numeric_starts else None
            if numeric and numeric.end() - position >= len(word):
                tokens += self._read_numeric(numeric)
                position = numeric.end()
            elif word:
                tokens += self._words[word].tokens
                position += len(word)
            elif text[position] == " ":
                position += 1
            elif zone := pattern("other-zone").match(text):
                return (Token("zone", UNKNOWN_ZONE), *self._cut(text[zone.end() :]))
            else:
                raise NoValue(f"cannot read {text[position:]!r}")
        return tuple(tokens)

    def word_at(self, text: str, position: int, before: Sequence[Token] = ()) -> str:
        """The longest word that starts here, and may follow the tokens before it."""
        for word in self._by_first_two.get(text[position : position + 2], ()):
            if text.startswith(word, position) and (
                not before or not self._words[word].only_opens or before[-1].kind in _BEFORE_OPENERS
            ):
                return word
        return text[position] if text[position] in self._words else ""

    def zone_at(self, text: str, position: int) -> str | None:
        """The zone whose name starts here, if one does."""
        word = self.word_at(text, position) if position < len(text) else ""
        tokens = self._words[word].tokens if word else ()
        is_whole = not (word.isascii() and re.match("[a-z]", text[position + len(word) : position + len(word) + 1]))
        return tokens[0].value if tokens and tokens[0].symbols == "zone" and is_whole else None

    def _read_numeric(self, match: re.Match[str]) -> Tokens:
        form = match.lastgroup or ""
        return self._number(match[0]) if form == "numeral" else formats.READERS[form](match[form])

    def _read_number(self, written: str) -> Tokens:
        """A numeral that is also a word has both readings: 618 is a festival unless it counts something."""
        number = number_token(written)
        if word := self._words.get(written):
            (other,) = word.tokens
            if other.symbols == "festival":
                return (Token(f"{number.symbols} named-day", number.value._replace(festival=other.value)),)
            return (number._replace(symbols=f"{number.symbols} {other.symbols}"),)
        return (number,)
