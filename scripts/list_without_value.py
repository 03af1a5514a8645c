"""Writes corpora/without-value.tsv: each labelled span of the written corpus that gets no value, with the reason."""

from pathlib import Path

from timex.corpus.document import by_line
from timex.corpus.reader import read_corpus
from timex.tagger import as_now
from timex.values.choosing import Choice
from timex.values.document import Document

CORPORA = Path(__file__).parents[1] / "corpora"


def listing() -> str:
    now = as_now("2024-05-15T10:00")
    written = read_corpus([CORPORA / "default" / "genres", CORPORA / "default" / "traps"]).documents
    rows = {
        f"{found.text}\t{found.reason}\n"
        for document in written
        for line in by_line(document)
        for found in Document(line.text, now, Choice.NEAREST).interpret([span[:2] for span in line.spans])
        # The years of official working days grow with each release of their library.
        if found.value is None and "working days" not in str(found.reason)
    }
    return "".join(["# span\treason, with 2024-05-15T10:00 as the reference time\n", *sorted(rows)])


if __name__ == "__main__":
    (CORPORA / "without-value.tsv").write_text(listing(), encoding="utf-8")
