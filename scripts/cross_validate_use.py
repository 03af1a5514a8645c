"""Cross-validates the learned use of times by document, on the labelled extents, beside the named rules alone."""

import argparse
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from timex.algebra.formatting import canonical
from timex.context.reader import Reader
from timex.context.state import Context
from timex.context.use import Use
from timex.corpus.document import Document
from timex.corpus.reader import read_corpus
from timex.folding import fold
from timex.learning.use import learned_use
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import Locale
from timex.reference import as_now

CORPUS = Path(__file__).parents[1] / "corpora" / "default" / "genres"


def count(documents: list[Document], weights: Mapping[str, str], *, show_errors: bool = False) -> Counter[str]:
    reader, counts = Reader(Lexicon(Locale()), Use(weights)), Counter[str]()
    for name, text, ref, spans in documents:
        context = Context.at(as_now(ref))
        reading = reader.read(text, fold(text), [span[:2] for span in spans], (), context)
        for span, found, (site, *_) in zip(spans, reading.results, reading.sites, strict=True):
            if not span.value:
                continue
            is_right, is_dated = canonical(found.value) == canonical(span.value), (found.value or "")[:4].isdigit()
            counts.update({"values": 1, "right": is_right, "dates": is_dated, "right dates": is_right and is_dated})
            if show_errors and not is_right:
                around = f"{text[max(0, span.start - 14) : span.start]}[{found.text}]{text[span.end : span.end + 10]}"
                rules = " ".join(rule.__name__ for rule in site.rules)
                print(name, ref, repr(around)[1:-1], f"is {span.value}, not {found.value}", rules)
    return counts


def summary(counts: Counter[str]) -> str:
    values, dates = counts["right"] / counts["values"], counts["right dates"] / counts["dates"]
    return f"{values:.1%} of {counts['values']} values right, and {dates:.1%} of {counts['dates']} dates with a year"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=CORPUS)
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--errors", action="store_true")
    arguments = parser.parse_args()

    every = read_corpus([arguments.corpus]).documents
    documents = [document for document in every if any(span.value for span in document.spans)]
    unvalued = [document for document in every if not any(span.value for span in document.spans)]
    learned = Counter[str]()
    for fold_number in range(arguments.folds):
        train = [document for n, document in enumerate(documents) if n % arguments.folds != fold_number] + unvalued
        learned += count(
            documents[fold_number :: arguments.folds], learned_use(train, {}), show_errors=arguments.errors
        )
    print("named rules alone:", summary(count(documents, {})))
    print("with learned use: ", summary(learned))


if __name__ == "__main__":
    main()
