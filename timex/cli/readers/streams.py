"""Streams a file or a pipe: as chunks of bytes, and as decoded blocks of whole lines."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import chain

from timex.cli.batches import PAUSE
from timex.cli.sources import Source
from timex.encoding import SAMPLE_BYTES, Decoder, detect_encoding, past_ascii
from timex.errors import InputError

Chunks = Iterator[bytes | None]
Blocks = Iterator[str | None]

CHUNK_BYTES = 2**16
_SECONDS_TO_ANSWER = 0.1
"""How long a pipe's data waits for more. A whole file comes faster, and so is still tagged as one text."""
_CHUNKS_READ_AHEAD = 16


def chunks(source: Source, advance: Callable[[int], None]) -> Chunks:
    try:
        with nullcontext(sys.stdin.buffer) if source.is_standard_input else io.FileIO(source.path) as file:
            if not file.seekable():
                yield from _live_chunks(file.fileno())
                return
            while chunk := file.read(CHUNK_BYTES):
                advance(len(chunk))
                yield chunk
    except OSError as error:
        raise InputError.at(source.name, None, error.strerror or str(error)) from error


def _live_chunks(descriptor: int) -> Chunks:
    """A thread does the waiting, because Windows cannot wait on a pipe for a set time."""
    from queue import Empty, Queue
    from threading import Thread
    from time import monotonic

    arrived = Queue[bytes | OSError](_CHUNKS_READ_AHEAD)

    def listen() -> None:
        try:
            for chunk in chain(iter(partial(os.read, descriptor, CHUNK_BYTES), b""), [b""]):
                arrived.put(chunk)
        except OSError as error:
            arrived.put(error)

    Thread(target=listen, daemon=True).start()
    patience = None
    while True:
        began = monotonic()
        try:
            chunk = arrived.get(timeout=patience)
        except Empty:
            patience = None
            yield PAUSE
            continue
        if isinstance(chunk, OSError):
            raise chunk
        if not chunk:
            return
        # A trickle uses the time up, so that it too is answered. A flood does not.
        is_afresh = patience is None or len(chunk) >= io.DEFAULT_BUFFER_SIZE // 2
        patience = _SECONDS_TO_ANSWER if is_afresh else max(0, (patience or 0) - (monotonic() - began))
        yield chunk


def decoded(source: str, chunks: Chunks, encoding: str | None) -> Blocks:
    """Line ends become \\n. Only the last block can end without one."""
    unfinished: list[str] = []
    is_first = True
    for text in _decoded_pieces(source, chunks, encoding):
        if text is None:
            yield PAUSE
            continue
        if is_first and text:
            text, is_first = text.removeprefix("\ufeff"), False
        lines, line_end, rest = text.rpartition("\n")
        if line_end:
            yield "".join([*unfinished, lines, line_end])
            unfinished = []
        unfinished.append(rest)
    yield "".join(unfinished)


def _decoded_pieces(source: str, chunks: Chunks, encoding: str | None) -> Blocks:
    """The encoding is not settled until something other than ASCII comes."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    decoder, is_settled = Decoder(encoding or "ascii"), bool(encoding)
    lines_read = 0
    try:
        for chunk in chunks:
            pieces = [chunk]
            if chunk and not is_settled and past_ascii(chunk):
                pieces = _sample(chunk, chunks)
                decoder, is_settled = Decoder(detect_encoding(source, pieces[0] or b"")), True
            for piece in pieces:
                text = PAUSE if piece is None else line_ends.decode(decoder.decode(piece))
                lines_read += text.count("\n") if text else 0
                yield text
        yield line_ends.decode(decoder.decode(b"", final=True), final=True)
    except UnicodeError as error:
        raise decoder.failure(source, error, lines_read) from error


def _sample(data: bytes, chunks: Chunks) -> list[bytes | None]:
    """`data` with enough added to tell its encoding, and then any pause that cut it short."""
    while len(past_ascii(data)) < SAMPLE_BYTES and (more := next(chunks, b"")) != b"":
        if more is not None:
            data += more
        elif data.rstrip(b"\0").endswith((b"\n", b"\r")):
            return [data, PAUSE]
    return [data]
