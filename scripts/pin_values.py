"""Writes corpora/values.tsv: what each labelled span of the written corpus means alone, at a few reference times.

A test compares it with today's code, so a change to the lexicon or the grammar shows all that it moves as a diff.
"""

from pathlib import Path

import timex
from timex.corpus.reader import read_corpus

CORPORA = Path(__file__).parents[1] / "corpora"
REFERENCE_TIMES = ("2024-05-15T10:00", "2027-01-31", None)


def row(span: str) -> str:
    """A value that is the same as the one before it is left blank."""
    values = [found.value or f"({found.reason})" for found in (timex.parse(span, ref) for ref in REFERENCE_TIMES)]
    changes = [value * (value != before) for before, value in zip(["", *values], values, strict=False)]
    return "\t".join([span, *changes]).rstrip("\t")


def listing() -> str:
    documents = read_corpus([CORPORA / "default" / "genres", CORPORA / "default" / "traps"]).documents
    spans = {" ".join(text[start:end].split()) for _, text, _, labels in documents for start, end, *_ in labels}
    return "\n".join(["\t".join(["# span", *map(str, REFERENCE_TIMES)]), *map(row, sorted(spans)), ""])


if __name__ == "__main__":
    (CORPORA / "values.tsv").write_text(listing(), encoding="utf-8", newline="\n")
