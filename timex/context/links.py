"""Finds a passage's sites: parses each span, and joins neighbours as ranges, lists and glosses."""

from collections.abc import Iterator, Sequence

from timex.algebra.expression import Between, Expression, Unreadable
from timex.context.site import Extent, Passage, Site
from timex.grammar.parser import MAX_LENGTH, Parser
from timex.lexicon.cues import cue_words
from timex.lexicon.tables import pattern

_LONGEST_JOINT = 8
_LONGEST_RANGE = 3
"""Monday to Friday nine to six is a range, but a longer chain is a list."""


def sites_of(passage: Passage, extents: Sequence[Extent], parser: Parser) -> list[list[Site]]:
    """For each span its site, or two if it holds a whole range."""
    found: list[list[Site]] = []
    text, previous = passage.text, None
    for group, links in _groups(text, extents):
        if len(group) == 1:
            expressions: Sequence[Expression] = (parser.parse(text[group[0][0] : group[0][1]]),)
        else:
            expressions = parser.parse_joined(tuple(text[start:end] for start, end in group), links)
        for (start, end), expression, link in zip(group, expressions, links, strict=True):
            if isinstance(expression, Unreadable):
                start, end, expression = _inner(text, start, end, parser) or (start, end, expression)
            ends = expression if isinstance(expression, Between) else (expression,)
            found.append([Site(passage, start, end, each) for each in ends])
            for site in found[-1]:
                site.previous = previous
                if previous and link:
                    site.link, previous.next = link, site
                previous, link = site, "range"
    return found


def _groups(text: str, extents: Sequence[Extent]) -> Iterator[tuple[Sequence[Extent], tuple[str, ...]]]:
    """Runs of joined spans, with how each is joined to the one before."""
    first, links = 0, [""]
    for after, extent in enumerate(extents, 1):
        is_close = after < len(extents) and extents[after][0] - extent[1] <= _LONGEST_JOINT
        if is_close and (link := _link(text, extent, extents[after])):
            links.append(link)
            continue
        if len(links) > _LONGEST_RANGE and _has_long_chain(links):
            links = [link and "list" for link in links]
        yield extents[first:after], tuple(links)
        first, links = after, [""]


def _has_long_chain(links: list[str]) -> bool:
    chain = ["range"] * _LONGEST_RANGE
    return any(links[place : place + _LONGEST_RANGE] == chain for place in range(len(links)))


def _link(text: str, left: Extent, right: Extent) -> str:
    gap, cues = text[left[1] : right[0]], cue_words()
    if (
        pattern("range-joint").fullmatch(gap)
        or (text.startswith(cues["until-now"], right[0]) and (not gap or pattern("start-joint").fullmatch(gap)))
        or (text.endswith(cues["from-before"], 0, left[0]) and pattern("from-joint").fullmatch(gap))
        or (text.startswith(cues["between-after"], right[1]) and pattern("between-joint").fullmatch(gap))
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
