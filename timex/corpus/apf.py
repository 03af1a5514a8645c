"""Reads ACE's stand-off annotation: X.apf.xml, whose offsets point into X.sgm."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from timex.corpus.document import OUTSIDE_TEXT, Annotation, Document, outermost
from timex.corpus.inline import annotation
from timex.corpus.xml import Element, attributes_of, document_date, line_of, parse, text_of
from timex.errors import InputError
from timex.files import read_text

SUFFIX = ".apf.xml"
PREFERRED_COPIES = ("timex2norm", "adj", "fp1", "fp2")

_TAG = re.compile(r"<[^<>]*>")


def source_of(path: Path) -> Path:
    return path.with_name(path.name[: -len(SUFFIX)] + ".sgm")


def read(path: Path, source: str, notes: Counter[str]) -> Iterator[Document]:
    sgm_path = source_of(path)
    if not sgm_path.exists():
        raise InputError.at(path, None, f"its text, {sgm_path.name}, is not beside it")
    sgm = read_text(sgm_path).replace("\r\n", "\n")
    whole = _TAG.sub("", sgm)
    opening, closing = sgm.find("<TEXT>"), sgm.rfind("</TEXT>")
    start, end = (len(_TAG.sub("", sgm[:n])) for n in (opening, closing)) if 0 <= opening < closing else (0, len(whole))
    written = re.search(r"<DATETIME>([^<]*)", sgm)
    ref = document_date(sgm_path, sgm.count("\n", 0, written.start()) + 1, written[1]) if written else None

    for document in parse(path, source).iter("document"):
        spans = []
        for timex in document.iter("timex2"):
            for charseq in timex.iterfind("timex2_mention/extent/charseq"):
                span = _checked_span(path, timex, charseq, whole)
                if start <= span.start and span.end <= end:
                    spans.append(span._replace(start=span.start - start, end=span.end - start))
                else:
                    notes[OUTSIDE_TEXT] += 1
        text = whole[start:end]
        yield Document(attributes_of(document).get("DOCID", path.name), text, ref, outermost(text, spans, notes))


def _checked_span(path: Path, timex: Element, charseq: Element, whole: str) -> Annotation:
    try:
        start, last = (int(attributes_of(charseq)[name]) for name in ("START", "END"))
    except (KeyError, ValueError) as error:
        raise InputError.at(path, line_of(charseq), "charseq needs whole numbers as START and END") from error
    quoted, found = text_of(charseq), whole[start : last + 1]
    if not 0 <= start <= last < len(whole) or quoted.split() not in (found.split(), html.unescape(found).split()):
        cause = f"{start} to {last} is quoted as {quoted!r}, but {source_of(path).name} has {found[:80]!r} there"
        raise InputError.at(path, line_of(charseq), cause)
    return annotation(start, last + 1, attributes_of(timex))
