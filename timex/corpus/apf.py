"""Reads ACE's stand-off annotation: X.apf.xml, whose offsets point into X.sgm."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from timex.corpus.document import Document, Reason, check_length
from timex.corpus.inline import annotation
from timex.corpus.sieve import Sieve
from timex.corpus.xml import Element, attribute_of, document_date, line_at, line_of, parse, text_of
from timex.dates import Reference
from timex.errors import InputError
from timex.files import read_text

SUFFIX = ".apf.xml"
PREFERRED_COPIES = ("timex2norm", "adj", "fp1", "fp2")

_TAG = re.compile(r"<[^<>]*>")


def read(path: Path, source: str, sieve: Sieve, encoding: str | None) -> Iterator[Document]:
    documents = list(parse(path, source).iter("document"))
    if len(documents) != 1:
        raise InputError.at(path, None, f"expected one <document>, not {len(documents)}")
    sgm_path = _source_of(path)
    if not sgm_path.exists():
        raise InputError.at(path, None, f"its text, {sgm_path.name}, is not beside it")
    sgm = read_text(sgm_path, encoding).replace("\r\n", "\n").replace("\r", "\n")
    untagged = _TAG.sub("", sgm)
    start, end = (len(_TAG.sub("", sgm[:position])) for position in _text_bounds(sgm_path, sgm))

    spans = []
    for timex in documents[0].iter("timex2"):
        mentions = timex.findall("timex2_mention/extent/charseq")
        if not mentions:
            sieve.leave_out(Reason.EMPTY)
        meaning = annotation(0, 0, timex)
        for charseq in mentions:
            span_start, span_end = _checked_extent(path, charseq, untagged)
            if span_start < start or end < span_end:
                sieve.leave_out(Reason.OUTSIDE_TEXT)
            elif sieve.admits("TIMEX2", meaning.type):
                spans.append(meaning._replace(start=span_start - start, end=span_end - start))
    name, text = attribute_of(documents[0], "DOCID") or path.name, untagged[start:end]
    yield Document(name, text, _date(sgm_path, sgm, sieve), sieve.outermost(text, spans))


def _source_of(path: Path) -> Path:
    return path.with_name(path.name[: -len(SUFFIX)] + ".sgm")


def _text_bounds(path: Path, sgm: str) -> tuple[int, int]:
    opening, closing = sgm.find("<TEXT>"), sgm.rfind("</TEXT>")
    if opening < 0:
        return 0, len(sgm)
    if closing < opening:
        raise InputError.at(path, line_at(sgm, opening), "<TEXT> is not closed")
    return opening, closing


def _date(path: Path, sgm: str, sieve: Sieve) -> Reference:
    written = re.search(r"<DATETIME>([^<]*)", sgm)
    return document_date(path, line_at(sgm, written.start()), written[1], sieve) if written else None


def _checked_extent(path: Path, charseq: Element, untagged: str) -> tuple[int, int]:
    try:
        start, last = int(attribute_of(charseq, "START")), int(attribute_of(charseq, "END"))
    except ValueError as error:
        raise InputError.at(path, line_of(charseq), "charseq needs whole numbers as START and END") from error
    if not 0 <= start <= last < len(untagged):
        cause = f"{start} to {last} does not fit {_source_of(path).name}, which has {len(untagged)} characters"
        raise InputError.at(path, line_of(charseq), cause)
    check_length(path, line_of(charseq), start, last + 1)
    quoted, found = text_of(charseq), untagged[start : last + 1]
    if _unwrapped(quoted) not in (_unwrapped(found), _unwrapped(html.unescape(found))):
        cause = f"{start} to {last} is quoted as {quoted[:80]!r}, but {_source_of(path).name} has {found[:80]!r} there"
        raise InputError.at(path, line_of(charseq), cause)
    return start, last + 1


def _unwrapped(text: str) -> str:
    """The two files may wrap their lines at different places."""
    return "".join(text.split())
