"""Prints a Markdown table of strict F1 against corpus size, with default settings and from scratch."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from timex import InputError, Tagger
from timex.corpus.document import Corpus, by_line
from timex.corpus.reader import read_corpus
from timex.evaluation import evaluate
from timex.learning.teaching import teach

SMALLEST = 25


def growing_samples(corpus: Corpus) -> Iterator[Corpus]:
    """Random lines with 25, 50, 100… expressions, each sample holding the last, and then the whole corpus.

    A line is taken whole, so a sample may run a little over its size.
    """
    lines = [line for document in corpus.documents for line in by_line(document)]
    random.Random(0).shuffle(lines)
    size, expressions, total = SMALLEST, 0, corpus.expressions
    for taken, line in enumerate(lines, 1):
        expressions += len(line.spans)
        if size <= expressions < total:
            yield Corpus(lines[:taken])
            size *= 2
    yield corpus


def strict_f1(train: Corpus, test: Corpus, *, from_scratch: bool) -> float:
    base = teach(train, from_scratch=from_scratch).base
    return 100 * evaluate(Tagger(base), test.documents).score("strict").f1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path, help="the annotated file or folder to learn from")
    parser.add_argument("test", type=Path, help="the annotated file or folder to score on")
    arguments = parser.parse_args()
    try:
        train, test = read_corpus([arguments.train]), read_corpus([arguments.test])
    except InputError as error:
        parser.error(str(error))

    print("| Expressions | Default | From scratch |\n|--:|--:|--:|")
    for sample in growing_samples(train):
        default, afresh = (strict_f1(sample, test, from_scratch=choice) for choice in (False, True))
        size = f"{sample.expressions}{' (all)' if sample is train else ''}"
        print(f"| {size} | {default:.1f} | {afresh:.1f} |", flush=True)


if __name__ == "__main__":
    main()
