"""Files that are compressed or must be read whole, and the limit on their size."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import AnyStr

from timex.cli.readers.streams import CHUNK_BYTES, Blocks, Chunks
from timex.cli.sources import Source
from timex.errors import InputError
from timex.files import MAX_FILE_BYTES

_GZIP, _ZIP, _PDF, _OLD_OFFICE = b"\x1f\x8b\x08", b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0"
_PDF_HEADER_WITHIN = 1024
_MAX_MARKUP_BYTES = MAX_FILE_BYTES // 4
"""For Word's XML, which takes many times its size in memory."""


def check_size(source: str, size: int, limit: int = MAX_FILE_BYTES, advice: str = "split it") -> None:
    if size > limit:
        raise InputError.at(source, None, f"unpacked, it is larger than the limit of {limit // 2**20} MiB; {advice}")


@contextmanager
def reading(source: str, what: str) -> Iterator[None]:
    """A format's library meets damage with errors of any type."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError.at(source, None, f"the {what} is damaged: {error}") from error


def _within_limit(source: str, pieces: Iterator[AnyStr | None]) -> Iterator[AnyStr]:
    size = 0
    for piece in filter(None, pieces):
        size += len(piece)
        check_size(source, size)
        yield piece


def whole(source: str, chunks: Chunks) -> bytes:
    return b"".join(_within_limit(source, chunks))


def whole_text(source: str, blocks: Blocks) -> str:
    return "".join(_within_limit(source, blocks))


def uncompressed(source: str, chunks: Chunks) -> tuple[bytes, Chunks]:
    """The first chunk, and all of them, of the file itself or of the one that it holds in gzip."""
    start = next(chunks, b"") or b""
    chunks = chain([start], chunks)
    if not start.startswith(_GZIP):
        return start, chunks
    import gzip

    inner = gzip.GzipFile(fileobj=io.BytesIO(whole(source, chunks)))
    with reading(source, "gzip file"):  # a dry run, so that a fault is found before any time goes on tagging
        check_size(source, inner.seek(MAX_FILE_BYTES + 1), advice="unpack it, or pipe it in through zcat")
    inner.rewind()
    start = inner.read(CHUNK_BYTES)
    return start, chain([start], iter(partial(inner.read, CHUNK_BYTES), b""))


def is_binary(start: bytes) -> bool:
    return start.startswith((_ZIP, _PDF, _OLD_OFFICE))


def kind_of(source: Source, data: bytes) -> str:
    """docx, xlsx or pdf, by the content, since files are often misnamed."""
    if data.startswith(_ZIP):
        return _kind_of_archive(source.name, data)
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError.at(source.name, None, "it is encrypted; save a copy with no password")
        raise InputError.at(source.name, None, "it is in an old Office format; save it as .docx or .xlsx")
    if _PDF in data[:_PDF_HEADER_WITHIN]:
        return "pdf"
    cause = f"it is damaged, or not really a .{source.kind} file; if it is text, say which kind with --input-format"
    raise InputError.at(source.name, None, cause if data else "it is empty")


def _kind_of_archive(source: str, data: bytes) -> str:
    from zipfile import ZipFile

    with reading(source, "file"):
        sizes = {member.filename: member.file_size for member in ZipFile(io.BytesIO(data)).infolist()}
    check_size(source, sum(sizes.values()))  # zipfile unpacks no more than a member declares
    if any(name.startswith("word/") for name in sizes):
        check_size(source, sum(size for name, size in sizes.items() if name.endswith(".xml")), _MAX_MARKUP_BYTES)
        return "docx"
    if any(name.startswith("xl/") for name in sizes):
        return "xlsx"
    raise InputError.at(source, None, "it is an archive, but no .docx or .xlsx file; unpack it, or save it as one")
