"""Cuts a document into blocks. One of ordinary size stays whole, so that the command gives what the library gives."""

import re
from collections.abc import Iterable, Iterator
from datetime import date

from timex.cli.batches import BATCH_CHARACTERS, PAUSE, TextPart

_LEAD_IN = 4000
_PLACES_TO_CUT = [re.compile(f"(?s).*{place}\n") for place in (r"\n[^\S\n]*", r"[。！？!?…][”’」』）)]?[^\S\n]*", "")]
"""The last blank line, sentence end or line end, in order of preference."""


def document_parts(
    source: str, file_name: str, lines: Iterable[str | None], written: date | None = None
) -> Iterator[TextPart | None]:
    """An empty document is one empty part."""
    first_line, opening, lead_in = 1, "", ""
    for block in _blocks(lines):
        if block is None:
            yield PAUSE
        elif block or first_line == 1:
            yield TextPart(source, file_name, written, first_line, block, opening, lead_in)
            first_line += block.count("\n")
            opening = opening or block[: block.rfind("\n", 0, _LEAD_IN) + 1]
            lead_in += block
            if len(lead_in) > _LEAD_IN:
                lead_in = lead_in[-_LEAD_IN:].partition("\n")[2]


def _blocks(lines: Iterable[str | None]) -> Iterator[str | None]:
    waiting = ""
    for more in lines:
        if more is None:
            yield from (waiting, PAUSE) if waiting else (PAUSE,)
            waiting = ""
            continue
        waiting += more
        start = 0
        while len(waiting) - start > BATCH_CHARACTERS:
            end = _cut(waiting, start)
            yield waiting[start:end]
            start = end
        waiting = waiting[start:]
    yield waiting


def _cut(text: str, start: int) -> int:
    earliest, latest = start + BATCH_CHARACTERS // 2, start + BATCH_CHARACTERS
    for place in _PLACES_TO_CUT:
        if found := place.match(text, earliest, latest):
            return found.end()
    return text.find("\n", latest) + 1 or len(text)
