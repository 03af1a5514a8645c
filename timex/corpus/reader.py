"""Reads files and folders as one corpus, choosing each file's format by its extension and content."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from timex.corpus import apf, bio, inline, jsonl
from timex.corpus.document import Corpus, Document
from timex.errors import InputError
from timex.files import StrPath, files_under, read_text

DUPLICATE = "further copies of a document left out"
NOT_CORPUS = "files skipped for being in no corpus format"

_JSON_LINES = (".jsonl", ".ndjson")
_BIO = (".bio", ".bioes", ".bmes", ".iob", ".conll")
_BY_CONTENT = (".xml", ".tml", ".sgm", ".sgml", ".tmx", ".json", ".txt", ".tsv", ".train", ".dev", ".test", "")
_MARKUP = re.compile(r"<(TIMEX[23]|DOC|TEXT|TimeML)[\s>]", re.IGNORECASE)
_JSON_START = re.compile(r'\s*\{ *"')
_FORMATS = "inline TIMEX2, TimeML, ACE APF, JSON Lines or BIO"


def read_corpus(
    paths: Iterable[StrPath], *, labels: Collection[str] | None = None, encoding: str | None = None
) -> Corpus:
    """Of several copies of a document, the first that has annotations is kept."""
    given = dict.fromkeys(map(Path, paths))
    notes: Counter[str] = Counter()
    kept: dict[object, Document] = {}
    for file in _files(given):
        left_out: Counter[str] = Counter()
        documents = _documents(file, left_out, labels or bio.TIME_LABELS, encoding, named=file in given)
        if documents is None and file in given:
            raise InputError.at(file, None, f"no annotations: this is not {_FORMATS}")
        notes[NOT_CORPUS] += documents is None
        for document in documents or ():
            identity = document.id if _is_apf(file) else (document.id, document.text)
            notes[DUPLICATE] += identity in kept
            if identity not in kept or not kept[identity].spans:
                kept[identity] = document
                notes.update(left_out)
            left_out.clear()
        notes.update(left_out)
    corpus = Corpus(list(kept.values()), +notes)
    if not corpus.expressions:
        reasons = "".join(f"; {note}: {count}" for note, count in corpus.notes.items())
        raise InputError(f"{', '.join(map(str, given))}: no annotations found in {_FORMATS}{reasons}")
    return corpus


def _files(paths: Iterable[Path]) -> list[Path]:
    """Each file once, however often it is named, with ACE's better copies first."""
    files = (_annotation_file(file) for path in paths for file in files_under(path))
    return sorted({file.absolute(): file for file in files}.values(), key=_preference)


def _is_apf(file: Path) -> bool:
    return file.name.lower().endswith(apf.SUFFIX)


def _annotation_file(file: Path) -> Path:
    """An ACE text is read through its annotation file."""
    return beside if file.suffix == ".sgm" and (beside := file.with_suffix(apf.SUFFIX)).exists() else file


def _preference(file: Path) -> int:
    return apf.PREFERRED_COPIES.index(file.parent.name) if file.parent.name in apf.PREFERRED_COPIES else 0


def _documents(
    file: Path, notes: Counter[str], labels: Collection[str], encoding: str | None, *, named: bool
) -> Iterator[Document] | None:
    """None for a file in no corpus format."""
    suffix = file.suffix.lower()
    if not named and suffix not in _JSON_LINES + _BIO + _BY_CONTENT:
        return None
    source = read_text(file, encoding)
    if _is_apf(file):
        return apf.read(file, source, notes, encoding)
    if suffix in _JSON_LINES or (suffix not in _BIO and _JSON_START.match(source)):
        return jsonl.read(file, source, notes)
    if suffix not in _BIO and _MARKUP.search(source):
        return inline.read(file, source, notes)
    if suffix in _BIO or bio.starts_with_label(source):
        return bio.read(file, source, notes, labels)
    return None
