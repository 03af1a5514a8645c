"""Reports what was read from a corpus, and what was left out."""

from timex.cli.terminal import counted, say
from timex.corpus.document import Corpus
from timex.corpus.sieve import summary


def report_reading(corpus: Corpus) -> None:
    say(f"Read {counted(corpus.expressions, 'expression')} in {counted(len(corpus.documents), 'document')}.")
    if corpus.left_out:
        say(f"Left out {summary(corpus.left_out)}.")
