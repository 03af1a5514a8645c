"""Runs the regexes and the phrases never to tag that a person wrote, with `regex`."""

from collections.abc import Iterator, Sequence

import regex

from timex.errors import InputError
from timex.folding import fold
from timex.matching.rulebase import Pattern

TIME_LIMIT_SECONDS = 2.0
"""For one pattern on one block of text, a thousand times what a sound one needs."""

Extent = tuple[int, int]


def compile_pattern(pattern: Pattern) -> regex.Pattern[str]:
    """The pattern as it must be to match folded text."""
    folded = "".join(c if c.isascii() else regex.escape(fold(c)) for c in pattern.regex)
    try:
        return regex.compile(folded, regex.IGNORECASE | regex.MULTILINE | regex.V0)
    except (regex.error, RecursionError, OverflowError) as error:
        raise InputError(f"{pattern.place}: {pattern.regex} is not a valid regex: {error}") from error


class HandWritten:
    def __init__(self, patterns: Sequence[Pattern], never: Sequence[str]) -> None:
        self._patterns = [(pattern, compile_pattern(pattern)) for pattern in patterns]
        self._never = regex.compile(r"\L<phrases>", phrases=[fold(phrase) for phrase in never]) if never else None

    def matches(self, folded: str) -> Iterator[tuple[int, int, int]]:
        """The start, end and pattern number of each match. One that reaches a line's end stops there."""
        for number, (pattern, compiled) in enumerate(self._patterns):
            try:
                found = [match.span() for match in compiled.finditer(folded, timeout=TIME_LIMIT_SECONDS)]
            except TimeoutError as error:
                cause = f"was stopped after {TIME_LIMIT_SECONDS:g} s; it backtracks, so simplify its nested repeats"
                raise InputError(f"{pattern.place}: {pattern.regex} {cause}") from error
            for start, end in found:
                matched = folded[start:end]
                start += len(matched) - len(matched.lstrip("\n"))
                if line := matched.lstrip("\n").partition("\n")[0]:
                    yield start, start + len(line), number

    def barred(self, folded: str) -> list[Extent]:
        """Where the phrases never to tag stand."""
        return [match.span() for match in self._never.finditer(folded, overlapped=True)] if self._never else []
