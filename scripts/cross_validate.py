"""Cross-validates a corpus by line, and prints each line on which the learner and the label disagree."""

import argparse
from pathlib import Path

from timex import Tagger
from timex.corpus.document import Annotation, Corpus, Document, by_line
from timex.corpus.reader import read_corpus
from timex.evaluation import Evaluation
from timex.learning.learner import learn_rules

GENERATED = "generated-"


def bracketed(line: Document, spans: list[Annotation]) -> str:
    text = line.text
    for start, end, *_ in reversed(spans):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=Path(__file__).parents[1] / "corpora" / "default")
    parser.add_argument("--folds", type=int, default=5)
    arguments = parser.parse_args()

    lines = [line for document in read_corpus([arguments.corpus]).documents for line in by_line(document)]
    evaluation = Evaluation()
    for fold in range(arguments.folds):
        is_held_out = [
            n % arguments.folds == fold and not line.id.startswith(GENERATED) for n, line in enumerate(lines)
        ]
        train, test = (
            [line for line, held in zip(lines, is_held_out, strict=True) if held is side] for side in (False, True)
        )
        tagger = Tagger(learn_rules(Corpus(train), merge="learned", threshold=None, from_scratch=True).base)
        for line, extents in zip(test, tagger.spans_many(line.text for line in test), strict=True):
            found = [Annotation(*extent) for extent in extents]
            evaluation.add(line, found)
            if extents != [span[:2] for span in line.spans]:
                print(f"{line.id}\tlabel\t{bracketed(line, line.spans)}\n{line.id}\tlearner\t{bracketed(line, found)}")
    print(*(f"{match} F1 {100 * evaluation.score(match).f1:.1f}" for match in ("strict", "relaxed")), sep=", ")


if __name__ == "__main__":
    main()
