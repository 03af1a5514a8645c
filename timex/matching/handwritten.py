"""Runs the regexes and the phrases never to tag that a person wrote, with `regex`."""

from collections.abc import Iterator, Sequence

import regex

from timex.errors import InputError
from timex.folding import fold
from timex.matching.rulebase import Pattern
from timex.matching.tokens import Extent

TIME_LIMIT_SECONDS = 2.0
"""For one pattern on one line of a block of text, a thousand times what a sound one needs."""
MAX_UNROLLED_LENGTH = 100_000
"""`regex` writes out x{n} and x+ as copies of x while it compiles, which no time limit stops."""


_FOLDABLE = regex.compile(r"\\[\x00-\x7f](*SKIP)(*FAIL)|\\?([^\x00-\x7f])")
_PIECE = regex.compile(r"\\.|\[\^?\]?(?:\\.|[^]\\])*+\]?|(?P<repeat>\+|\{(?P<least>[0-9]+)(?:,[0-9]*)?\})|.")
_NOT_IN_A_NUMBER = r"(?!(?<=[0-9])\.?[0-9]|(?<=[0-9]\.)[0-9]|(?<=[0-9]),[0-9]{3}(?![0-9])|(?<=[0-9],)[0-9]{3}(?![0-9]))"
"""Holds at any place but inside a number such as 16180, 3.618 or 1,618."""
_LINE = regex.compile(r".+")


def compile_pattern(pattern: Pattern) -> regex.Pattern[str]:
    """The pattern as it must be to match folded text. A full-width （ stays a literal."""
    folded = _FOLDABLE.sub(lambda character: regex.escape(fold(character[1])), pattern.regex)
    try:
        if _unrolled_length(folded) > MAX_UNROLLED_LENGTH:
            raise ValueError(f"its repeats come to more than {MAX_UNROLLED_LENGTH:,} characters")
        regex.compile(folded, regex.V0)  # alone first, so that an error's position is the writer's own
        return regex.compile(f"{_NOT_IN_A_NUMBER}(?:{folded}){_NOT_IN_A_NUMBER}", regex.IGNORECASE | regex.V0)
    except Exception as error:  # on odd flags and deep nesting, `regex` raises far more than regex.error
        raise _refusal(pattern, f"is not a valid regex: {error}") from error


def _unrolled_length(source: str) -> int:
    open_groups, last = [0], 0
    for piece in _PIECE.finditer(source):
        if piece[0] == "(":
            open_groups.append(0)
        elif piece["repeat"]:
            open_groups[-1] += last * int(piece["least"] or 1)
        else:
            last = open_groups.pop() if piece[0] == ")" and len(open_groups) > 1 else 1
            open_groups[-1] += last
    return sum(open_groups)


def _refusal(pattern: Pattern, cause: str) -> InputError:
    return InputError(f"{pattern.place}: {pattern.regex[:200]} {cause}")


class HandWritten:
    def __init__(self, patterns: Sequence[Pattern], never: Sequence[str]) -> None:
        self._patterns = [(pattern, compile_pattern(pattern)) for pattern in patterns]
        self._never = [fold(phrase) for phrase in never]

    def matches(self, folded: str) -> Iterator[tuple[int, int, int]]:
        """The start, end and pattern number of each match. Each line is matched alone, as it may be another text."""
        lines = [(line.start(), line[0]) for line in _LINE.finditer(folded)]
        for number, (pattern, compiled) in enumerate(self._patterns):
            try:
                for offset, line in lines:
                    for match in compiled.finditer(line, timeout=TIME_LIMIT_SECONDS):
                        if match[0]:
                            yield offset + match.start(), offset + match.end(), number
            except (TimeoutError, MemoryError) as error:
                cause = r"was stopped, as it backtracks too much; unnest its repeats, or bound them as in \d{1,4}"
                raise _refusal(pattern, cause) from error

    def barred(self, folded: str) -> list[Extent]:
        """Where the phrases never to tag stand, even where they overlap."""
        extents = []
        for phrase in self._never:
            start = folded.find(phrase)
            while start >= 0:
                extents.append((start, start + len(phrase)))
                start = folded.find(phrase, start + 1)
        return extents
