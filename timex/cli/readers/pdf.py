"""Reads the text layer of a PDF with PDFium, line by line as it is set."""

import re
import unicodedata
from contextlib import closing

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY, FPDF_PAGEOBJ_IMAGE

from timex.cli.readers.packed import check_size, reading
from timex.cli.terminal import say
from timex.errors import InputError

_LOOKALIKES = re.compile("[\u2f00-\u2fd5\uf900-\ufad9]")
"""Fonts share one glyph between 月 and the radical ⽉, and some programs write the radical."""
_UNMAPPED = re.compile("[\0-\x08\x0e-\x1f\x80-\x9f\ufffd\ue000-\uf8ff]")
_MOST_UNMAPPED_SHARE = 0.1
_MOST_IN_A_STAMP = 20
"""A scan may carry a page number or the scanner's name as text."""
_HYPHEN_AT_LINE_END = "\ufffe"
_ADVICE = "run OCR on it first"


def read_pdf(source: str, data: bytes) -> str:
    pages, unread, size = list[str](), list[int](), 0
    with reading(source, "PDF"), closing(_opened(source, data)) as document:
        for number, page in enumerate(document, 1):
            with closing(page):
                text = _page_text(page)
                if _is_garbled(text):
                    unread.append(number)
                    continue
                if len(text) <= _MOST_IN_A_STAMP and any(page.get_objects([FPDF_PAGEOBJ_IMAGE])):
                    unread.append(number)
            pages.append(text + "\n" if text else "")
            check_size(source, size := size + len(text))
        if len(unread) == len(document) or not any(pages):
            raise InputError.at(source, None, f"it has no readable text layer, and may be a scan; {_ADVICE}")
    if unread:
        say(f"{source}: no readable text on page {', '.join(map(str, unread))}; if it is a scan, {_ADVICE}", err=True)
    return "".join(pages)


def _opened(source: str, data: bytes) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            raise InputError.at(source, None, "it is encrypted; save a copy with no password") from error
        raise


def _page_text(page: pypdfium2.PdfPage) -> str:
    text = page.get_textpage().get_text_range().replace(_HYPHEN_AT_LINE_END, "-\n")
    text = "\n".join(line.rstrip(" ") for line in text.splitlines()).strip("\n")
    return _LOOKALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def _is_garbled(text: str) -> bool:
    """A font with no map to Unicode gives the numbers of its glyphs in place of characters."""
    return len(_UNMAPPED.findall(text)) > _MOST_UNMAPPED_SHARE * len(text)
