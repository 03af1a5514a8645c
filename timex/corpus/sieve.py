"""Chooses the annotations that are time expressions, and counts all that is left out."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from timex.corpus.document import Annotation, Omission, Reason
from timex.folding import fold

_TIME_LABEL = re.compile(
    r"T|SET|TIMEX[23]?|(.*[^A-Z])?(DATE|TIME|DATETIME|DURATION)([^A-Z].*)?|.*(时间|日期)", re.IGNORECASE
)
_MOST_NAMED = 3


class Sieve:
    def __init__(self, labels: Collection[str] | None = None) -> None:
        self._labels = {fold(label) for label in labels or ()}
        self.left_out: Counter[Omission] = Counter()

    def names(self, label: str) -> bool:
        """Whether the user asked for this label."""
        return fold(label) in self._labels

    def means_time(self, label: str) -> bool:
        return self.names(label) if self._labels else bool(_TIME_LABEL.fullmatch(fold(label)))

    def admits(self, *labels: str | None) -> bool:
        """Whether an annotation with these labels is a time expression. One with none is."""
        given = list(filter(None, labels))
        if not given or any(map(self.means_time, given)):
            return True
        self.leave_out(Reason.OTHER_LABEL, given[0])
        return False

    def leave_out(self, reason: Reason, which: str = "", *, count: int = 1) -> None:
        self.left_out[Omission(reason, which)] += count

    def outermost(self, text: str, spans: Iterable[Annotation]) -> list[Annotation]:
        """The spans in order, without the white space at their ends, and without those inside another."""
        kept: list[Annotation] = []
        for span in sorted((_trimmed(text, span) for span in spans), key=lambda span: (span.start, -span.end)):
            if span.start == span.end:
                self.leave_out(Reason.EMPTY)
            elif kept and span.start < kept[-1].end:
                self.leave_out(Reason.NESTED)
            else:
                kept.append(span)
        return kept


def _trimmed(text: str, span: Annotation) -> Annotation:
    quoted = text[span.start : span.end]
    start = span.end - len(quoted.lstrip())
    return span._replace(start=start, end=start + len(quoted.strip()))


def named(left_out: Counter[Omission], reason: Reason) -> list[str]:
    """The labels, files or places left out for a reason, commonest first."""
    return [omission.which for omission, _ in left_out.most_common() if omission.reason is reason and omission.which]


def summary(left_out: Counter[Omission]) -> str:
    """Such as: 12 annotations with another label (PER, LOC); 1 file in no corpus format (meta.json)."""
    parts = []
    for reason in Reason:
        if count := sum(count for omission, count in left_out.items() if omission.reason is reason):
            (noun, why), names = reason.value, named(left_out, reason)
            examples = ", ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))
            parts.append(f"{count:,} {noun}{'s' * (count != 1)} {why}" + (f" ({examples})" if names else ""))
    return "; ".join(parts)
