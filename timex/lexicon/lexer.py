"""Cuts folded text into tokens. A word that it cannot read is an error, never skipped."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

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
_PIECES_KEPT = 8192


@cache
def _figures() -> re.Pattern[str]:
    """Numbers and formats in Arabic digits. Words that hold digits come first, so that they stay whole."""
    words = sorted(word for word in listed_words(Locale()) if not word.isalpha() and re.search("[^0-9][0-9]", word))
    starts = f"{sources()['figure-starts']}{''.join(sorted({word[0] for word in words}))}"
    return re.compile(f"(?=[{starts}])(?:(?P<word>{'|'.join(words)})(?![0-9])|{sources()['figures']})")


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
        self._figures = _figures().finditer
        # Most expressions differ only in their figures, so the pieces between those are cut once.
        self._cut_words = lru_cache(_PIECES_KEPT)(self._read_words)
        self._number = lru_cache(_PIECES_KEPT)(self._read_number)

    def lex(self, text: str) -> Tokens:
        if not self._glossary:
            return self._cut(text)
        cuts = ((self._cut(piece), is_meaning) for piece, is_meaning in pieces(text.replace("\n", ""), self._glossary))
        return tuple(_on_24_hour_clock(token) if is_meaning else token for cut, is_meaning in cuts for token in cut)

    def _cut(self, text: str) -> Tokens:
        if not text.isalnum():
            text = pattern("idle").sub("", text.replace("\n", ""))
        tokens: Tokens = ()
        position = 0
        if len(text) >= _ERA_YEAR_LENGTH and not text[0].isdigit() and (era := read_era(text)):
            tokens, position = (Token("era", era[0]),), era[1]
        for match in self._figures(text, position):
            start, end = match.span()
            if position < start:
                tokens += self._cut_words(text[position:start], not tokens)
            form, position = match.lastgroup or "", end
            if form in formats.READERS:
                tokens += formats.READERS[form](match[form])
            else:
                tokens += self._words[match[0]].tokens if form == "word" else self._number(match[0])
        return tokens + self._cut_words(text[position:], not tokens) if position < len(text) else tokens

    def _read_words(self, text: str, opens: bool) -> Tokens:
        """Text without figures, which `opens` the expression or does not."""
        tokens: list[Token] = []
        position = 0
        while position < len(text):
            word = self._word_at(text, position, may_open=tokens[-1].kind in _BEFORE_OPENERS if tokens else opens)
            numeral = pattern("numeral").match(text, position) if ord(text[position]) in codes() else None
            if numeral and len(numeral[0]) >= len(word):
                tokens += self._number(numeral[0])
                position = numeral.end()
            elif word or text[position] == " ":
                tokens += self._words[word].tokens if word else ()
                position += len(word) or 1
            elif zone := pattern("other-zone").match(text):
                return (Token("zone", UNKNOWN_ZONE), *self._read_words(text[zone.end() :], opens))
            else:
                raise NoValue(f"cannot read {text[position:]!r}")
        return tuple(tokens)

    def _word_at(self, text: str, position: int, *, may_open: bool = True) -> str:
        """The longest word that starts here."""
        for word in self._by_first_two.get(text[position : position + 2], ()):
            if text.startswith(word, position) and (may_open or not self._words[word].only_opens):
                return word
        return text[position] if text[position] in self._words else ""

    def zone_at(self, text: str, position: int) -> str | None:
        """The zone whose name starts here, if one does."""
        word = self._word_at(text, position) if position < len(text) else ""
        tokens = self._words[word].tokens if word else ()
        is_whole = not (word.isascii() and re.match("[a-z]", text[position + len(word) : position + len(word) + 1]))
        return tokens[0].value if tokens and tokens[0].symbols == "zone" and is_whole else None

    def _read_number(self, written: str) -> Tokens:
        """A numeral that is also a word has both readings: 618 is a festival unless it counts something."""
        number = number_token(written)
        if word := self._words.get(written):
            (other,) = word.tokens
            if other.symbols == "festival":
                return (Token(f"{number.symbols} named-day", number.value._replace(festival=other.value)),)
            return (number._replace(symbols=f"{number.symbols} {other.symbols}"),)
        return (number,)
