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
    return (state ^ (state >> np.uint64(31))) | np.uint64(1)


class Recipes:
    """Each recipe mixes a few rows of a matrix into one row of keys, with a factor for each."""

    def __init__(self, rows: Sequence[Sequence[int]], factors: Keys) -> None:
        width = factors.shape[-1]
        self._rows = np.array([[*recipe, *[0] * (width - len(recipe))] for recipe in rows])
        self._factors = factors * (np.arange(width) < np.array([[len(recipe)] for recipe in rows]))

    def keys(self, matrix: Keys) -> Keys:
        keys: Keys = np.einsum("rw,rwc->rc", self._factors, matrix.take(self._rows, axis=0))
        return keys


class Lookup:
    """A perfect hash from well-mixed keys to integers, with 0 for any other key.

    A key's top bits choose a multiplier, and the product's top bits choose its slot. Multipliers are
    redrawn until no two keys share a slot.
    """

    def __init__(self, keys: Keys, values: Integers) -> None:
        bits = len(keys).bit_length()
        self._bucket_shift, self._slot_shift = np.uint64(63 - bits), np.uint64(62 - bits)
        self._multipliers = np.full(2 << bits, odd_constants(1)[0])
        self._keys = np.zeros(4 << bits, np.uint64)
        self._values = np.zeros(4 << bits, np.int32)

        redraw = odd_constants(2)[1]
        buckets = self._buckets(keys)
        taken = np.zeros(len(self._keys), bool)
        while len(keys):
            slots = self._slots(keys)
            free = ~taken[slots]
            self._keys[slots[free]] = keys[free]
            clashes = np.zeros(len(self._multipliers), bool)
            clashes[buckets[self._keys[slots] != keys]] = True
            moving = clashes[buckets]
            taken[slots[~moving]] = True
            self._values[slots[~moving]] = values[~moving]
            keys, values, buckets = keys[moving], values[moving], buckets[moving]
            self._multipliers[buckets] *= redraw

    def _buckets(self, keys: Keys) -> Integers:
        return (keys >> self._bucket_shift).view(np.int64)

    def _slots(self, keys: Keys) -> Integers:
        product = self._multipliers.take(self._buckets(keys))
        product *= keys
        product >>= self._slot_shift
        return product.view(np.int64)

    def __getitem__(self, keys: Keys) -> NDArray[np.int32]:
        slots = self._slots(keys)
        values = self._values.take(slots)
        values *= self._keys.take(slots) == keys
        return values
