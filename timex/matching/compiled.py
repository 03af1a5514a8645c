"""Stores what the loader built from a rule file, as plain data that is read back many times faster.

The form is a checksum, a line of JSON, and the bytes of the arrays that the JSON points to. It holds no code. The
checksum also covers the rule file and the code that compiles it, so a stale form is passed over like a damaged one.
"""

import json
import os
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from mmap import mmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from timex.matching.dictionary import Dictionary
from timex.matching.lookup import Lookup
from timex.matching.matcher import Matcher, Parts
from timex.matching.neighbours import NeighbourFilter
from timex.matching.rulebase import Entry, Neighbours, Pattern, Rule, RuleBase
from timex.matching.table import Table
from timex.matching.tokens import Alphabet
from timex.matching.traits import Traits
from timex.matching.weights import JointScorer, Scorer
from timex.paths import StrPath, beside, bytes_of
from timex.tuples import made

_CLASSES = {
    each.__name__: each
    for each in (RuleBase, Alphabet, Table, NeighbourFilter, Traits, Dictionary, Lookup, Scorer, JointScorer)
}
_CLASS, _ARRAY = "\tclass", "\tarray"
"""No name in a rule file has a tab."""
_WORD = 8
"""The checksum's length, and what arrays are aligned to."""

_FILES = sorted(entry.path for entry in os.scandir(beside(__file__)) if entry.name.endswith(".py"))
_CODE = map(bytes_of, [*_FILES, beside(__file__, "..", "folding.py")])
_CODE_CHECKSUM = zlib.crc32(b"".join([f"{sys.byteorder} {sys.maxsize}".encode(), *_CODE]))
"""Taken on import, since the files may change under a process that is running."""


def checksum_of(rule_file: StrPath) -> int:
    """Of all that a compiled form is made from."""
    return zlib.crc32(bytes_of(rule_file), _CODE_CHECKSUM)


class _Deferred(Mapping[str, Any]):
    """A mapping that stays JSON until it is first read."""

    def __init__(self, encoded: NDArray[np.uint8]) -> None:
        self._encoded = encoded

    @cached_property
    def _decoded(self) -> dict[str, Any]:
        return dict(json.loads(self._encoded.tobytes()))

    def __getitem__(self, key: str) -> Any:
        return self._decoded[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._decoded)

    def __len__(self) -> int:
        return len(self._decoded)


def to_bytes(matcher: Matcher, checksum: int) -> bytes:
    arrays, base = bytearray(), matcher.base
    # Most of a rule base is its weights and words, which tagging reads only through the parts.
    bulk = [np.frombuffer(_as_json(dict(each)), np.uint8) for each in (base.weights, base.words)]
    rest, columns = replace(base, rules=(), weights={}, words={}), list(zip(*base.rules, strict=True))
    outline = _as_json([rest, columns, *bulk, *matcher.parts], partial(_outlined, arrays))
    body = outline + b" " * (-(len(outline) + 1) % _WORD) + b"\n" + arrays
    return zlib.crc32(body, checksum).to_bytes(_WORD) + body


def from_bytes(stored: mmap, checksum: int) -> Matcher | None:
    """None if it is damaged, or was made from anything else."""
    view = memoryview(stored)
    if zlib.crc32(view[_WORD:], checksum).to_bytes(_WORD) != stored[:_WORD]:
        return None
    end = stored.find(b"\n", _WORD) + 1
    outline = str(view[_WORD:end], "utf-8")
    rest, columns, weights, words, *parts = json.loads(outline, object_hook=partial(_restored, view[end:]))
    base = replace(
        rest,
        rules=tuple([made(Rule, fields) for fields in zip(*columns, strict=True)]),
        weights=_Deferred(weights),
        words=_Deferred(words),
        neighbours={name: Neighbours._make(sides) for name, sides in rest.neighbours.items()},
        patterns=tuple(map(Pattern._make, rest.patterns)),
        never=tuple(rest.never),
        glossary=tuple(map(Entry._make, rest.glossary)),
    )
    return Matcher(base, Parts(*parts))


def _as_json(value: object, stand_in: Callable[[object], object] | None = None) -> bytes:
    return json.dumps(value, default=stand_in, ensure_ascii=False, separators=(",", ":")).encode()


def _outlined(arrays: bytearray, value: object) -> dict[str, Any]:
    """What stands in the JSON for one of `_CLASSES`, or for an array, which is added to `arrays`."""
    if not isinstance(value, np.ndarray):
        return {_CLASS: type(value).__name__, **vars(value)}
    offset = len(arrays)
    arrays += value.tobytes() + bytes(-value.nbytes % _WORD)
    return {_ARRAY: value.dtype.str, "shape": value.shape, "offset": offset}


def _restored(arrays: memoryview, outline: dict[str, Any]) -> object:
    if _ARRAY in outline:
        return np.ndarray(outline["shape"], outline[_ARRAY], arrays, outline["offset"])
    if _CLASS not in outline:
        return outline
    instance = object.__new__(_CLASSES[outline.pop(_CLASS)])
    for name, value in outline.items():
        object.__setattr__(instance, name, value)
    return instance
