"""A user's own words, each with a meaning that is written as a time expression."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from timex.folding import fold

if TYPE_CHECKING:
    import regex


class Term(NamedTuple):
    word: "regex.Pattern[str]"
    meaning: str
    r"""It may hold the word's groups, as \1."""


def pieces(text: str, terms: Sequence[Term]) -> Iterator[tuple[str, bool]]:
    """The text with each word replaced by its meaning, and whether each piece is one. The longest word wins."""
    position = 0
    matches = ((match, term) for term in terms for match in term.word.finditer(text) if match[0])
    for match, term in sorted(matches, key=lambda found: (found[0].start(), -found[0].end())):
        if match.start() >= position:
            yield text[position : match.start()], False
            yield fold(match.expand(term.meaning)), True
            position = match.end()
    yield text[position:], False
