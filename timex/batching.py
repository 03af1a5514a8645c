"""Checks a caller's texts and reference times, and takes them a block at a time."""

from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from datetime import date
from itertools import islice
from typing import Any, TypeVar

from timex.matching.matcher import BLOCK_LENGTH
from timex.reference import Ref, checked_ref, is_missing

DatedBlock = tuple[list[str], list[date | None]]
"""Texts, and the reference time of each."""

_Item = TypeVar("_Item")
_FULL_BLOCK = 6 * BLOCK_LENGTH - 1024
"""How many characters are taken at a time: just short of whole blocks of the matcher's."""
_TEXT_OVERHEAD = 16
"""What each text counts for beyond its length, so that a run of empty ones also fills a block."""
_ADVICE = "give one for all, or one each"


def checked_text(text: object, name: str = "a text") -> str:
    if isinstance(text, str):
        return text
    if is_missing(text):
        return ""
    advice = "; decode it first" if isinstance(text, bytes) else ""
    raise TypeError(f"{name} must be a str, None or NaN, not {type(text).__name__}{advice}")


def several(texts: Iterable[_Item]) -> Iterable[_Item]:
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise TypeError(f"expected several texts, not one {type(texts).__name__}; use tag or spans for one text")
    if hasattr(texts, "columns"):
        raise TypeError("expected several texts, not a table; pass its text column")
    return texts


def blocks(texts: Iterable[object]) -> Iterator[list[str]]:
    block, length = [], 0
    for place, text in enumerate(texts):
        if type(text) is not str:
            text = checked_text(text, f"the text at position {place}")
        block.append(text)
        length += len(text) + _TEXT_OVERHEAD
        if length >= _FULL_BLOCK:
            yield block
            block, length = [], 0
    if block:
        yield block


def dated_blocks(texts: Iterable[Any], refs: Ref | Iterable[Any]) -> Iterator[DatedBlock]:
    """With one reference time, or one each. What can be refused at once is, and the rest is read lazily."""
    texts = several(texts)
    if isinstance(refs, str | bytes) or not isinstance(refs, Iterable):
        ref = checked_ref(refs)
        return ((block, [ref] * len(block)) for block in blocks(texts))
    if isinstance(refs, Mapping | Set) or hasattr(refs, "columns"):
        raise TypeError(f"expected one reference time or one for each text, not a {type(refs).__name__}")
    if isinstance(texts, Sized) and isinstance(refs, Sized) and len(refs) != len(texts):
        raise ValueError(f"there are {len(texts)} texts and {len(refs)} reference times; {_ADVICE}")
    return _with_one_each(blocks(texts), map(checked_ref, refs))


def _with_one_each(texts: Iterator[list[str]], refs: Iterator[date | None]) -> Iterator[DatedBlock]:
    for block in texts:
        own: list[date | None] = []
        try:
            own.extend(islice(refs, len(block)))
        except Exception:  # the texts before a bad or failed reference time still get their results
            yield block[: len(own)], own
            raise
        yield block[: len(own)], own
        if len(own) < len(block):
            raise ValueError(f"there are more texts than reference times; {_ADVICE}")
    if list(islice(refs, 1)):
        raise ValueError(f"there are more reference times than texts; {_ADVICE}")
