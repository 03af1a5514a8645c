"""Streams files and standard input as decoded blocks of whole lines."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from timex.cli.terminal import say
from timex.dates import Reference
from timex.errors import InputError
from timex.files import SAMPLE_BYTES, detect_encoding, files_under, undecodable

KINDS = {
    ".txt": "text",
    ".text": "text",
    ".md": "text",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".csv": "csv",
    ".tsv": "csv",
}
STANDARD_INPUT = Path("-")
_ZIP_OR_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x1f\x8b\x08")


class Source(NamedTuple):
    path: Path
    kind: str

    @property
    def name(self) -> str:
        return "<stdin>" if self.path == STANDARD_INPUT else str(self.path)


class Columns(NamedTuple):
    """What the user calls the text and the date, if anything, and how the dates are written."""

    text: str | None
    date: str | None
    month_first: bool | None


class Inputs(NamedTuple):
    """What to read, and how."""

    sources: list[Source]
    ref: Reference
    """For the texts that have no date of their own."""
    is_ref_given: bool
    columns: Columns
    encoding: str | None


def find_sources(paths: Sequence[Path], kind: str | None) -> list[Source]:
    sources = []
    for path in paths or [STANDARD_INPUT]:
        files = files_under(path)
        readable = [file for file in files if file == path or file.suffix.lower() in KINDS]
        if not readable:
            raise InputError.at(path, None, f"the folder holds no {', '.join(KINDS)} file")
        if skipped := len(files) - len(readable):
            say(f"{path}: skipped {skipped} of {len(files)} files, which are not {', '.join(KINDS)}", err=True)
        sources += [Source(file, kind or KINDS.get(file.suffix.lower(), "text")) for file in readable]
    return sources


def blocks(source: Source, encoding: str | None, advance: Callable[[int], None]) -> Iterator[tuple[int, str]]:
    """Each block with the number of its first line. Line ends become \\n, and an empty file is one empty block."""
    chunks = _chunks(source)
    first = next(chunks, b"")
    if first.startswith(_ZIP_OR_OFFICE):
        raise InputError.at(source.name, None, "this is an archive, a spreadsheet or a PDF; save it as text or CSV")
    encoding = encoding or detect_encoding(first)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    line, unfinished = 1, list[str]()

    def block(ending: str) -> tuple[int, str]:
        text = "".join([*unfinished, ending])
        return line, text.removeprefix("\ufeff") if line == 1 else text

    try:
        for chunk in chain([first], chunks):
            lines, line_end, rest = decoder.decode(chunk).rpartition("\n")
            advance(len(chunk))
            if line_end:
                yield block(lines + line_end)
                line, unfinished = line + lines.count("\n") + 1, []
            unfinished.append(rest)
        yield block(decoder.decode(b"", final=True))
    except UnicodeError as error:
        raise undecodable(source.name, error, encoding, line - 1) from error


def _chunks(source: Source) -> Iterator[bytes]:
    """The bytes as they arrive, so that a slow pipe is answered line by line."""
    with nullcontext(sys.stdin.buffer) if source.path == STANDARD_INPUT else source.path.open("rb") as file:
        assert isinstance(file, io.BufferedIOBase)
        while chunk := file.read1(SAMPLE_BYTES):
            yield chunk
