"""Reads files and folders as one corpus, choosing each file's format by its extension and content."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from timex.corpus import apf, bio, inline, jsonl
from timex.corpus.document import Corpus, Document
from timex.errors import InputError
from timex.files import StrPath, files_under, read_text

DUPLICATE = "copies of a document were left out; one copy of each is kept"
NOT_CORPUS = "files in no corpus format were skipped"

_JSON_LINES = (".jsonl", ".ndjson")
_BIO = (".bio", ".bioes", ".bmes", ".iob", ".conll")
_BY_CONTENT = (".xml", ".tml", ".sgm", ".sgml", ".tmx", ".json", ".txt", ".tsv", ".train", ".dev", ".test", "")
_MARKUP = re.compile(r"<(TIMEX[23]|DOC|TEXT|TimeML)[\s>]", re.IGNORECASE)
_FORMATS = "inline TIMEX2, TimeML, ACE APF, JSON Lines or BIO"


def read_corpus(
    paths: Iterable[StrPath], *, labels: Collection[str] | None = None, encoding: str | None = None
) -> Corpus:
    corpus = Corpus()
    given = [Path(path) for path in paths]
    files = list(dict.fromkeys(file for path in given for file in files_under(path)))
    files = list(dict.fromkeys(map(_annotation_file, files)))
    seen = set()
    for file in sorted(files, key=_preference):
        documents = _documents(file, corpus, labels or bio.TIME_LABELS, encoding, named=file in given)
        if documents is None and file in given:
            raise InputError.at(file, None, f"no annotations: this is not {_FORMATS}")
        if documents is None:
            corpus.notes[NOT_CORPUS] += 1
        for document in documents or ():
            identity = document.id if _is_apf(file) else (document.id, document.text)
            if identity in seen:
                corpus.notes[DUPLICATE] += 1
            else:
                seen.add(identity)
                corpus.documents.append(document)
    if not corpus.expressions:
        notes = "".join(f"; {count} {note}" for note, count in corpus.notes.items())
        raise InputError(f"{', '.join(map(str, given))}: no annotations found in {_FORMATS}{notes}")
    return corpus


def _is_apf(file: Path) -> bool:
    return file.name.lower().endswith(apf.SUFFIX)


def _annotation_file(file: Path) -> Path:
    """An ACE text is read through its annotation file."""
    return beside if file.suffix == ".sgm" and (beside := file.with_suffix(apf.SUFFIX)).exists() else file


def _preference(file: Path) -> int:
    return apf.PREFERRED_COPIES.index(file.parent.name) if file.parent.name in apf.PREFERRED_COPIES else 0


def _documents(
    file: Path, corpus: Corpus, labels: Collection[str], encoding: str | None, *, named: bool
) -> Iterator[Document] | None:
    """None for a file in no corpus format."""
    suffix = file.suffix.lower()
    if not named and suffix not in _JSON_LINES + _BIO + _BY_CONTENT:
        return None
    source = read_text(file, encoding)
    first_line = source.lstrip().partition("\n")[0].split()
    if _is_apf(file):
        return apf.read(file, source, corpus.notes)
    if suffix in _JSON_LINES or (suffix not in _BIO and source.lstrip().startswith('{"')):
        return jsonl.read(file, source, corpus.notes)
    if suffix not in _BIO and _MARKUP.search(source):
        return inline.read(file, source, corpus.notes)
    if suffix in _BIO or (len(first_line) > 1 and bio.LABEL.fullmatch(first_line[-1])):
        return bio.read(file, source, corpus.notes, labels)
    return None
