"""Scores the shipped rule base beside JioNLP on an annotated corpus, by genre: an id up to its last hyphen."""

import argparse
import logging
from collections import defaultdict
from contextlib import redirect_stdout
from pathlib import Path

from timex import Tagger
from timex.corpus.document import Annotation, Document
from timex.corpus.reader import read_corpus
from timex.evaluation import Evaluation, evaluate


def evaluate_jionlp(documents: list[Document]) -> Evaluation:
    """Extents alone, since its values are not TIMEX values."""
    logging.disable()
    evaluation = Evaluation()
    with redirect_stdout(None):  # its banner
        import jionlp

        for document in documents:
            found = jionlp.ner.extract_time(document.text, with_parsing=False)
            evaluation.add(document, [Annotation(*entity["offset"]) for entity in found])
    return evaluation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    documents = read_corpus([parser.parse_args().corpus]).documents
    genres = defaultdict(list)
    for document in documents:
        genres[document.id.rpartition("-")[0]].append(document)

    print("| Genre | Expressions | Strict | Relaxed | Value | Right dates | JioNLP strict |\n|---" + "|--:" * 6 + "|")
    for genre, own in [*genres.items(), ("all", documents)]:
        ours, peer = evaluate(Tagger(), own), evaluate_jionlp(own)
        strict, relaxed = ours.score("strict").f1, ours.score("relaxed").f1
        value = relaxed * (ours.accuracy("value") or 0)
        figures = (strict, relaxed, value, ours.accuracy("date"), peer.score("strict").f1)
        cells = ("" if figure is None else f"{100 * figure:.1f}" for figure in figures)
        print(f"| {genre} | {ours.counts['gold']} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
