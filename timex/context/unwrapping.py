"""Takes a text's hard wraps out, so that it gets the same values as it would unwrapped."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain

from timex.context.site import Extent


def unwrapped(folded: str, extents: Sequence[Extent], wraps: Sequence[Extent]) -> tuple[str, list[Extent]]:
    bounds = [0, *chain.from_iterable(wraps), len(folded)]
    text = "".join(folded[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True))
    ends = [end for _, end in wraps]
    removed = list(accumulate((end - start for start, end in wraps), initial=0))
    return text, [
        (start - removed[bisect_right(ends, start)], end - removed[bisect_right(ends, end)]) for start, end in extents
    ]
