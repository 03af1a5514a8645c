"""Makes 64-bit keys, and looks up many at once without a search or a loop."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
Integers = NDArray[np.int64]


def odd_constants(count: int) -> Keys:
    """Multipliers for hashing: the first outputs of SplitMix64, so the same on every machine."""
    state = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state = (state ^ (state >> np.uint64(shift))) * np.uint64(factor)
    constants: Keys = (state ^ (state >> np.uint64(31))) | np.uint64(1)
    return constants


_FIRST_MULTIPLIER, _REDRAW = odd_constants(2)
_VALUE_BITS = np.array(2**16 - 1, np.uint64)
_INDEX, _VALUE = np.dtype(np.int64), np.dtype(np.int16)
_KEY_BITS = ~_VALUE_BITS


class Recipes:
    """Each recipe mixes a few rows of a matrix into one row of keys, with a factor for each."""

    def __init__(self, rows: Sequence[Sequence[int]], factors: Keys) -> None:
        width = factors.shape[-1]
        self._rows = np.array([[*recipe, *[0] * (width - len(recipe))] for recipe in rows])
        self._factors = factors * (np.arange(width) < np.array([[len(recipe)] for recipe in rows]))

    def keys(self, matrix: Keys) -> Keys:
        keys: Keys = np.einsum("rk,rkn->rn", self._factors, matrix.take(self._rows, axis=0))
        return keys


class Lookup:
    """A perfect hash from well-mixed keys to 16-bit integers, with 0 for any other key.

    A key's top bits choose its bucket's multiplier, and the product's top bits choose its slot. A slot holds the key's
    top 48 bits and the value. The table is kept small, as reading it waits on the processor's cache.
    """

    def __init__(self, keys: Keys, values: Integers) -> None:
        bits = max(len(keys) * 5 // 4, 8).bit_length()
        self._bucket_shift, self._slot_shift = np.array(65 - bits, np.uint64), np.array(64 - bits, np.uint64)
        self._multipliers, self._entries = np.zeros(1 << bits - 1, np.uint64), np.zeros(1 << bits, np.uint64)

        buckets, taken = self._buckets(keys), np.zeros(len(self._entries), bool)
        sizes = np.bincount(buckets)[buckets]
        taken[0] = True  # for the key 0, which no multiplier can move
        for size in np.bincount(sizes).nonzero()[0][::-1]:  # large buckets first, while there is room
            self._place(keys[(sizes == size) & (keys > 0)], taken)
        self._entries[self._slots(keys)] = keys & _KEY_BITS | values.astype(np.uint16)

    def _place(self, keys: Keys, taken: NDArray[np.bool_]) -> None:
        """Redraws the multipliers of these keys' buckets until each key has a slot of its own."""
        buckets, claims = self._buckets(keys), np.zeros_like(self._entries)
        self._multipliers[buckets] = _FIRST_MULTIPLIER
        while len(keys):
            slots = self._slots(keys)
            claims[slots] = keys
            clashes = np.zeros(len(self._multipliers), bool)
            clashes[buckets[taken[slots] | (claims[slots] != keys)]] = True
            moving = clashes[buckets]
            taken[slots[~moving]] = True
            keys, buckets = keys[moving], buckets[moving]
            self._multipliers[buckets] *= _REDRAW

    def _buckets(self, keys: Keys) -> Integers:
        return (keys >> self._bucket_shift).view(_INDEX)

    def _slots(self, keys: Keys) -> Integers:
        product = self._multipliers.take(self._buckets(keys))
        product *= keys
        product >>= self._slot_shift
        return product.view(_INDEX)

    def __getitem__(self, keys: Keys) -> NDArray[np.int16]:
        entries = self._entries.take(self._slots(keys))
        values = entries.astype(_VALUE)
        entries ^= keys
        values *= entries <= _VALUE_BITS
        return values
