"""Folds traditional, full-width and upper-case forms, one character for one, so offsets never need repair."""

import sys
from codecs import utf_32_le_decode, utf_32_le_encode
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from timex.paths import beside, text_of

CodePoints = NDArray[np.uint32]

HAN_FORMS = beside(__file__, "han_forms.txt")
_VARIANTS = "毎○◯\u3000\xa0\t\r–−‐‑∶〜", "每〇〇   \n----:~"


def code_points(text: str) -> CodePoints:
    return np.frombuffer(utf_32_le_encode(text, "surrogatepass")[0], np.uint32)


def as_text(points: CodePoints) -> str:
    return utf_32_le_decode(points.data, "surrogatepass")[0]


@cache
def _differences() -> CodePoints:
    """The bits in which each code point differs from its folded form. Pages of zeros take no time to make."""
    _comment, forms, simplified = text_of(HAN_FORMS).splitlines()
    narrow = "".join(map(chr, range(ord("!"), ord("~") + 1)))
    wide = "".join(map(chr, range(ord("！"), ord("～") + 1)))
    table = np.zeros(sys.maxunicode + 1, np.uint32)
    for written, folded in (forms, simplified), (narrow, narrow.lower()), (wide, narrow.lower()), _VARIANTS:
        table[code_points(written)] = code_points(written) ^ code_points(folded)
    return table


def folded_points(text: str) -> CodePoints:
    points = code_points(text)
    return points ^ _differences().take(points)


def fold_many(texts: Sequence[str]) -> list[str]:
    """Far faster than one by one."""
    folded = fold("".join(texts))
    return [folded[start:end] for start, end in pairwise(accumulate(map(len, texts), initial=0))]


def fold(text: str) -> str:
    return as_text(folded_points(text))
