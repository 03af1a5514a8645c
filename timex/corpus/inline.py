"""Reads inline annotation: TIMEX2 in XML or TERN SGML, and TimeML."""

import io
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from timex.corpus.document import OUTSIDE_TEXT, Annotation, Document, check_length, outermost
from timex.corpus.markup import UNKNOWN_DATE
from timex.corpus.xml import Element, attribute_of, document_date, line_of, name_of, parse, text_of
from timex.errors import InputError

_TAGS = ("TIMEX2", "TIMEX3")
_DATES = ("DCT", "DATE_TIME", "DATETIME", "DATE", "STORY_REF_TIME")
_IDS = ("DOCID", "DOCNO")


def read(path: Path, source: str, notes: Counter[str]) -> Iterator[Document]:
    root = parse(path, source, sgml=path.suffix.lower() not in (".xml", ".tml"))
    unread = _count_annotations(root)
    for number, element in enumerate(_outermost_named(root, ("DOC", "TIMEML")) or [root], 1):
        bodies = _outermost_named(element, ("TEXT",)) or [element]
        unread -= sum(map(_count_annotations, bodies))
        text, spans = _flatten(path, bodies)
        ids, dates = _outermost_named(element, _IDS), _outermost_named(element, _DATES, unless_in="TEXT")
        name = text_of(ids[0]).strip() if ids else f"{path}#{number}"
        ref = document_date(path, line_of(dates[0]), _written_date(dates[0])) if dates else None
        yield Document(name, text, ref, outermost(text, spans, notes))
    notes[OUTSIDE_TEXT] += unread


def _count_annotations(parent: Element) -> int:
    """TimeML's tag on the creation time is not left out: it becomes the document's date."""
    tags = (element for element in parent.iter() if name_of(element) in _TAGS)
    return sum(attribute_of(tag, "FUNCTIONINDOCUMENT") != "CREATION_TIME" for tag in tags)


def _outermost_named(parent: Element, names: tuple[str, ...], unless_in: str = "") -> list[Element]:
    found = []
    for child in parent:
        if name_of(child) in names:
            found.append(child)
        elif len(child) and name_of(child) != unless_in:
            found += _outermost_named(child, names, unless_in)
    return found


def _written_date(element: Element) -> str:
    return next(map(_value, _outermost_named(element, _TAGS)), None) or text_of(element)


def _flatten(path: Path, bodies: list[Element]) -> tuple[str, list[Annotation]]:
    """The text of some elements, with a line break between them, and its annotations, outer before inner."""
    text, spans = io.StringIO(), []

    def add(element: Element) -> None:
        start = text.tell()
        text.write(_character(path, element) if name_of(element) == "CHAR" else element.text or "")
        for child in element:
            add(child)
            text.write(child.tail or "")
        if name_of(element) in _TAGS:
            check_length(path, line_of(element), start, text.tell())
            spans.append(annotation(start, text.tell(), element))

    for body in bodies:
        text.write("\n" if text.tell() else "")
        add(body)
    return text.getvalue(), spans[::-1]


def _character(path: Path, element: Element) -> str:
    """A character that XML cannot hold, as the writers spell it."""
    try:
        return chr(int(attribute_of(element, "CODE")))
    except (ValueError, OverflowError) as error:
        raise InputError.at(path, line_of(element), "CHAR needs a code point as its code") from error


def annotation(start: int, end: int, tag: Element) -> Annotation:
    """A span with the type and value of a TIMEX2 or TIMEX3 element."""
    value = _value(tag)
    kind = "SET" if attribute_of(tag, "SET").upper() == "YES" else attribute_of(tag, "TYPE") or _type_of(value)
    return Annotation(start, end, kind, value)


def _value(tag: Element) -> str | None:
    if attribute_of(tag, "VALUE") == UNKNOWN_DATE and attribute_of(tag, "TEMPORALFUNCTION") == "false":
        return None
    return attribute_of(tag, "VAL") or attribute_of(tag, "VALUE") or None


def _type_of(value: str | None) -> str | None:
    """TIMEX2 has no types, but the form of a value tells."""
    if value is None:
        return None
    if value.endswith("_REF"):
        return "DATE"
    return "DURATION" if value.startswith("P") else "TIME" if "T" in value else "DATE"
