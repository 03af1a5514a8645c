"""Reads inline annotation: TIMEX2 in XML or TERN SGML, and TimeML."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from timex.corpus.document import OUTSIDE_TEXT, Annotation, Document, outermost
from timex.corpus.markup import NO_VALUE
from timex.corpus.xml import Element, attributes_of, document_date, line_of, name_of, parse, text_of
from timex.errors import InputError

_TAGS = ("TIMEX2", "TIMEX3")
_DATES = ("DCT", "DATE_TIME", "DATETIME", "DATE", "STORY_REF_TIME")
_IDS = ("DOCID", "DOCNO")


def read(path: Path, source: str, notes: Counter[str]) -> Iterator[Document]:
    root = parse(path, source, sgml=path.suffix.lower() not in (".xml", ".tml"))
    elements = _outermost_named(root, ("DOC", "TIMEML")) or [root]
    found = 0
    for number, element in enumerate(elements, 1):
        pieces: list[str] = []
        spans: list[Annotation] = []
        length = 0
        for body in _outermost_named(element, ("TEXT",)) or [element]:
            if pieces:
                pieces.append("\n")
                length += 1
            length = _flatten(path, body, length, pieces, spans)
        found += len(spans)
        text = "".join(pieces)
        ids, dates = _outermost_named(element, _IDS), _outermost_named(element, _DATES, unless_in="TEXT")
        name = text_of(ids[0]).strip() if ids else f"{path}#{number}"
        ref = document_date(path, line_of(dates[0]), _written_date(dates[0])) if dates else None
        yield Document(name, text, ref, outermost(text, spans, notes))
    tags = (element for element in root.iter() if name_of(element) in _TAGS)
    outside = sum(element.get("functionInDocument") != "CREATION_TIME" for element in tags) - found
    if outside > 0:
        notes[OUTSIDE_TEXT] += outside


def _outermost_named(parent: Element, names: tuple[str, ...], unless_in: str = "") -> list[Element]:
    found = []
    for child in parent:
        if name_of(child) in names:
            found.append(child)
        elif len(child) and name_of(child) != unless_in:
            found += _outermost_named(child, names, unless_in)
    return found


def _written_date(element: Element) -> str:
    values = (annotation(0, 0, attributes_of(tag)).value for tag in _outermost_named(element, _TAGS))
    return next(values, None) or text_of(element)


def _flatten(path: Path, element: Element, start: int, pieces: list[str], spans: list[Annotation]) -> int:
    """Add an element's text and annotations, and return where its text ends."""
    pieces.append(_character(path, element) if name_of(element) == "CHAR" else element.text or "")
    end = start + len(pieces[-1])
    for child in element:
        end = _flatten(path, child, end, pieces, spans) + len(child.tail or "")
        pieces.append(child.tail or "")
    if name_of(element) in _TAGS:
        spans.append(annotation(start, end, attributes_of(element)))
    return end


def _character(path: Path, element: Element) -> str:
    """A character that XML cannot hold, as the writers spell it."""
    try:
        return chr(int(attributes_of(element).get("CODE", "")))
    except (ValueError, OverflowError) as error:
        raise InputError.at(path, line_of(element), "CHAR needs a code point as its code") from error


def annotation(start: int, end: int, attributes: dict[str, str]) -> Annotation:
    """A span from the upper-cased attributes of TIMEX2 or TIMEX3."""
    value = attributes.get("VAL") or attributes.get("VALUE")
    kind = "SET" if attributes.get("SET", "").upper() == "YES" else attributes.get("TYPE")
    return Annotation(start, end, kind, None if attributes.get("COMMENT", "").startswith(NO_VALUE) else value)
