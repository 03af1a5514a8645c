"""Where sentences end, in text whose lines may be paragraphs, items of a list, or wrapped to a fixed width."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

Extent = tuple[int, int]

LONGEST_SENTENCE = 1000
"""Text with no full stops is cut, or each of its dates would repeat all of it."""
_CLOSERS = "”’」』）)】》\"'"
_BOUNDARY = re.compile(
    rf"""[。｡！？!?.．\n](?:
        (?<=\n)
      | (?: (?<=[。｡！？])
          | (?<=[!?]) (?![!-~]) | (?<=[^ -~][!?])  # not within a link
          | (?<=[^ -~\d][.．]) (?![\dA-Za-z.])       # nor within a number or a file's name
        )
        [。！？!?{_CLOSERS}]*+
        (?![，,、] | [^《》\n]{{0,20}}》)           # nor within a quotation that the sentence goes on from, or a title
        [^\S\n]*\n?
    )""",
    re.VERBOSE,
)
_ENDS_A_CLAUSE = re.compile(r"[。｡！？!?；：]|[^ -~][.．]")
_STARTS_A_PARAGRAPH = re.compile(
    r"\s*$|\s\s|[\t\u3000•●■◆▪※*#>|]|[-·]\s|[（(][\d一二三四五六七八九十]{1,3}[)）]"
    r"|[\d一二三四五六七八九十]{1,3}(?:、|[.．](?!\d))|第[\d一二三四五六七八九十百]+[章节節条條]\s"
)
_WRAPPED_WIDTHS = range(24, 200)
_FULL_LINE = 0.85
_WRAP = re.compile(r"(?<!\s)\s*\n\s*")


def sentence_ends(text: str, unbroken: Sequence[Extent]) -> list[int]:
    """The last is the end of the text. None falls within any of `unbroken`, which are in order and apart."""
    starts = [start for start, _ in unbroken]

    def outside_unbroken(position: int) -> int:
        before = bisect_left(starts, position)
        return max(position, unbroken[before - 1][1]) if before else position

    wraps = set(_wraps(text, set(starts))) if "\n" in text else ()
    boundaries = (match.end() for match in _BOUNDARY.finditer(text) if match.start() not in wraps)
    ends = [0]
    for end in [*(end for end in boundaries if outside_unbroken(end) == end), len(text)]:
        while end - ends[-1] > LONGEST_SENTENCE:
            ends.append(outside_unbroken(_last_pause(text, ends[-1])))
        if end > ends[-1]:
            ends.append(end)
    return ends[1:]


def _last_pause(text: str, start: int) -> int:
    limit = start + LONGEST_SENTENCE
    return max(text.rfind(pause, start + LONGEST_SENTENCE // 2, limit) for pause in "；;，, \n") + 1 or limit


def _wraps(text: str, dates_start_at: set[int]) -> Iterator[int]:
    """The line breaks that a sentence runs across: a full line has one, if the lines after it finish the sentence."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    # Chinese takes three bytes and two columns, and ASCII one of each.
    widths = [(len(line) + len(line.encode(errors="replace"))) // 2 for line in lines]
    next_is_wrapped = False
    for number in reversed(range(len(lines) - 1)):
        line, following, width = lines[number].rstrip(), lines[number + 1], widths[number]
        is_full = width in _WRAPPED_WIDTHS and width >= _FULL_LINE * max(widths[max(0, number - 2) : number + 3])
        is_list_of_dates = starts[number] in dates_start_at and starts[number + 1] in dates_start_at
        next_is_wrapped = (
            (is_full or line.endswith(("，", "、")))
            and not (is_list_of_dates or _STARTS_A_PARAGRAPH.match(following))
            and (next_is_wrapped or bool(_ENDS_A_CLAUSE.search(following)))
        )
        if next_is_wrapped:
            yield starts[number + 1] - 1


def unwrapped(text: str) -> str:
    """On one line. Chinese needs no space where its lines are joined."""
    text = text.strip()

    def joint(wrap: re.Match[str]) -> str:
        before, after = text[wrap.start() - 1], text[wrap.end()]
        return " " * (before.isascii() and after.isascii())

    return _WRAP.sub(joint, text) if "\n" in text else text
