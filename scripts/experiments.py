"""Runs the paper's experiments on any corpus: prints a Markdown table, and plots the scores against λ."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from timex import InputError, RuleBase, Tagger
from timex.corpus.document import Corpus
from timex.corpus.reader import read_corpus
from timex.evaluation import Score, evaluate
from timex.learning.learner import DEFAULT_THRESHOLDS, learn_rules

HANDWRITTEN = Path(__file__).parents[1] / "rules" / "handwritten.rules"
THRESHOLDS = [step / 20 for step in range(20)]
PAPER_THRESHOLD = DEFAULT_THRESHOLDS["adjacent"]


def print_table(systems: Mapping[str, RuleBase], test: Corpus) -> None:
    print("| System | Rules | Precision | Recall | F1 | Relaxed F1 |\n|---|--:|--:|--:|--:|--:|")
    for name, base in systems.items():
        evaluation = evaluate(Tagger(base), test.documents)
        strict = evaluation.score("strict")
        shares = strict.precision, strict.recall, strict.f1, evaluation.score("relaxed").f1
        figures = " | ".join(f"{100 * share:.1f}" for share in shares)
        print(f"| {name} | {len(base.rules) + len(base.patterns)} | {figures} |")


def plot(scores: Mapping[float, Score]) -> Figure:
    figure = Figure(figsize=(7, 4.2), dpi=150, layout="constrained")
    axes = figure.subplots()
    for measure, marker in (("precision", "^"), ("recall", "v"), ("f1", "o")):
        percentages = [100 * getattr(score, measure) for score in scores.values()]
        axes.plot(list(scores), percentages, marker=marker, markersize=4, label=measure.capitalize(), clip_on=False)
    axes.axvline(PAPER_THRESHOLD, color="grey", linestyle=":", label=f"The paper's λ, {PAPER_THRESHOLD}")
    axes.set(xlim=(0, 1), xlabel="Pruning threshold λ", ylim=(0, 100), ylabel="Strict match (%)")
    axes.set_title("Learned rules, with adjacent matches merged")
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    return figure


def run(train: Corpus, test: Corpus, picture: Path) -> None:
    pruned = {at: learn_rules(train, merge="adjacent", threshold=at, from_scratch=True).base for at in THRESHOLDS}
    systems = {
        "Hand-written": Tagger(HANDWRITTEN).rules,
        "Unpruned": pruned[0],
        f"Pruned at λ = {PAPER_THRESHOLD}": pruned[PAPER_THRESHOLD],
        "Learned merging": learn_rules(train, merge="learned", threshold=None, from_scratch=True).base,
    }
    print(f"Learned from scratch on {train.expressions} expressions, and tested on {test.expressions}.\n")
    print_table(systems, test)
    scores = {at: evaluate(Tagger(base), test.documents).score("strict") for at, base in pruned.items()}
    plot(scores).savefig(picture)
    print(f"\n![Precision, recall and F1 against λ]({picture})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path, help="the annotated file or folder to learn from")
    parser.add_argument("test", type=Path, help="the annotated file or folder to score on")
    parser.add_argument("--plot", type=Path, default=Path("threshold.png"), help="default: %(default)s")
    arguments = parser.parse_args()
    try:
        run(read_corpus([arguments.train]), read_corpus([arguments.test]), arguments.plot)
    except (InputError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
