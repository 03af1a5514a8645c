"""Writes tagged text as inline TIMEX2 or TimeML, in a form that reads back to the same text and spans."""

import re
from collections.abc import Callable, Sequence

from timex.result import Timex

UNKNOWN_DATE = "XXXX-XX-XX"
"""TimeML demands a value. With temporalFunction="false", which says that no anchor could fill it in, this is none."""
NEXT_ID = "\0"
"""Stands for a TIMEX3's number until its place in the output is known. `escape` leaves no other."""
WALL_CLOCK = len("2024-05-15T10:00:00")
"""How much of an ISO time stands before its zone."""
_TERMINAL_CONTROLS = "\r" + "".join(map(chr, [*range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]))
"""Characters that XML can hold, but that a terminal would obey."""

_SPECIAL = re.compile(f"[&<>{_TERMINAL_CONTROLS}\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {control: f"&#{ord(control)};" for control in _TERMINAL_CONTROLS}
_WEEKDAY = re.compile(r"(?<=WXX-)\d")


def _escaped(match: re.Match[str]) -> str:
    return _ENTITIES.get(match[0]) or f'<CHAR code="{ord(match[0])}"/>'


def escape(text: str) -> str:
    """XML cannot hold control characters or lone surrogates at all, so each becomes a CHAR element."""
    return _SPECIAL.sub(_escaped, text)


def _attribute(name: str, value: str | None) -> str:
    return f' {name}="{value}"' if value else ""


def inline(text: str, found: Sequence[Timex], tag: Callable[[Timex], str], plain: Callable[[str], str] = escape) -> str:
    if not found:
        return plain(text)
    pieces: list[str] = []
    reached = 0
    for timex in found:
        pieces += plain(text[reached : timex.start]), tag(timex)
        reached = timex.end
    return "".join([*pieces, plain(text[reached:])])


def timex2(timex: Timex) -> str:
    attributes = _attribute("VAL", timex.value) + _attribute("MOD", timex.mod) + ' SET="YES"' * (timex.type == "SET")
    if timex.anchor_direction:
        attributes += f' ANCHOR_VAL="{timex.anchor_value}" ANCHOR_DIR="{timex.anchor_direction}"'
    return f"<TIMEX2{attributes}>{escape(timex.text)}</TIMEX2>"


def timex3(timex: Timex) -> str:
    """Within the rules of the TempEval-3 scorer: no comment, no comma in a value, and a quantifier on a set."""
    value, *others = (timex.value or UNKNOWN_DATE).split(",")
    if others:  # 每周一三五 becomes three unnamed days of each week
        value = _WEEKDAY.sub("X", value)
    attributes = f'tid="t{NEXT_ID}" type="{timex.type}" value="{value}"{_attribute("mod", timex.mod)}'
    if timex.type == "SET":
        attributes += f' freq="{len(others) + 1}X"' if others else ' quant="EVERY"'
    if not timex.value:
        attributes += ' temporalFunction="false"'
    return f"<TIMEX3 {attributes}>{escape(timex.text)}</TIMEX3>"


def timex2_document(name: str, ref: str | None) -> tuple[str, str]:
    """What stands before and after a document's text."""
    date = f"<DATE_TIME>{ref}</DATE_TIME>\n" if ref else ""
    return f"<DOC>\n<DOCID>{escape(name)}</DOCID>\n{date}<TEXT>", "</TEXT>\n</DOC>\n"


def timeml_document(name: str, ref: str | None) -> tuple[str, str]:
    wall_clock = ref[:WALL_CLOCK] if ref else UNKNOWN_DATE
    attributes = (
        f'type="{"TIME" if "T" in wall_clock else "DATE"}" value="{wall_clock}" functionInDocument="CREATION_TIME"'
    )
    date = f'<DCT><TIMEX3 tid="t0" {attributes}>{ref or ""}</TIMEX3></DCT>\n'
    return f"<TimeML>\n<DOCID>{escape(name)}</DOCID>\n{date}<TEXT>", "</TEXT>\n</TimeML>\n"
