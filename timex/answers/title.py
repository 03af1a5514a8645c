"""A request's title: its own words, without those for the time and the reminder."""

from timex.answers.phrases import words

_CUT = "\0"


def title_of(text: str, folded: str, used: list[tuple[int, int]]) -> str:
    """The words are found in the folded text, and kept as the user wrote them."""
    for start, end in used:
        folded = folded[:start] + _CUT * (end - start) + folded[end:]
    for name in ("idle", "loose-stops"):
        for word in reversed(list(words(name).finditer(folded))):
            start, end = word.span()
            text, folded = text[:start] + text[end:], folded[:start] + folded[end:]
    return text
