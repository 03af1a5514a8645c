"""Reads files and folders as one corpus, choosing each file's format by its extension and content."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from pathlib import Path

from timex.corpus import apf, brackets, brat, conll, inline, jsonl
from timex.corpus.document import Corpus, Document, Omission, Reason
from timex.corpus.sieve import Sieve, named, summary
from timex.errors import InputError
from timex.files import files_under, read_text
from timex.paths import StrPath

_Reader = Callable[[Path, str, Sieve], Iterator[Document]]

_JSON_LINES = (".jsonl", ".ndjson")
_CONLL = (".bio", ".bioes", ".bmes", ".iob", ".conll")
_XML = (".xml", ".tml", ".sgm", ".sgml", ".tmx")
_BY_CONTENT = (*_XML, ".json", ".txt", ".tsv", ".train", ".dev", ".test", "")
_TEXT = (".txt", ".text", "")
_ANNOTATION_BESIDE = {".sgm": apf.SUFFIX, ".txt": brat.SUFFIX}
_STANDARD_MARKUP = re.compile(r"<(TIMEX[23]|DOC|TEXT|TimeML)[\s>]", re.IGNORECASE)
_TIMEX_TAG = re.compile(r"</TIMEX[23]?>", re.IGNORECASE)
_END_TAG = re.compile(r"</([\w.-]+)>")
_FORMATS = "inline XML, TimeML, ACE APF, brat, JSON records, CoNLL columns or text with [brackets]"


def read_corpus(
    paths: Iterable[StrPath], *, labels: Collection[str] | None = None, encoding: str | None = None
) -> Corpus:
    """Of several copies of a document, the first that has annotations is kept."""
    given = dict.fromkeys(map(Path, paths))
    corpus = Corpus()
    kept: dict[object, Document] = {}
    skipped_tags: list[str] = []
    for file in _files(given):
        sieve, is_named = Sieve(labels), file in given
        may_be_corpus = is_named or file.suffix.lower() in (*_JSON_LINES, *_CONLL, *_BY_CONTENT, brat.SUFFIX)
        source = read_text(file, encoding) if may_be_corpus else ""
        read = _reader(file, source, sieve, encoding, is_named=is_named)
        if read is None and is_named:
            raise InputError.at(file, None, f"no annotations: this is not {_FORMATS}")
        if read is None:
            sieve.leave_out(Reason.NOT_CORPUS, file.name)
            skipped_tags += dict.fromkeys(_END_TAG.findall(source))
        is_unmarked = read is brackets.read and not brackets.has_marks(source)
        for document in read(file, source, sieve) if read else ():
            identity = document.id if _is_apf(file) else (document.id, document.text)
            corpus.left_out[Omission(Reason.DUPLICATE)] += identity in kept
            if identity not in kept or not kept[identity].spans:
                kept[identity] = document
                corpus.left_out.update(sieve.left_out)
            sieve.left_out.clear()
            if is_unmarked:
                corpus.unmarked.append(document)
        corpus.left_out.update(sieve.left_out)
    corpus.documents, corpus.left_out = list(kept.values()), +corpus.left_out
    if not corpus.expressions:
        _check_that_none_are_meant(corpus, ", ".join(map(str, given)), skipped_tags)
    return corpus


def _check_that_none_are_meant(corpus: Corpus, name: str, skipped_tags: list[str]) -> None:
    """Text in which nothing is a time is a corpus, unless its annotations were all left out."""
    if labels := dict.fromkeys(named(corpus.left_out, Reason.OTHER_LABEL) + skipped_tags):
        cause = f"no label means time; the labels found are {', '.join(labels)}. Name the right ones with --labels"
        raise InputError(f"{name}: {cause}")
    has_lost_some = Omission(Reason.OUTSIDE_TEXT) in corpus.left_out
    if has_lost_some or not any(document.text.strip() for document in corpus.documents):
        reasons = f"; left out {summary(corpus.left_out)}" if corpus.left_out else ""
        raise InputError(f"{name}: no annotations found in {_FORMATS}{reasons}")


def _files(paths: Iterable[Path]) -> list[Path]:
    """Each file once, however often it is named, with ACE's better copies first."""
    files = (_annotation_file(file) for path in paths for file in files_under(path))
    return sorted({file.absolute(): file for file in files}.values(), key=_preference)


def _is_apf(file: Path) -> bool:
    return file.name.lower().endswith(apf.SUFFIX)


def _annotation_file(file: Path) -> Path:
    """A text with stand-off annotation is read through that."""
    suffix = _ANNOTATION_BESIDE.get(file.suffix)
    return beside if suffix and (beside := file.with_suffix(suffix)).exists() else file


def _preference(file: Path) -> int:
    return apf.PREFERRED_COPIES.index(file.parent.name) if file.parent.name in apf.PREFERRED_COPIES else 0


def _reader(file: Path, source: str, sieve: Sieve, encoding: str | None, *, is_named: bool) -> _Reader | None:
    """None for a file in no corpus format. One that the user named gets the benefit of the doubt."""
    suffix = file.suffix.lower()
    if _is_apf(file):
        return partial(apf.read, encoding=encoding)
    if suffix == brat.SUFFIX:
        return partial(brat.read, encoding=encoding)
    if suffix in _CONLL:
        return conll.read
    is_notes = file.stem.upper() in ("README", "LICENSE", "LICENCE")
    is_marked = suffix in _TEXT and not is_notes and brackets.is_marked_throughout(source)
    if is_marked and not jsonl.has_records(source) and not _TIMEX_TAG.search(source):
        return conll.read if conll.has_columns(source) else brackets.read
    if suffix in _JSON_LINES or jsonl.is_json(source):
        is_corpus = is_named or suffix in _JSON_LINES or jsonl.has_records(source)
        return (jsonl.read_whole if jsonl.is_whole(source) else jsonl.read) if is_corpus else None
    if _STANDARD_MARKUP.search(source) or (is_named and suffix in _XML):
        return inline.read
    if conll.has_columns(source):
        return conll.read
    if any(map(sieve.means_time, set(_END_TAG.findall(source)))):
        return inline.read
    return brackets.read if is_named and suffix in _TEXT else None
