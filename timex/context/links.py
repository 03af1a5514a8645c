"""Finds a passage's sites: parses each span, and joins neighbours as ranges, lists and glosses."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from timex.algebra.expression import Between, Expression, Unreadable
from timex.context.site import Extent, Passage, Site
from timex.grammar.parser import MAX_LENGTH, Parser
from timex.lexicon.cues import CUES
from timex.lexicon.tables import pattern

_LONGEST_JOINT = 8
_LONGEST_RANGE = 3
"""Monday to Friday nine to six is a range, but a longer chain is a list."""


def sites_of(passage: Passage, extents: Sequence[Extent], parser: Parser) -> list[list[Site]]:
    """For each span its site, or two if it holds a whole range."""
    text, found, previous = passage.text, [], None
    joined = _joined(text, extents, parser) if len(extents) > 1 else {}
    for start, end in extents:
        written = text[start:end]
        link, expression = joined[start] if start in joined else ("", parser.parse(written))
        if type(expression) is Unreadable:
            start, end, expression = _inner(text, start, end, parser) or (start, end, expression)
            written = text[start:end]
        if type(expression) is Between:
            first = Site(passage, start, end, written, expression.first, previous, link)
            found.append([first, previous := Site(passage, start, end, written, expression.last, first, "range")])
        else:
            found.append([previous := Site(passage, start, end, written, expression, previous, link)])
    return found


def _joined(text: str, extents: Sequence[Extent], parser: Parser) -> dict[int, tuple[str, Expression]]:
    """Spans that are joined are parsed together. By its start, each has its link to the one before, and its reading."""
    groups: list[tuple[list[Extent], list[str]]] = []
    for left, right in pairwise(extents):
        if right[0] - left[1] <= _LONGEST_JOINT and (link := _link(text, left, right)):
            if not groups or groups[-1][0][-1] != left:
                groups.append(([left], [""]))
            groups[-1][0].append(right)
            groups[-1][1].append(link)
    found = {}
    for members, written_links in groups:
        links = _without_long_ranges(written_links)
        expressions = parser.parse_joined(tuple([text[start:end] for start, end in members]), tuple(links))
        for (start, _), link, expression in zip(members, links, expressions, strict=True):
            found[start] = link, expression
    return found


def _without_long_ranges(links: list[str]) -> list[str]:
    if links.count("range") < _LONGEST_RANGE:
        return links
    runs = [list(run) for _, run in groupby(links)]
    return [
        link
        for run in runs
        for link in (["list"] * len(run) if run[0] == "range" and len(run) >= _LONGEST_RANGE else run)
    ]


def _link(text: str, left: Extent, right: Extent) -> str:
    gap = text[left[1] : right[0]]
    if (
        pattern("range-joint").fullmatch(gap)
        or (text.startswith(CUES["until-now"], right[0]) and (not gap or pattern("start-joint").fullmatch(gap)))
        or (text.endswith(CUES["from-before"], 0, left[0]) and pattern("from-joint").fullmatch(gap))
        or (text.startswith(CUES["between-after"], right[1]) and pattern("between-joint").fullmatch(gap))
    ):
        return "range"
    if pattern("gloss-joint").fullmatch(gap) and pattern("gloss-end").match(text, right[1]):
        return "gloss"
    return "list" if pattern("list-joint").fullmatch(gap) else ""


def _inner(text: str, start: int, end: int, parser: Parser) -> tuple[int, int, Expression] | None:
    """The expression inside a span that takes in words such as "since", as other corpora tag them."""
    if end - start > MAX_LENGTH:
        return None
    trailing = pattern("trailing-words").search(text, start, end)
    if leading := pattern("leading-words").match(text, start, end):
        start = leading.end()
    for inner_end in range(end, max(start, trailing.start() - 1 if trailing else end - 1), -1):
        if not isinstance(expression := parser.parse(text[start:inner_end]), Unreadable):
            return start, inner_end, expression
    return None
