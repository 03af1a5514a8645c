"""Finding and reading files, and writing them whole or not at all."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from timex.encoding import Decoder, detect_encoding
from timex.errors import InputError
from timex.paths import StrPath

MAX_FILE_BYTES = 256 * 2**20
_HIDDEN = ".", "~$"
"""The second starts the name of the lock file that Office keeps beside an open document."""
_DESCRIPTORS = Path("/dev/fd")
_MOST_LINKS = 40
_ANY_WRITE_PERMISSION = 0o222

_drafts: set[Path] = set()


def read_text(path: StrPath, encoding: str | None = None, *, limit: int = MAX_FILE_BYTES) -> str:
    """A whole file, with its line ends as they are."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)
    except OSError as error:
        raise InputError.at(path, None, error.strerror or str(error)) from error
    if len(data) > limit:
        raise InputError.at(path, None, f"larger than the limit of {limit // 2**20} MiB")
    decoder = Decoder(encoding or detect_encoding(path, data))
    try:
        return decoder.decode(data, final=True).removeprefix("\ufeff")
    except UnicodeError as error:
        raise decoder.failure(path, error) from error


def _fail(error: InputError) -> None:
    raise error


def files_under(path: Path, on_unreadable: Callable[[InputError], None] = _fail) -> list[Path]:
    """The path itself, or a folder's files at any depth, in a fixed order and without hidden ones.

    Links are followed, and each folder is read once. A broken link is listed, so that reading it says what is wrong.
    """
    if not path.is_dir():
        return [path]
    seen = set(path.resolve().parents)  # a link that leads back up is not followed

    def walk(folder: Path) -> Iterator[Path]:
        if (real := folder.resolve()) in seen:
            return
        seen.add(real)
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            on_unreadable(InputError.at(folder, None, error.strerror or str(error)))
            return
        for entry in entries:
            if entry.name.startswith(_HIDDEN):
                continue
            if (entry.is_symlink() and not os.access(entry, os.F_OK)) or entry.is_file():
                yield folder / entry.name
            elif entry.is_dir():
                yield from walk(folder / entry.name)

    return list(walk(path))


def _descriptor_of(path: Path) -> int | None:
    """The number of the open file that a name such as /dev/stdout stands for."""
    for _ in range(_MOST_LINKS):
        if path.name.isdigit() and path.parent.resolve() == _DESCRIPTORS.resolve():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


@contextmanager
def write_atomically(path: StrPath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error.

    A device or a stream is written as it stands, and a read-only file is refused.
    """
    target = Path(path)
    descriptor = _descriptor_of(target)
    if descriptor is not None or (target.exists() and not target.is_file()):
        with target.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb") as device:
            yield device
        return
    target = Path(os.path.realpath(target))
    mode = target.stat().st_mode if os.path.lexists(target) else None
    if mode is not None and not (mode & _ANY_WRITE_PERMISSION and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only", os.fspath(path))
    draft = target.with_name(f".timex-{os.urandom(4).hex()}.tmp")
    _drafts.add(draft)
    try:
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(mode)
            yield file
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = os.fspath(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
        _drafts.discard(draft)


def discard_drafts() -> None:
    """Remove what `write_atomically` has begun, for a process that is about to be killed."""
    for draft in list(_drafts):
        draft.unlink(missing_ok=True)
