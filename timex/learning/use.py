"""Learns how times are used from a corpus's values. The answers that reproduce a value are its labels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from timex.algebra.formatting import canonical
from timex.context.reader import Reader
from timex.context.site import Site
from timex.context.state import Context
from timex.context.use import SCALE, TEMPLATES, Use, features
from timex.corpus.document import Document
from timex.folding import fold
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import Locale
from timex.reference import as_now

Feature = tuple[str, str]
"""A template and a context."""

_L2 = {"trait": 1.0, "itself": 2.0, "just-before": 2.0, "just-after": 2.0, "before": 2.0, "after": 2.0}
_STEPS, _LEARNING_RATE = 150, 0.5
_LEAST_COUNT, _LEAST_WEIGHT = 2, 4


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
        seen = zip(TEMPLATES, features(site, prior, traits), strict=True)
        own = [(template, context) for template, contexts in seen for context in sorted(contexts)]
        self.asked.append((question, Example(own, odds, answer)))
        return np.inf if answer else -np.inf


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
    def __init__(self, known: Use) -> None:
        self._script = _Script(known)
        self._reader = Reader(Lexicon(Locale()), self._script)

    def examples(self, document: Document) -> Iterator[tuple[str, Example]]:
        """Each expression is then read the right way, so that the next has the right context."""
        now, extents = as_now(document.ref), [span[:2] for span in document.spans]
        spans, context = self._reader.begin(fold(document.text), extents, (), Context(now, now))
        for span, (site, *others) in zip(document.spans, spans, strict=True):
            trials = self._trials(site, context, ()) if span.value and not others else []
            right = [trial for trial in trials if canonical(trial.value) == canonical(span.value)]
            best = min(right, key=lambda trial: trial.surprise, default=_Trial([], None))
            for place, asked in enumerate(best.asked):
                otherwise = (*best.answers[:place], not best.answers[place])
                if not any(trial.answers[: place + 1] == otherwise for trial in right):
                    yield asked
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


def learned_use(documents: Iterable[Document], known: Mapping[str, str]) -> dict[str, str]:
    """The known weights, corrected by the documents that have values. With no such document, there are none."""
    use, by_question = Use(known), defaultdict(list)
    labeller = _Labeller(use)
    for document in documents:
        if any(span.value for span in document.spans):
            for question, example in labeller.examples(document):
                by_question[question].append(example)
    rows = dict(known) if by_question else {}
    for question, examples in sorted(by_question.items()):
        weights = dict(zip(TEMPLATES, map(Counter, use.weights(question)), strict=True))
        for (template, context), change in _logistic_regression(examples).items():
            weights[template][context] += change
        for template, own in weights.items():
            rows[f"{question} {template}"] = " ".join(f"{name} {own[name]}" for name in sorted(own) if own[name])
    return {name: row for name, row in rows.items() if row}


def _logistic_regression(examples: list[Example]) -> dict[Feature, int]:
    """Weights to add to each example's odds, with an L2 penalty, by AdaGrad over the whole set."""
    counts = Counter(feature for example in examples for feature in example.features)
    numbers = {feature: n for n, feature in enumerate(sorted(f for f in counts if counts[f] >= _LEAST_COUNT))}
    pairs = [(row, numbers[f]) for row, example in enumerate(examples) for f in example.features if f in numbers]
    rows, columns = np.array(pairs, np.intp).reshape(-1, 2).T
    expected, answers = np.array([example[1:] for example in examples], float).T
    l2 = np.array([_L2[template] for template, _ in numbers])
    weights, squares = np.zeros(len(numbers)), np.full(len(numbers), 1e-8)
    for _ in range(_STEPS):
        odds = expected + np.bincount(rows, weights[columns], len(examples))
        errors = (1 + np.tanh(odds / 2)) / 2 - answers
        gradient = np.bincount(columns, errors[rows], len(numbers)) + l2 * weights
        squares += gradient**2
        weights -= _LEARNING_RATE * gradient / np.sqrt(squares)
    rounded = zip(numbers, np.rint(weights * SCALE).astype(int).tolist(), strict=True)
    return {feature: weight for feature, weight in rounded if abs(weight) >= _LEAST_WEIGHT}
