"""Reads .docx with python-docx: a line for each paragraph or table row, and then the footnotes and endnotes."""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from timex.cli.readers.packed import reading

_TEXT, _PARAGRAPH, _ROW, _CELL = qn("w:t"), qn("w:p"), qn("w:tr"), qn("w:tc")
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_SECOND_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNSEEN = {qn("w:pPr"), qn("w:rPr"), qn("w:del"), qn("w:moveFrom"), qn("w:rt"), _SECOND_COPY}
"""Formatting, tracked deletions, phonetic guides, and the copy of a text box that is kept for old versions of Word."""
_TEXT_BOX = qn("w:txbxContent")
_NOTES = RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES


def read_word(source: str, data: bytes) -> str:
    with reading(source, "Word file"):
        document = docx.Document(io.BytesIO(data))
        links = document.part.rels.values()
        notes = [_text(parse_xml(link.target_part.blob)) for link in links if link.reltype in _NOTES]
        return _text(document.element.body) + "".join(f"\n{text.strip()}\n" for text in notes if text.strip())


def _text(element: Any) -> str:
    """python-docx's own `text` leaves out tracked insertions, date pickers and text boxes."""
    return "".join(_pieces(element))


def _pieces(parent: Any) -> Iterator[str]:
    for element in parent:
        tag = element.tag
        if tag == _TEXT:
            yield element.text or ""
        elif tag in _CHARACTERS:
            yield _CHARACTERS[tag]
        elif tag == _PARAGRAPH:
            yield _text(element) + "\n"
        elif tag == _CELL:
            yield _text(element).strip("\n") + "\t"
        elif tag == _ROW:
            yield _text(element).removesuffix("\t") + "\n"
        elif tag == _TEXT_BOX:
            yield "\n" + _text(element)
        elif tag not in _UNSEEN:
            yield from _pieces(element)
