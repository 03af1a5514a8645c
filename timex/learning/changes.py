"""Says in words how two rule bases differ on some lines."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from timex.corpus.brackets import bracketed
from timex.folding import fold
from timex.learning.rivals import overlapping
from timex.learning.transforms import generalize
from timex.learning.validation import Trial
from timex.matching.tokens import Extent

_CONTEXT = 4


class Change(NamedTuple):
    rule: str
    effect: str
    examples: list[str]
    """In the bracket form, as they are tagged now."""


def changes(before: Trial, after: Trial) -> list[Change]:
    """The commonest first."""
    examples = defaultdict(list)
    for line, old, new in zip(before.lines, before.found, after.found, strict=True):
        for extents in overlapping(set(old) ^ set(new)):
            gone, come = ([extent for extent in extents if extent in side] for side in (old, new))
            (start, end), effect = _difference(gone, come)
            rule = generalize(fold(" ".join(line.text[start:end].split()) or " ")).name
            examples[rule, effect].append(_in_context(line.text, new, extents[0][0], max(stop for _, stop in extents)))
    return sorted((Change(*key, shown) for key, shown in examples.items()), key=lambda change: -len(change.examples))


def _difference(old: list[Extent], new: list[Extent]) -> tuple[Extent, str]:
    """The piece of text whose lot has changed, and how."""
    if not old or not new:
        return (old or new)[0], "is no longer tagged" if old else "is now tagged"
    if len(old) != len(new):
        more, effect = (old, "joins") if len(old) > len(new) else (new, "parts")
        left, right = next(pairwise(more))
        if left[1] < right[0]:
            return (left[1], right[0]), f"now {effect} the times around it"
        return right, f"now {'joins' if more is old else 'stands apart from'} the time before it"
    (old_start, old_end), (new_start, new_end) = old[0], new[0]
    if old_start != new_start:
        piece, has_grown = (min(old_start, new_start), max(old_start, new_start)), new_start < old_start
    else:
        piece, has_grown = (min(old_end, new_end), max(old_end, new_end)), new_end > old_end
    return piece, "is now part of the time beside it" if has_grown else "is no longer part of the time beside it"


def _in_context(text: str, extents: list[Extent], start: int, end: int) -> str:
    first, stop = max(0, start - _CONTEXT), end + _CONTEXT
    inside = [(left - first, right - first) for left, right in extents if first <= left and right <= stop]
    return " ".join(bracketed(text[first:stop], inside).split())
