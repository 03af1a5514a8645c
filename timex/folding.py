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
_VARIANTS = dict(zip("毎○◯\u3000\xa0\t\r–−‐‑∶〜", "每〇〇   \n----:~", strict=True))


def code_points(text: str) -> CodePoints:
    return np.frombuffer(utf_32_le_encode(text, "surrogatepass")[0], np.uint32)


def as_text(points: CodePoints) -> str:
    return utf_32_le_decode(points.data, "surrogatepass")[0]


@cache
def folding_table() -> CodePoints:
    """The folded form of every code point."""
    _comment, forms, simplified = text_of(HAN_FORMS).splitlines()
    table = np.arange(sys.maxunicode + 1, dtype=np.uint32)
    table[code_points(forms)] = code_points(simplified)
    table[ord("A") : ord("Z") + 1] += ord("a") - ord("A")
    table[ord("！") : ord("～") + 1] = table[ord("!") : ord("~") + 1]
    table[code_points("".join(_VARIANTS))] = code_points("".join(_VARIANTS.values()))
    return table


def fold_many(texts: Sequence[str]) -> list[str]:
    """Far faster than one by one."""
    folded = fold("".join(texts))
    return [folded[start:end] for start, end in pairwise(accumulate(map(len, texts), initial=0))]


def fold(text: str) -> str:
    return as_text(folding_table().take(code_points(text)))
