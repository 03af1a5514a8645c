"""Learns how times are used from a corpus's values. The answers that reproduce a value are its labels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timex.algebra.expression import Point
from timex.algebra.formatting import canonical
from timex.algebra.steps import Shift
from timex.context.reader import Reader
from timex.context.site import LIKELY, Site
from timex.context.state import Context
from timex.context.use import SCALE, TEMPLATES, Use, features
from timex.corpus.document import Document, by_line
from timex.folding import fold
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import Locale
from timex.reference import as_now

Feature = tuple[str, str]
"""A template and a context."""

_USUAL_L2, _L2 = 3.0, {"beyond": 9.0}
_STEPS, _LEARNING_RATE = 150, 0.5
_LEAST_COUNT, _LEAST_WEIGHT = 2, 4
_TRUST = 0.6
"""The share of each weight that is kept. Other text is seldom as like the corpus as one fold of it is like another."""


class Example(NamedTuple):
    features: list[Feature]
    odds: float
    """What was expected before this corpus."""
    answer: bool


class _Script:
    """A judge that gives set answers first, and the expected ones after those."""

    def __init__(self, known: Use) -> None:
        self._known = known
        self.start(())

    def start(self, answers: tuple[bool, ...]) -> None:
        self._answers = answers
        self.asked: list[tuple[str, Example]] = []

    def odds(self, question: str, site: Site, prior: float, traits: tuple[str, ...]) -> float:
        odds, place = self._known.odds(question, site, prior, traits), len(self.asked)
        answer = self._answers[place] if place < len(self._answers) else odds > 0
        self.asked.append((question, Example(_features(site, prior, traits), odds, answer)))
        return np.inf if answer else -np.inf

    def example_of_tense(self, site: Site, *, is_future: bool) -> Example:
        """Only the words around it may tell the answer, as they must for an open point."""
        traits = f"told:{site.kind}", f"tense:{site.tense}"
        seen = _features(site, 0, traits)
        around = [(template, text) for template, text in seen if template != "itself" and not text.startswith("prior")]
        return Example(around, LIKELY * site.tense, is_future)


def _features(site: Site, prior: float, traits: tuple[str, ...]) -> list[Feature]:
    seen = zip(TEMPLATES, features(site, prior, traits), strict=True)
    return [(template, context) for template, contexts in seen for context in sorted(contexts)]


def _own_direction(site: Site) -> int:
    """Yesterday and tomorrow label themselves, with no value."""
    point = site.expression
    first = point.steps[0] if isinstance(point, Point) and point.origin == "now" else None
    return first.by if isinstance(first, Shift) else 0


class _Trial(NamedTuple):
    asked: list[tuple[str, Example]]
    value: str | None

    @property
    def answers(self) -> tuple[bool, ...]:
        return tuple(example.answer for _, example in self.asked)

    @property
    def surprise(self) -> float:
        return sum(abs(example.odds) for _, example in self.asked if example.answer != (example.odds > 0))


class _Labeller:
    def __init__(self, known: Use, *, learns_from_deixis: bool) -> None:
        self._script, self._learns_from_deixis = _Script(known), learns_from_deixis
        self._reader = Reader(Lexicon(Locale()), self._script)

    def examples(self, document: Document) -> Iterator[tuple[str, Example]]:
        """Each expression is then read the right way, so that the next has the right context."""
        now, extents = as_now(document.ref), [span[:2] for span in document.spans]
        spans, context = self._reader.begin(fold(document.text), extents, (), Context.at(now))
        for span, (site, *others) in zip(document.spans, spans, strict=True):
            trials = self._trials(site, context, ()) if span.value and not others else []
            right = [trial for trial in trials if canonical(trial.value) == canonical(span.value)]
            best = min(right, key=lambda trial: trial.surprise, default=_Trial([], None))
            for place, asked in enumerate(best.asked):
                otherwise = (*best.answers[:place], not best.answers[place])
                if not any(trial.answers[: place + 1] == otherwise for trial in right):
                    yield asked
            if self._learns_from_deixis and (direction := _own_direction(site)):
                yield "future", self._script.example_of_tense(site, is_future=direction > 0)
            self._script.start(best.answers)
            for each in (site, *others):
                context = self._reader.decide(each, context)

    def _trials(self, site: Site, context: Context, answers: tuple[bool, ...]) -> list[_Trial]:
        """Every way to answer the questions that a site is asked, after these answers."""
        self._script.start(answers)
        self._reader.decide(site, context)
        trials = [trial := _Trial(self._script.asked, site.meaning.value)]
        for place in range(len(answers), len(trial.asked)):
            trials += self._trials(site, context, (*trial.answers[:place], not trial.answers[place]))
        return trials


def learned_use(documents: Sequence[Document], known: Mapping[str, str]) -> Mapping[str, str]:
    """Weights from the documents that have values. Known ones change only where those contradict them."""
    valued = [document for document in documents if any(span.value for span in document.spans)]
    if not valued:
        return known
    unvalued = (document for document in documents if not known and not any(span.value for span in document.spans))
    use, by_question = Use(known), defaultdict(list)
    labeller = _Labeller(use, learns_from_deixis=not known)
    lines = (line for document in unvalued for line in by_line(document) if line.spans)
    for document in chain(valued, lines):
        for question, example in labeller.examples(document):
            by_question[question].append(example)
    rows = dict(known)
    for question, examples in sorted(by_question.items()):
        weights = dict(zip(TEMPLATES, map(Counter, use.weights(question)), strict=True))
        for (template, context), change in _logistic_regression(examples, only_corrects=bool(known)).items():
            weights[template][context] += change
        for template, own in weights.items():
            rows[f"{question} {template}"] = " ".join(f"{name} {own[name]}" for name in sorted(own) if own[name])
    return {name: row for name, row in rows.items() if row}


def _sigmoid(odds: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def _logistic_regression(examples: list[Example], *, only_corrects: bool) -> dict[Feature, int]:
    """Weights to add to each example's odds, with an L2 penalty, by AdaGrad over the whole set."""
    counts = Counter(feature for example in examples for feature in example.features)
    kept = sorted(feature for feature, count in counts.items() if only_corrects or count >= _LEAST_COUNT)
    numbers = {feature: number for number, feature in enumerate(kept)}
    pairs = [(row, numbers[f]) for row, example in enumerate(examples) for f in example.features if f in numbers]
    rows, columns = np.array(pairs, np.intp).reshape(-1, 2).T
    expected, targets = np.array([example[1:] for example in examples], float).T
    if only_corrects:  # what was right already is only held in place
        targets = np.where((expected > 0) == targets, _sigmoid(expected), targets)
    l2 = np.array([_L2.get(template, _USUAL_L2) for template, _ in kept])
    weights, squares = np.zeros(len(kept)), np.full(len(kept), 1e-2)
    for _ in range(_STEPS):
        errors = _sigmoid(expected + np.bincount(rows, weights[columns], len(examples))) - targets
        gradient = np.bincount(columns, errors[rows], len(kept)) + l2 * weights
        squares += gradient**2
        weights -= _LEARNING_RATE * gradient / np.sqrt(squares)
    rounded = zip(kept, np.rint(weights * SCALE * (1 if only_corrects else _TRUST)).astype(int).tolist(), strict=True)
    return {feature: weight for feature, weight in rounded if abs(weight) >= _LEAST_WEIGHT}
