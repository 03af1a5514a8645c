"""Reads inline annotation: TIMEX2 in XML or TERN SGML, TimeML, and XML with a tag of its own such as <Time>."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from timex.corpus.document import Annotation, Document, Reason, check_length
from timex.corpus.markup import UNKNOWN_DATE
from timex.corpus.sieve import Sieve
from timex.corpus.xml import Element, attribute_of, document_date, line_of, name_of, parse, text_of
from timex.dates import Reference
from timex.errors import InputError

_TAGS = ("TIMEX2", "TIMEX3")
_TYPES = ("DATE", "TIME", "DURATION", "SET")
_BODIES = ("TEXT", "CONTENT")
_DATES = ("DCT", "DATE_TIME", "DATETIME", "DATE", "STORY_REF_TIME", "REPORTTIME")
_IDS = ("DOCID", "DOCNO")
_STRUCTURE = ("CHAR", "P", "PARAGRAPH", "SENTENCE", "TURN", "W", *_BODIES, *_IDS)
_INDENTATION = re.compile(r"\s*\n\s*")


def read(path: Path, source: str, sieve: Sieve) -> Iterator[Document]:
    root = parse(path, source, sgml=path.suffix.lower() not in (".xml", ".tml"))
    unread = _count_annotations(root)
    is_standard = any(name_of(element) in _TAGS for element in root.iter())
    for number, element in enumerate(_outermost_named(root, ("DOC", "TIMEML")) or [root], 1):
        bodies = _outermost_named(element, ("TEXT",) if is_standard else _BODIES)
        # With no body to set it apart, <DATE> is a header only in a file whose annotations are called otherwise.
        ref = _creation_time(path, element, sieve) if bodies or is_standard else None
        bodies = bodies or [element]
        unread -= sum(map(_count_annotations, bodies))
        text, tagged = _flatten(path, bodies, is_standard=is_standard)
        spans = []
        for start, end, tag in tagged:
            if span := _chosen(start, end, tag, sieve, is_standard=is_standard):
                check_length(path, line_of(tag), start, end)
                spans.append(span)
        ids = _outermost_named(element, _IDS)
        name = text_of(ids[0]).strip() if ids else f"{path}#{number}"
        yield Document(name, text, ref, sieve.outermost(text, spans))
    sieve.leave_out(Reason.OUTSIDE_TEXT, count=unread)


def _chosen(start: int, end: int, tag: Element, sieve: Sieve, *, is_standard: bool) -> Annotation | None:
    """Beside TIMEX2 or TIMEX3, other elements count only if they are asked for by name."""
    name, span = name_of(tag), annotation(start, end, tag)
    if name in _TAGS:
        is_bare_header = _is_creation_time(tag) and start == end
        return span if not is_bare_header and sieve.admits(name, span.type) else None
    if (is_standard or name in _STRUCTURE) and not sieve.names(name):
        return None
    span = span._replace(type=span.type if span.type in _TYPES else None)
    return span if sieve.admits(tag.tag.rpartition("}")[2], span.type) else None


def _is_creation_time(tag: Element) -> bool:
    return attribute_of(tag, "FUNCTIONINDOCUMENT") == "CREATION_TIME"


def _count_annotations(parent: Element) -> int:
    """TimeML's tag on the creation time is not left out: it becomes the document's date."""
    return sum(name_of(element) in _TAGS and not _is_creation_time(element) for element in parent.iter())


def _outermost_named(parent: Element, names: tuple[str, ...], unless_in: tuple[str, ...] = ()) -> list[Element]:
    found = []
    for child in parent:
        if name_of(child) in names:
            found.append(child)
        elif len(child) and name_of(child) not in unless_in:
            found += _outermost_named(child, names, unless_in)
    return found


def _creation_time(path: Path, document: Element, sieve: Sieve) -> Reference:
    marked = [tag for tag in _outermost_named(document, _TAGS) if _is_creation_time(tag)]
    for element in marked or _outermost_named(document, _DATES, unless_in=_BODIES):
        tags = [element] if marked else _outermost_named(element, _TAGS)
        return document_date(path, line_of(element), next(map(_value, tags), None) or text_of(element), sieve)
    return None


def _flatten(path: Path, bodies: list[Element], *, is_standard: bool) -> tuple[str, list[tuple[int, int, Element]]]:
    """The text of some elements, with a line break between them, and the extent of each inside, outer before inner."""
    text, tagged = io.StringIO(), []

    def add_content(element: Element, *, in_sentence: bool) -> None:
        """Where sentences have an element, each is one line, however the file is indented."""

        def write(piece: str | None) -> None:
            text.write(_INDENTATION.sub("", piece or "") if in_sentence else piece or "")

        write(element.text)
        for child in element:
            start, is_sentence = text.tell(), name_of(child) == "SENTENCE" and not is_standard
            if name_of(child) == "CHAR":
                text.write(_character(path, child))
            add_content(child, in_sentence=in_sentence or is_sentence)
            tagged.append((start, text.tell(), child))
            text.write("\n" if is_sentence else "")
            write(child.tail)

    for body in bodies:
        text.write("\n" if text.tell() else "")
        add_content(body, in_sentence=False)
    return text.getvalue(), tagged[::-1]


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
