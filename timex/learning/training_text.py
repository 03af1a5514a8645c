"""A corpus as one stream of tokens, with its annotations laid over it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from timex.corpus.document import Document
from timex.folding import fold
from timex.learning.primitives import primitives
from timex.matching.layout import cells
from timex.matching.tokens import MARGIN, Indices, Matches, tokenize


class TrainingText:
    """Every line stands between margins, as a text does when it is tagged."""

    def __init__(self, documents: Sequence[Document]) -> None:
        pieces, extents, length = [MARGIN], [], len(MARGIN)
        for document in documents:
            reached = 0
            for start, end in [*(span[:2] for span in document.spans), (len(document.text),) * 2]:
                pieces.append(fold(MARGIN.join(cells(document.text[reached:start]))))
                length += len(pieces[-1])
                # Hard wrapping can break an expression; it is learned as if it were whole.
                pieces.append(fold(document.text[start:end]).replace("\n", ""))
                if pieces[-1]:
                    extents.append((length, length + len(pieces[-1])))
                length, reached = length + len(pieces[-1]), end
            pieces.append(MARGIN)
            length += len(MARGIN)
        self.text = "".join(pieces)
        self.extents = extents
        self.expressions = [self.text[start:end] for start, end in extents]
        gaps = zip([0, *(end for _, end in extents)], [*(start for start, _ in extents), length], strict=True)
        self.around_expressions = [self.text[start:end] for start, end in gaps]
        """The text before each, and after the last."""
        self.documents = documents
        self.tokens = tokenize(self.text)
        offsets = self.tokens.offsets
        self._offsets = np.arange(len(self.text)) if offsets is None else offsets
        self.lines: Indices = (self.tokens.symbols == ord("\n")).cumsum()

        starts, ends = self._offsets.searchsorted(np.array(extents, np.intp).reshape(-1, 2)).T
        self._starts, self._ends = np.append(starts, 0), np.append(ends, 0)
        self._primitives = [
            primitive
            for (start, _), expression in zip(extents, self.expressions, strict=True)
            for primitive in pairwise(accumulate(map(len, primitives(expression)), initial=start))
        ]

    def in_tokens(self, matches: Matches) -> Matches:
        """Matches whose positions are in characters."""
        return Matches(
            self._offsets.searchsorted(matches.starts), self._offsets.searchsorted(matches.ends), matches.rules
        )

    def is_primitive(self, matches: Matches) -> NDArray[np.bool_]:
        """Which matches are just what an annotated span was cut into."""
        starts, ends = self._offsets.searchsorted(np.array(self._primitives, np.intp).reshape(-1, 2)).T
        end_of = np.zeros(len(self._offsets), np.intp)
        end_of[starts] = ends
        is_primitive: NDArray[np.bool_] = end_of[matches.starts] == matches.ends
        return is_primitive

    def _spans_at(self, matches: Matches) -> Indices:
        """The last span that starts no later than each match; the empty one at the end where there is none."""
        return self._starts[:-1].searchsorted(matches.starts, "right") - 1

    def inside(self, matches: Matches) -> NDArray[np.bool_]:
        inside: NDArray[np.bool_] = matches.ends <= self._ends[self._spans_at(matches)]
        return inside

    def opening_and_closing(self, matches: Matches) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Which matches start an annotated span, and which end one."""
        spans, inside = self._spans_at(matches), self.inside(matches)
        return inside & (matches.starts == self._starts[spans]), inside & (matches.ends == self._ends[spans])
