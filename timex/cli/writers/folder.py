"""TimeML with one document in each file, as the TempEval-3 scorer reads it."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from timex.cli.tagged import Tagged
from timex.cli.writers.base import id_of
from timex.cli.writers.inline import TimeML
from timex.errors import InputError
from timex.files import write_atomically

_NOT_FOR_A_FILE_NAME = re.compile(r"^\.|[^\w.-]")
_LONGEST_NAME = 60
"""File systems allow 255 bytes, and a character may take four."""


def write_each_as_timeml(documents: Iterable[Tagged], folder: Path) -> None:
    if any(folder.iterdir()):
        raise InputError.at(folder, None, "the folder is not empty, and the output might replace files in it")
    uses: Counter[str] = Counter()
    for document in documents:
        name = _NOT_FOR_A_FILE_NAME.sub("_", _name_of(document))[:_LONGEST_NAME]
        uses[name.casefold()] += 1
        copy = f" ({uses[name.casefold()]})" if uses[name.casefold()] > 1 else ""
        writer = TimeML(is_single=True, on_screen=False)
        with write_atomically(folder / f"{name}{copy}.tml") as file:
            file.write(writer.in_order(writer.render_document(document).encode()))


def _name_of(document: Tagged) -> str:
    record, stem = document.record, Path(document.source).stem
    return stem if record.fields is None else id_of(record) or f"{stem}-{record.line}"
