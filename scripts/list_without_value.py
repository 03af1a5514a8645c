"""Writes corpora/without-value.tsv: each labelled span of the written corpus that gets no value, with the reason."""

from datetime import datetime
from pathlib import Path

from timex.algebra.now import Now
from timex.context.reader import Reader
from timex.context.state import Context
from timex.context.use import Use
from timex.corpus.document import by_line
from timex.corpus.reader import read_corpus
from timex.folding import fold
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import Locale

CORPORA = Path(__file__).parents[1] / "corpora"


def listing() -> str:
    now, reader = Now.at(datetime(2024, 5, 15, 10)), Reader(Lexicon(Locale()), Use({}))
    documents = read_corpus([CORPORA / "default" / "genres", CORPORA / "default" / "traps"]).documents
    rows = {
        f"{''.join(found.text.split())}\t{found.reason}\n"
        for line in (line for document in documents for line in by_line(document) if line.spans)
        for found in reader.read(
            line.text, fold(line.text), [span[:2] for span in line.spans], (), Context(now, now)
        ).results
        if found.value is None
    }
    return "".join(["# span\treason, with 2024-05-15T10:00 as the reference time\n", *sorted(rows)])


if __name__ == "__main__":
    (CORPORA / "without-value.tsv").write_text(listing(), encoding="utf-8")
