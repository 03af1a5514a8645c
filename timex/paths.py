"""Finds and reads the package's own files. It does without pathlib, which is slow to import for a first result."""

# ruff: noqa: PTH118, PTH119, PTH120, PTH123
import mmap
import os

StrPath = str | os.PathLike[str]


def beside(file: StrPath, *names: str) -> str:
    """A path from the folder that a file is in."""
    return os.path.join(os.path.dirname(file), *names)


def name_of(file: StrPath) -> str:
    return os.path.basename(file)


def bytes_of(file: StrPath) -> bytes:
    with open(file, "rb") as opened:
        return opened.read()


def mapped(file: StrPath) -> mmap.mmap:
    """A large file's bytes without a copy, shared by all processes. An empty file raises ValueError."""
    with open(file, "rb") as opened:
        return mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)


def text_of(file: StrPath) -> str:
    with open(file, encoding="utf-8") as opened:
        return opened.read()
