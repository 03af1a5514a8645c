"""Finds a passage's sites: parses each span, and joins neighbours as ranges, lists and glosses."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby, pairwise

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
    text, found, previous = passage.text, [], None
    links = _links(text, extents) if len(extents) > 1 else [""] * len(extents)
    expressions = _expressions([text[start:end] for start, end in extents], links, parser)
    for (start, end), expression, link in zip(extents, expressions, links, strict=True):
        if isinstance(expression, Unreadable):
            start, end, expression = _inner(text, start, end, parser) or (start, end, expression)
        if isinstance(expression, Between):
            first = Site(passage, start, end, expression.first, previous, link)
            found.append([first, previous := Site(passage, start, end, expression.last, first, "range")])
        else:
            found.append([previous := Site(passage, start, end, expression, previous, link)])
    return found


def _links(text: str, extents: Sequence[Extent]) -> list[str]:
    """How each span is joined to the one before."""
    links = [""]
    for left, right in pairwise(extents):
        links.append(_link(text, left, right) if right[0] - left[1] <= _LONGEST_JOINT else "")
    if links.count("range") < _LONGEST_RANGE:
        return links
    runs = [list(run) for _, run in groupby(links)]
    return [
        link
        for run in runs
        for link in (["list"] * len(run) if run[0] == "range" and len(run) >= _LONGEST_RANGE else run)
    ]


def _expressions(texts: list[str], links: list[str], parser: Parser) -> Iterable[Expression]:
    """Spans that are joined are parsed together."""
    if not any(links):
        return map(parser.parse, texts)
    cuts = [place for place, link in enumerate(links) if not link]
    groups = (slice(*bounds) for bounds in pairwise([*cuts, len(links)]))
    return chain.from_iterable(parser.parse_joined(tuple(texts[group]), tuple(links[group])) for group in groups)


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
