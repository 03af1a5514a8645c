"""Parses XML and TERN-style SGML with lxml, with entities, DTDs and the network off.

libxml2's own limits stay on: elements nest less than 256 deep, and text runs for at most 10 MB without a tag.
"""

import html
import re
from pathlib import Path

from lxml import etree

from timex.corpus.document import Reason
from timex.corpus.sieve import Sieve
from timex.dates import Reference, read_date
from timex.errors import InputError

Element = etree._Element

_PROLOG = re.compile(r"<\?xml[^<>]*>|<!DOCTYPE[^<>\[]*(?:\[\s*\]\s*)?>", re.IGNORECASE)
_SGML_TOKEN = re.compile(
    r"<!--|</?[A-Za-z][\w.-]*(?:\s[^<>]*)?/?>|&(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);|[<&]"
)
_ATTRIBUTE = re.compile(r"""=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+?)(?=\s|/?>))""")
_TAG_NAME = re.compile(r"</?[\w.-]+")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
_ZONE_IN_WORDS = re.compile(r"(?: [A-Za-z]{3,}){1,3} Time$", re.IGNORECASE)
_OFTEN_UNCLOSED = re.compile(r"</?(?:P|TURN)[\s/>]")

# libxml2's messages, in the user's terms. "file" is the element that `parse` puts around everything.
_REWORDINGS = {
    r", line \d+, column \d+$": "",
    r"Excessive depth.*": "elements nest beyond the limit of 256 levels",
    r".*Text node too long.*": "text runs beyond the limit of 10 MB without a tag",
    r",? (use|try) XML_PARSE_HUGE.*": "",
    r"Opening and ending tag mismatch: file line \d+ and (\S+)": r"</\1> closes nothing",
    r"Opening and ending tag mismatch: (\S+) line (\d+) and file$": r"<\1> on line \2 is not closed",
    r"Opening and ending tag mismatch: (\S+) line (\d+) and (\S+)": r"<\1> on line \2 is still open at </\3>",
    r"xmlParseEntityRef: no name|EntityRef: expecting ';'": "a bare & must be written &amp;",
}


def _as_xml(token: re.Match[str]) -> str:
    """SGML allows bare < and &, unquoted attributes, names in either case, and paragraphs with no end tag."""
    if token[0] in ("<", "&"):
        return html.escape(token[0])
    tag = _TAG_NAME.sub(lambda name: name[0].upper(), token[0], count=1)
    if _OFTEN_UNCLOSED.match(tag):
        return f"<!--{_line_breaks(token)}-->"
    tag = _ATTRIBUTE.sub(lambda value: value[0] if value[3] is None else f'="{value[3]}"', tag)
    return _BARE_AMPERSAND.sub("&amp;", tag)


def _line_breaks(removed: re.Match[str]) -> str:
    """Keeps later lines at their numbers."""
    return "\n" * removed[0].count("\n")


def parse(path: Path, source: str, *, sgml: bool = False) -> Element:
    """An element that holds all of the file's top-level elements."""
    if (declaration := source.find("<!ENTITY")) >= 0:
        raise InputError.at(path, line_at(source, declaration), "entity declarations are refused")
    source = _PROLOG.sub(_line_breaks, source)
    if sgml:
        source = _SGML_TOKEN.sub(_as_xml, source)
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(f"<file>{source}</file>".encode(errors="surrogatepass"), parser)
    except etree.XMLSyntaxError as error:
        cause = " ".join(error.msg.split())
        for wording, plainer in _REWORDINGS.items():
            cause = re.sub(wording, plainer, cause)
        raise InputError.at(path, error.lineno, f"malformed XML: {cause}") from error


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2].upper()


def attribute_of(element: Element, name: str) -> str:
    """The value under an upper-case name, however the file spells it, or an empty string."""
    return next((str(element.attrib[written]) for written in element.attrib if written.upper() == name), "")


def text_of(element: Element) -> str:
    return "".join(map(str, element.itertext()))


def line_of(element: Element) -> int | None:
    line: object = element.sourceline
    return line if isinstance(line, int) else None


def line_at(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1


def document_date(path: Path, line: int | None, written: str, sieve: Sieve) -> Reference:
    """The date in a header, where TERN puts the month first. One that cannot be read is unknown."""
    if not written.strip() or "XX" in written:
        return None
    try:
        return read_date(_ZONE_IN_WORDS.sub("", written.strip()), month_first=True)
    except ValueError:
        sieve.leave_out(Reason.BAD_DATE, f"{path}, line {line}")
        return None
