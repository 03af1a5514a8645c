"""How a time is used: weights on the characters around it, which correct what the named rules expect."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from operator import add

from timex.context.site import Site

QUESTIONS = {
    "future": "it is still to come",
    "generic": "it means any such time",
    "continues": "it goes on from an earlier mention",
    "story": "it counts from the time last named",
    "event": "it counts from an event",
    "afternoon": "the hour is after noon",
    "length": "it is a length",
    "vague": "it is meant loosely",
}
TEMPLATES = ("trait", "itself", "just-before", "just-after", "before", "after", "beyond")
SCALE = 100
"""Weights are whole hundredths of a log-odds."""
_EDGE = "|"
_COMMON_QUESTIONS = ("future", "generic")
"""Almost any text asks these, so no call should pay for loading them."""


def features(site: Site, prior: float, traits: Iterable[str]) -> tuple[Iterable[str], ...]:
    """The contexts of each of the `TEMPLATES`."""
    before, after = site.clauses
    before, after = "".join(before.split()), "".join(after.split())
    return (
        (_EDGE, f"prior:{round(prior)}", *traits),
        site.written.split()[:1],
        (before[-1:] or _EDGE, (_EDGE * 2 + before)[-2:]),
        (after[:1] or _EDGE, (after + _EDGE * 2)[:2]),
        {*before, *map(add, before, before[1:])},
        {*after, *map(add, after, after[1:])},
        {*"".join(site.beyond_clause.split())},
    )


@lru_cache(maxsize=256)
def _parsed(row: str) -> dict[str, int]:
    fields = row.split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


class Use:
    """A rule base's weights, by question and template, as contexts and weights by turns."""

    def __init__(self, rows: Mapping[str, str]) -> None:
        self._rows = rows
        self._tables: dict[str, list[dict[str, int]]] = {}
        for question in _COMMON_QUESTIONS:
            self.weights(question)

    def weights(self, question: str) -> list[dict[str, int]]:
        if question not in self._tables:
            self._tables[question] = [_parsed(self._rows.get(f"{question} {template}", "")) for template in TEMPLATES]
        return self._tables[question]

    def odds(self, question: str, site: Site, prior: float, traits: tuple[str, ...]) -> float:
        total = 0
        for weights, contexts in zip(self.weights(question), features(site, prior, traits), strict=True):
            for context in contexts:
                if context in weights:
                    total += weights[context]
        return prior + total / SCALE

    def evidence(
        self, question: str, site: Site, prior: float, traits: tuple[str, ...]
    ) -> Iterator[tuple[float, str, str]]:
        """Each weight that counted, with its template and context."""
        for template, weights, contexts in zip(
            TEMPLATES, self.weights(question), features(site, prior, traits), strict=True
        ):
            yield from ((weights[context] / SCALE, template, context) for context in contexts if context in weights)
