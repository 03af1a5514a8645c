"""A text's sentences, each with the entries that stand in it."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from timex import Timex
from timex.timeline.entries import Entry, entries
from timex.timeline.sentences import Extent, sentence_ends


class Sentence(NamedTuple):
    start: int
    end: int
    entries: list[Entry]


def dated_sentences(text: str, found: list[Timex]) -> Iterator[Sentence]:
    """All of the text, with the sentences that hold no date too. None breaks an entry or an expression."""
    dated = entries(text, found)
    unbroken: list[Extent] = []
    for start, end in sorted([*map(_extent, dated), *map(_extent, found)], key=itemgetter(0)):  # entries come first
        if not unbroken or start >= unbroken[-1][1]:
            unbroken.append((start, end))
    start, waiting = 0, dated[::-1]
    for end in sentence_ends(text, unbroken):
        within = []
        while waiting and waiting[-1].start < end:
            within.append(waiting.pop())
        yield Sentence(start, end, within)
        start = end


def _extent(part: Entry | Timex) -> Extent:
    return part.start, part.end
