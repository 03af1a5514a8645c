"""Learns the weights that merge matches into expressions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from timex.learning.perceptron import Example, train
from timex.learning.scoring import Scoring
from timex.learning.training_text import TrainingText
from timex.matching.lattice import Lattice, island_starts
from timex.matching.lookup import Integers
from timex.matching.neighbours import NeighbourFilter
from timex.matching.rulebase import RuleBase, WeightRow
from timex.matching.tokens import Indices, Matches
from timex.matching.traits import ROW, Subjects, Traits, subjects_of
from timex.matching.weights import (
    FEATURES,
    JOINT_TEMPLATES,
    TEMPLATES,
    Feature,
    describe_feature,
    joint_features,
)

_EDGES_PER_EXAMPLE = 24
_SMALLEST_WEIGHT = 15


def with_weights(base: RuleBase, scoring: Scoring, text: TrainingText, inherited: dict[Feature, int]) -> RuleBase:
    """The rule base with weights trained on the text, starting from those that it inherits."""
    is_core = np.array([base.is_core(rule) for rule in base.rules])
    edges = NeighbourFilter(base).apply(text.tokens.symbols, scoring.matches)
    grades = scoring.held_out_grades(edges)
    subjects = Subjects(base.rules, grades)
    traits = Traits(subjects, base.words).describe(text.tokens, edges, is_core)
    traits[ROW["grade"]] = [subjects.numbers["grade"][grade] for grade in grades]

    keys = FEATURES.keys(traits)
    _, first_seen, numbers = np.unique(keys, return_index=True, return_inverse=True)
    templates, owners = np.divmod(first_seen, len(grades))

    lattice = Lattice.of(*edges)
    joints = [
        (left, right) for right in range(len(grades)) for left in range(lattice.touching[right], lattice.earlier[right])
    ]
    graded = [
        subjects_of(base.rules[rule]._replace(grade=grade)) for rule, grade in zip(lattice.rules, grades, strict=True)
    ]
    joint_numbers: dict[tuple[str, str, str], int] = {}
    joint_rows = np.array(
        [
            [
                joint_numbers.setdefault(feature, len(first_seen) + len(joint_numbers))
                for feature in joint_features(graded[left], graded[right])
            ]
            for left, right in joints
        ],
        np.intp,
    ).reshape(-1, len(JOINT_TEMPLATES))

    def feature(number: int) -> Feature:
        if number >= len(first_seen):
            return Feature(*joint_list[number - len(first_seen)])
        return describe_feature(templates[number], traits[:, owners[number]].tolist(), subjects)

    joint_list = list(joint_numbers)
    initial = np.zeros(len(first_seen) + len(joint_list), np.int64)
    if inherited:
        initial[:] = [inherited.get(feature(number), 0) for number in range(len(initial))]
    opens, closes = text.opening_and_closing(edges)
    right = np.array([opens, text.inside(edges), closes], np.int64)
    examples = list(
        _examples(edges, numbers.reshape(keys.shape), np.array(joints, np.intp).reshape(-1, 2), joint_rows, right)
    )
    trained = train(examples, initial)
    learned = {feature(number): int(trained[number]) for number in (trained != initial).nonzero()[0].tolist()}
    return replace(base, weights=_rows(inherited | learned, Subjects(base.rules)))


def _examples(
    edges: Matches, features: Indices, joints: Indices, joint_rows: Indices, right: Integers
) -> Iterator[Example]:
    """The lattice in stretches, cut between islands."""
    cuts = [0]
    for start in island_starts(edges).nonzero()[0].tolist():
        if start - cuts[-1] >= _EDGES_PER_EXAMPLE:
            cuts.append(start)
    cuts.append(len(edges.rules))
    joint_cuts = joints[:, 1].searchsorted(cuts).tolist()
    for (first, stop), (first_joint, stop_joint) in zip(pairwise(cuts), pairwise(joint_cuts), strict=True):
        starts, ends = edges.starts[first:stop], edges.ends[first:stop]
        yield Example(
            Lattice.of(starts, ends, np.arange(stop - first)),
            list(zip(starts.tolist(), ends.tolist(), strict=True)),
            features[:, first:stop].copy(),
            [(left, right) for left, right in (joints[first_joint:stop_joint] - first).tolist()],
            joint_rows[first_joint:stop_joint],
            right[:, first:stop].copy(),
        )


def _rows(weights: dict[Feature, int], subjects: Subjects) -> dict[str, tuple[WeightRow, ...]]:
    """Weights as the file holds them, without the negligible ones and those that no rule can reach."""
    entries: dict[str, dict[str, list[str]]] = {template: defaultdict(list) for template in TEMPLATES + JOINT_TEMPLATES}
    for (template, subject, context), weight in sorted(weights.items()):
        if abs(weight) >= _SMALLEST_WEIGHT and subject in subjects.numbers[template.split()[1]]:
            entries[template][subject].append(f"{context} {weight}")
    return {
        template: tuple(WeightRow(subject, " ".join(pairs)) for subject, pairs in rows.items())
        for template, rows in entries.items()
        if rows
    }
