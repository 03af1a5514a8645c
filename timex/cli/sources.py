"""Which files a run reads, and what the user said about them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from timex.cli.columns import Columns
from timex.cli.terminal import say
from timex.dates import Reference
from timex.errors import InputError
from timex.files import files_under

UNTOLD = "untold"
"""The kind of a file that is plain text unless its content shows otherwise."""
KINDS = {
    **dict.fromkeys([".txt", ".text", ".md"], UNTOLD),
    **dict.fromkeys([".html", ".htm", ".xhtml", ".shtml"], "html"),
    ".docx": "docx",
    ".pdf": "pdf",
    **dict.fromkeys([".csv", ".tsv"], "csv"),
    **dict.fromkeys([".xlsx", ".xlsm"], "xlsx"),
    **dict.fromkeys([".jsonl", ".ndjson"], "jsonl"),
    ".json": "json",
}
STANDARD_INPUT = Path("-")
_MOST_NAMED = 20


class Source(NamedTuple):
    path: Path
    kind: str
    is_named: bool
    """Whether the user named it, and not just its folder."""

    @property
    def is_standard_input(self) -> bool:
        return self.is_named and self.path == STANDARD_INPUT

    @property
    def name(self) -> str:
        return "<stdin>" if self.is_standard_input else str(self.path)


@dataclass
class Inputs:
    """What to read, and how."""

    sources: list[Source]
    ref: Reference
    """For the texts that have no date of their own."""
    is_ref_given: bool
    columns: Columns
    encoding: str | None
    unread: int = 0

    def add(self, paths: Sequence[Path], kind: str | None) -> None:
        for path in paths or [STANDARD_INPUT]:
            if path == STANDARD_INPUT or not path.is_dir():
                self.sources.append(Source(path, kind or KINDS.get(suffix_of(path), UNTOLD), is_named=True))
                continue
            files = [(file, KINDS.get(suffix_of(file))) for file in files_under(path, self.pass_over)]
            if skipped := [file for file, own in files if not own]:
                say(f"{path}: skipped {len(skipped)} of {len(files)} files: {_listed(skipped, path)}", err=True)
            if len(skipped) == len(files):
                raise InputError.at(path, None, f"the folder holds no {', '.join(KINDS)} file")
            self.sources += [Source(file, kind or own, is_named=False) for file, own in files if own]

    def pass_over(self, error: InputError) -> None:
        """Something in a folder that cannot be read does not stop the run, but fails it at the end."""
        say(f"Not read: {error}", err=True)
        self.unread += 1


def suffix_of(path: Path) -> str:
    """Of the file inside, if it is compressed."""
    stem, dot, suffix = path.name.lower().removesuffix(".gz").rpartition(".")
    return dot + suffix if stem else ""


def _listed(files: list[Path], folder: Path) -> str:
    names = [str(file.relative_to(folder)) for file in files[:_MOST_NAMED]]
    others = Counter(file.suffix.lower() or "with no extension" for file in files[_MOST_NAMED:])
    return ", ".join([*names, *(f"{count:,} more {suffix}" for suffix, count in others.most_common())])
