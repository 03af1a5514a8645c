"""Parses XML and TERN-style SGML with lxml, with entities, DTDs and the network off."""

import re
from pathlib import Path

from lxml import etree

from timex.dates import Reference, read_date
from timex.errors import InputError

Element = etree._Element

_PROLOG = re.compile(r"<\?xml[^<>]*>|<!DOCTYPE[^<>\[]*(?:\[\s*\]\s*)?>", re.IGNORECASE)
_SGML_TOKEN = re.compile(
    r"<!--|</?[A-Za-z][\w.-]*(?:\s[^<>]*)?/?>|&(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);|[<&]"
)
_ATTRIBUTE = re.compile(r"""=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_TAG_NAME = re.compile(r"</?[\w.-]+")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")


def _as_xml(token: re.Match[str]) -> str:
    """SGML allows bare < and &, unquoted attributes and names in either case."""
    if token[0] in "<&":
        return "&lt;" if token[0] == "<" else "&amp;"
    tag = _TAG_NAME.sub(lambda name: name[0].upper(), token[0], count=1)
    tag = _ATTRIBUTE.sub(lambda m: m[0] if m[3] is None else f'="{m[3]}"', tag)
    return _BARE_AMPERSAND.sub("&amp;", tag)


def parse(path: Path, source: str, *, sgml: bool = False) -> Element:
    """An element that holds all of the file's top-level elements."""
    if (declaration := source.find("<!ENTITY")) >= 0:
        raise InputError.at(path, source.count("\n", 0, declaration) + 1, "entity declarations are refused")
    source = _PROLOG.sub(lambda prolog: "\n" * prolog[0].count("\n"), source)
    if sgml:
        source = _SGML_TOKEN.sub(_as_xml, source)
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(f"<file>{source}</file>".encode(), parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? (use|try) XML_PARSE_HUGE.*|, line \d+, column \d+$", "", error.msg, flags=re.DOTALL)
        cause = re.sub(
            r"Opening and ending tag mismatch: (\S+) line (\d+) and file", r"<\1> on line \2 is not closed", cause
        )
        raise InputError.at(path, error.lineno, f"malformed XML: {cause}") from error


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2].upper()


def attributes_of(element: Element) -> dict[str, str]:
    return {str(name).upper(): str(value) for name, value in element.attrib.items()}


def text_of(element: Element) -> str:
    return "".join(map(str, element.itertext()))


def line_of(element: Element) -> int | None:
    line: object = element.sourceline
    return line if isinstance(line, int) else None


def document_date(path: Path, line: int | None, written: str) -> Reference:
    """The date in a header, where TERN puts the month first."""
    if not written.strip() or "XX" in written:
        return None
    try:
        return read_date(written.strip(), month_first=True)
    except ValueError as error:
        raise InputError.at(path, line, f"the document's date {error}") from error
