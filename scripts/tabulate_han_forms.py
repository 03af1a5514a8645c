"""Writes timex/han_forms.txt from OpenCC and Unicode, so that neither is consulted while tagging."""

import unicodedata
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from opencc import OpenCC

from timex.folding import HAN_FORMS

HEADER = (
    "# Written by scripts/tabulate_han_forms.py from OpenCC (Apache-2.0) and Unicode. "
    "Each character of the next line folds to the one below it."
)
UNIFIED = range(0x4E00, 0xA000)
LOOKALIKES = [*range(0x2F00, 0x2FD6), *range(0xF900, 0xFAD9)]
"""Kangxi radicals and compatibility ideographs, which text copied from a PDF has in place of 月, 日 and 年."""
KEPT = "乾"
"""OpenCC reads it as "dry"; in a date it is the emperor's."""


def table() -> str:
    forms = [chr(point) for point in (*UNIFIED, *LOOKALIKES) if chr(point) not in KEPT]
    with TemporaryDirectory() as empty, chdir(empty):  # OpenCC would prefer a t2s.json in the current folder
        converter = OpenCC("t2s")
    # One character a line keeps OpenCC from converting phrases.
    simplified = converter.convert(unicodedata.normalize("NFKC", "\n".join(forms))).split("\n")
    pairs = [(form, simple) for form, simple in zip(forms, simplified, strict=True) if form != simple]
    return "\n".join([HEADER, *map("".join, zip(*pairs, strict=True)), ""])


if __name__ == "__main__":
    Path(HAN_FORMS).write_text(table(), encoding="utf-8", newline="\n")
