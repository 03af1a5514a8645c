"""Prints what small corrections do to other text, and how well `timex review` finds the lines with errors."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

from timex import InputError, RuleBase, Tagger
from timex.corpus.document import Annotation, Corpus, Document, by_line
from timex.corpus.reader import read_corpus
from timex.learning.teaching import teach
from timex.learning.validation import Trial

Lines = Sequence[Document]
Row = tuple[str, str]

CORRECTED_LINES = 20
GENRE_LINES = 100
FEWEST_LEFT = 30


def learned_from(lines: Lines) -> RuleBase:
    return teach(Corpus(list(lines))).base


def f1(base: RuleBase, lines: Lines) -> float:
    return 100 * Trial.of(base, lines).score.f1


def unchanged(before: Trial, base: RuleBase) -> float:
    after = Trial.of(base, before.lines)
    return 100 * mean(old == new for old, new in zip(before.found, after.found, strict=True))


def without(lines: Lines, taken: Lines) -> list[Document]:
    texts = {line.text for line in taken}
    return [line for line in lines if line.text not in texts]


def draws(lines: Lines, size: int, count: int) -> Iterator[list[Document]]:
    return (random.Random(seed).sample(lines, min(size, len(lines))) for seed in range(count))


def spread(figures: Sequence[float], form: str) -> str:
    return f"{mean(figures):{form}} (worst {min(figures):{form}})"


def own_output(shipped: RuleBase, lines: Lines, count: int) -> Iterator[Row]:
    tagged = [
        line._replace(spans=[Annotation(*extent) for extent in extents])
        for line, extents in zip(lines, Trial.of(shipped, lines).found, strict=True)
    ]
    for size in (20, 200):
        shares = [
            unchanged(Trial.of(shipped, without(lines, sample)), learned_from(sample))
            for sample in draws(tagged, size, count)
        ]
        yield f"{size} lines of its own output: other lines unchanged, %", spread(shares, ".1f")


def corrections(shipped: RuleBase, lines: Lines, test: Lines, count: int) -> Iterator[Row]:
    wrong = [line for line, errors in zip(lines, Trial.of(shipped, lines).errors, strict=True) if errors]
    right, gains, shares = [], [], []
    for sample in draws(wrong, CORRECTED_LINES, count):
        base, others = learned_from(sample), without(test, sample)
        right.append(Trial.of(base, sample).errors.count(0))
        gains.append(f1(base, others) - f1(shipped, others))
        shares.append(unchanged(Trial.of(shipped, without(lines, sample)), base))
    name = f"{min(CORRECTED_LINES, len(wrong))} corrected lines"
    yield f"{name}: right afterwards", spread(right, ".1f")
    yield f"{name}: change of strict F1 on the first corpus's other lines", spread(gains, "+.2f")
    yield f"{name}: other lines unchanged, %", spread(shares, ".1f")


def genres(shipped: RuleBase, lines: Lines, count: int) -> Iterator[Row]:
    """A line's genre is its id up to the last hyphen, as in news-12."""
    by_genre = defaultdict(list)
    for line in lines:
        by_genre[line.id.rpartition("-")[0]].append(line)
    gains = defaultdict(list)
    for genre, own in by_genre.items():
        if genre and len(own) >= 2 * FEWEST_LEFT:
            size = min(GENRE_LINES, len(own) - FEWEST_LEFT)
            splits = ((sample, without(own, sample)) for sample in draws(own, size, count))
            gain = mean(f1(learned_from(sample), rest) - f1(shipped, rest) for sample, rest in splits)
            gains[str(size) if size == GENRE_LINES else f"{FEWEST_LEFT} to {GENRE_LINES - 1}"].append(gain)
    for sizes, own_gains in sorted(gains.items()):
        name = f"{sizes} right lines of a genre, in {len(own_gains)} genres"
        yield f"{name}: change of strict F1 on the rest of it", spread(own_gains, "+.2f")


def review(shipped: RuleBase, name: str, lines: Lines) -> Row:
    errors = Trial.of(shipped, lines).errors
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "lines.jsonl")
        records = (
            {"id": n, "text": line.text, "ref": line.ref and line.ref.isoformat()} for n, line in enumerate(lines)
        )
        source.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
        options = ["-n", str(max(1, len(lines) // 10)), "--format", "jsonl"]
        output = subprocess.check_output([sys.executable, "-m", "timex", "review", str(source), *options])
    caught = sum(bool(errors[json.loads(record)["id"]]) for record in output.splitlines())
    return f"{name}: lines with a span error in review's first tenth", f"{caught} of {len(lines) - errors.count(0)}"


def rows(corpora: dict[str, list[Document]], count: int) -> Iterator[Row]:
    shipped, first = Tagger().rules, next(iter(corpora.values()))
    lines = [line for own in corpora.values() for line in own]
    yield from own_output(shipped, lines, count)
    yield from corrections(shipped, lines, first, count)
    yield from genres(shipped, lines, count)
    yield from (review(shipped, name, own) for name, own in corpora.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+", help="files or folders annotated under the project's scheme")
    parser.add_argument("--draws", type=int, default=5, help="how many random samples each figure is the mean of")
    arguments = parser.parse_args()
    try:
        corpora = {
            path.name: [line for document in read_corpus([path]).documents for line in by_line(document)]
            for path in arguments.corpora
        }
    except InputError as error:
        parser.error(str(error))
    print("| Measure | Result |\n|---|--:|")
    for name, result in rows(corpora, arguments.draws):
        print(f"| {name} | {result} |", flush=True)


if __name__ == "__main__":
    main()
