"""Reading text as people save it, and writing files whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from timex.errors import InputError

StrPath = str | os.PathLike[str]

MAX_FILE_BYTES = 256 * 2**20
SAMPLE_BYTES = 2**18
"""How much of a file's start tells its encoding."""
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs"]


def detect_encoding(sample: bytes) -> str:
    import chardet

    found = chardet.detect(
        sample, max_bytes=SAMPLE_BYTES, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False
    )
    return found["encoding"] or "utf-8"


def undecodable(source: StrPath, error: UnicodeError, encoding: str, lines_read: int = 0) -> InputError:
    if not isinstance(error, UnicodeDecodeError):
        return InputError.at(source, None, f"it is not {encoding}: {error}")
    line = lines_read + error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
    found = error.object[error.start : error.end].hex(" ")
    advice = "mend them, or name the right encoding with --encoding"
    return InputError.at(source, line, f"the bytes {found} are not {encoding}; {advice}")


def read_text(path: StrPath, encoding: str | None = None, *, limit: int = MAX_FILE_BYTES) -> str:
    """A whole file, with its line ends as they are."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)
    except OSError as error:
        raise InputError.at(path, None, error.strerror or str(error)) from error
    if len(data) > limit:
        raise InputError.at(path, None, f"larger than the limit of {limit // 2**20} MiB")
    encoding = encoding or detect_encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        raise undecodable(path, error, encoding) from error


def files_under(path: Path) -> list[Path]:
    """The path itself, or a folder's files at any depth, in a fixed order and without hidden ones."""
    if not path.is_dir():
        return [path]
    visible = (file for file in path.rglob("*") if not any(p.startswith(".") for p in file.relative_to(path).parts))
    return sorted(file for file in visible if file.is_file())


@contextmanager
def write_atomically(path: StrPath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    target = Path(path)
    if target.exists() and not target.is_file():  # such as /dev/null, which must not be replaced
        with target.open("wb") as device:
            yield device
        return
    target = target.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield file
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = os.fspath(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
