"""Learns the weights that merge matches into expressions."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest

import numpy as np

from timex.learning.crf import TrainingSet, train
from timex.learning.forward_backward import Paths
from timex.learning.scoring import Scoring
from timex.learning.training_text import TrainingText
from timex.learning.transplants import transplants
from timex.matching.neighbours import NeighbourFilter
from timex.matching.rulebase import Rule, RuleBase, WeightRows
from timex.matching.tokens import Indices, Matches
from timex.matching.traits import ROW, Subjects, Traits, subjects_of
from timex.matching.weights import (
    FEATURES,
    JOINT_TEMPLATES,
    TEMPLATES,
    Feature,
    describe_feature,
    joint_features,
    written_weights,
)

_SCALE = 100
"""Weights are kept as whole numbers, in hundredths."""
_SMALLEST_WEIGHT = 4
_MOST_WEIGHTS = 50_000
"""The largest are kept, which bounds the file and the time to load it."""
_LARGEST_WEIGHT = 2**15 - 1


class _Features:
    """Numbers every feature that the training lattice has: first those of edges, then those of joints."""

    def __init__(self, base: RuleBase, text: TrainingText, edges: Matches, paths: Paths, grades: list[str]) -> None:
        self._subjects = Subjects(base.rules, grades)
        is_core = np.array([base.is_core(rule) for rule in base.rules])
        self._traits = Traits(self._subjects, base.words, is_core).describe(text.tokens, edges)
        self._traits[ROW["grade"]] = [self._subjects.numbers["grade"][grade] for grade in grades]
        keys = FEATURES.keys(self._traits)
        _, self._first_seen, numbers = np.unique(keys, return_index=True, return_inverse=True)
        self.of_edges: Indices = numbers.reshape(keys.shape)

        graded = zip(edges.rules.tolist(), grades, strict=True)
        named = [subjects_of(base.rules[rule]._replace(grade=grade)) for rule, grade in graded]
        joint_numbers: dict[Feature, int] = {}
        joints = [
            joint_numbers.setdefault(feature, len(joint_numbers))
            for left, right in zip(paths.lefts.tolist(), paths.rights.tolist(), strict=True)
            for feature in joint_features(named[left], named[right])
        ]
        self.of_joints: Indices = np.array(joints, np.intp).reshape(-1, len(JOINT_TEMPLATES)).T + len(self._first_seen)
        self._joint_features = list(joint_numbers)

    def __len__(self) -> int:
        return len(self._first_seen) + len(self._joint_features)

    def __getitem__(self, number: int) -> Feature:
        if number >= len(self._first_seen):
            return self._joint_features[number - len(self._first_seen)]
        template, edge = divmod(int(self._first_seen[number]), self._traits.shape[1])
        return describe_feature(template, self._traits[:, edge].tolist(), self._subjects)


def trained_weights(
    base: RuleBase, scoring: Scoring, text: TrainingText, inherited: dict[Feature, int]
) -> dict[Feature, int]:
    """Weights trained on the text and its transplants, starting from those that are inherited."""
    written = len(text.tokens.symbols)  # the transplants come after, and count in no rule's record
    text = TrainingText([*text.documents, *transplants(text, base.rules, also_alone=not inherited)])
    edges = NeighbourFilter(base).matches(text.tokens.symbols)
    is_written = edges.ends < written
    grades = scoring.held_out_grades(edges.take(is_written.nonzero()[0]))
    grades += [base.rules[rule].grade for rule in edges.rules[~is_written].tolist()]
    paths = Paths(edges)
    features = _Features(base, text, edges, paths, grades)
    initial = np.zeros(len(features))
    if inherited:
        initial[:] = [inherited.get(features[number], 0) for number in range(len(features))]
    opens, closes = text.opening_and_closing(edges)
    gold = np.array([opens, text.inside(edges), closes])
    examples = TrainingSet(paths, features.of_edges, features.of_joints, gold)
    trained = (
        (train(examples, initial / _SCALE, _MOST_WEIGHTS) * _SCALE).round().clip(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
    )
    return inherited | {features[number]: int(trained[number]) for number in (trained != initial).nonzero()[0].tolist()}


def changed_weights(base: RuleBase, change: dict[Feature, int]) -> dict[str, WeightRows]:
    """A rule base's weights with a change added. However many they come to, none has to make room."""
    weights = written_weights(base.weights)
    for feature, amount in change.items():
        weights[feature] = max(-_LARGEST_WEIGHT, min(_LARGEST_WEIGHT, weights.get(feature, 0) + amount))
    return as_rows(weights, base.rules, len(weights))


def as_rows(weights: dict[Feature, int], rules: Sequence[Rule], most: int = _MOST_WEIGHTS) -> dict[str, WeightRows]:
    """Weights as the file holds them, without the negligible ones and those that no rule can reach."""
    subjects = Subjects(rules).numbers
    smallest = max(_SMALLEST_WEIGHT, min(nlargest(most, map(abs, weights.values())), default=0))
    entries: dict[str, dict[str, list[str]]] = {template: defaultdict(list) for template in TEMPLATES + JOINT_TEMPLATES}
    for (template, subject, context), weight in sorted(weights.items()):
        slot, subject_sort, *context_sorts = template.split()
        is_reachable = subject in subjects[subject_sort] and (slot != "joint" or context in subjects[context_sorts[0]])
        if abs(weight) >= smallest and is_reachable:
            entries[template][subject].append(f"{context} {weight}")
    return {
        template: {subject: " ".join(pairs) for subject, pairs in rows.items()}
        for template, rows in entries.items()
        if rows
    }
