"""Scores matches, and the joints between them, with a rule base's learned weights."""

import sys
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from timex.folding import code_points
from timex.matching.contexts import show_context, unescape
from timex.matching.lattice import JointWeight
from timex.matching.lookup import Integers, Keys, Lookup, Recipes, odd_constants
from timex.matching.rulebase import WeightRows
from timex.matching.tokens import Indices
from timex.matching.traits import ROW, SUBJECTS, Subjects

# A template is a subject and the traits that it is weighed with. "start" counts where a match opens an
# expression, "end" where it closes one, and "inside" wherever it stands in one.
_TEMPLATES = {
    "start": (
        "rule",
        "kind",
        "family",
        "grade",
        "rule before",
        "rule before2 before",
        "family before",
        "any before",
        "any before2",
        "any before2 before",
        "any before first",
        "family after",
        "kind type-before",
        "family word-before",
        "kind cut-start",
        "any cut-start type-before word-before",
        "any cut-start-out cut-start-in",
        "family before unit-back",
        "kind before",
        "any before level-before",
        "any cut-start level-before cut-start-out",
    ),
    "inside": (
        "rule",
        "kind",
        "family",
        "grade",
        "kind first length",
        "rule first last",
        "grade title",
        "rule unit-before unit-after",
    ),
    "end": (
        "rule",
        "kind",
        "family",
        "grade",
        "rule after",
        "rule after after2",
        "family after",
        "any after",
        "kind type-after",
        "any last",
        "any after2",
        "any after after2",
        "kind first length after",
        "family type-before after",
        "family after ahead",
        "any after resumes",
        "kind cut-end",
        "any cut-end type-after word-after",
        "any cut-end-out cut-end-in",
        "any after level-after",
        "any cut-end level-after cut-end-out",
    ),
}
TEMPLATES = [f"{slot} {template}" for slot, templates in _TEMPLATES.items() for template in templates]
SLOT_STARTS = np.cumsum([0, *map(len, _TEMPLATES.values())])[:-1]
JOINT_TEMPLATES = [
    "joint rule rule",
    "joint rule family",
    "joint family rule",
    "joint kind kind",
    "joint family family",
    "joint grade grade",
]

_JOINT_ROWS = [(template, ROW[template.split()[1]], ROW[template.split()[2]]) for template in JOINT_TEMPLATES]

_NO_JOINT = -(2**40)
_MOST_TRAITS = 4
_NO_CHARACTER = sys.maxunicode + 1
_FACTORS = odd_constants(len(TEMPLATES) * _MOST_TRAITS).reshape(-1, _MOST_TRAITS)
_ROWS = [[ROW[trait] for trait in template.split()[1:]] for template in TEMPLATES]
FEATURES = Recipes(_ROWS, _FACTORS)

# A template with no context gives each rule one fixed weight, so only the others are looked up for each match.
_IN_CONTEXT = [number for number, rows in enumerate(_ROWS) if len(rows) > 1]
_CONTEXT_FEATURES = Recipes([_ROWS[number] for number in _IN_CONTEXT], _FACTORS[_IN_CONTEXT])
_CONTEXT_SLOT_STARTS = np.searchsorted(_IN_CONTEXT, SLOT_STARTS)

Feature = tuple[str, str, str]
"""A template, a subject and a context, as the file writes them."""
Weights = Mapping[str, WeightRows]


class DamagedWeights(ValueError):
    """Weights that do not fit their template or their rules."""

    def __init__(self, template: str, cause: str) -> None:
        super().__init__(cause)
        self.template = template


def describe_feature(template: int, traits: Sequence[int], subjects: Subjects) -> Feature:
    """What a template sees in one match's traits."""
    _, subject, *context = TEMPLATES[template].split()
    characters = "".join(chr(traits[ROW[trait]]) for trait in context)
    return (TEMPLATES[template], subjects.names[subject][traits[ROW[subject]] - 1], show_context(characters))


def joint_features(left: Sequence[str], right: Sequence[str]) -> list[Feature]:
    """The `Feature`s of a joint between two rules, each given by `subjects_of`."""
    return [(template, left[one], right[other]) for template, one, other in _JOINT_ROWS]


def _keys_and_values(template: int, rows: WeightRows, subjects: Subjects) -> tuple[Keys, Integers]:
    _, subject, *context = TEMPLATES[template].split()
    fields = " ".join(rows.values()).split(" ")
    owners = np.array([subjects.numbers[subject][name] for name in rows], np.uint64)
    keys = owners.repeat([(row.count(" ") + 1) // 2 for row in rows.values()]) * _FACTORS[template, 0]
    if context:
        characters = code_points(unescape("".join(fields[::2]))).reshape(len(keys), len(context))
        keys += characters @ _FACTORS[template, 1 : len(context) + 1]
    return keys, np.array(fields[1::2], np.int16).astype(np.int64).reshape(len(keys))


def feature_lookup(weights: Weights, subjects: Subjects) -> Lookup:
    """From the keys that `FEATURES` makes to their weights. Those of a rule that was deleted are passed over."""
    parts = [(np.empty(0, np.uint64), np.empty(0, np.int64))]
    for template, name in enumerate(TEMPLATES):
        known = subjects.numbers[name.split()[1]]
        rows = {subject: row for subject, row in weights.get(name, {}).items() if subject in known}
        try:
            if rows:
                parts.append(_keys_and_values(template, rows, subjects))
        except (ValueError, OverflowError) as error:
            raise DamagedWeights(name, "these weights are not pairs of a context and a 16-bit whole number") from error
    keys, values = zip(*parts, strict=True)
    return Lookup(np.concatenate(keys), np.concatenate(values))


class Scorer:
    def __init__(self, weights: Weights, subjects: Subjects) -> None:
        self.features = feature_lookup(weights, subjects)
        out_of_context = np.full((len(ROW), subjects.of_rules.shape[1]), _NO_CHARACTER, np.uint64)
        out_of_context[: len(subjects.of_rules)] = subjects.of_rules
        self._fixed = np.add.reduceat(self.features[FEATURES.keys(out_of_context)], SLOT_STARTS)

    def scores(self, traits: Keys, rules: Indices) -> Integers:
        """A row each for starting an expression, standing in one and ending one."""
        scores = np.add.reduceat(self.features[_CONTEXT_FEATURES.keys(traits)], _CONTEXT_SLOT_STARTS, 0, np.int64)
        scores += self._fixed.take(rules, axis=1)
        return scores


def _parsed(template: str, rows: WeightRows) -> dict[str, dict[str, int]]:
    """One template's weights, by subject and context."""
    found = {}
    for subject, entries in rows.items():
        fields = entries.split(" ")
        try:
            found[subject] = dict(zip(fields[::2], map(int, fields[1::2]), strict=True))
        except ValueError as error:
            raise DamagedWeights(template, f"the weights of {subject} are not pairs of a name and a number") from error
    return found


def written_weights(weights: Weights) -> dict[Feature, int]:
    return {
        (template, subject, context): weight
        for template, rows in weights.items()
        for subject, by_context in _parsed(template, rows).items()
        for context, weight in by_context.items()
    }


class JointScorer:
    """A feature's key is the sum of a number for the left rule and one for the right."""

    def __init__(self, weights: Weights, subjects: Subjects) -> None:
        size = 1 + max(map(len, subjects.names.values()))
        numbers = subjects.of_rules.astype(np.int64)
        self._left = np.array([(place * size + numbers[row]) * size for place, (_, row, _) in enumerate(_JOINT_ROWS)])
        self._right = np.array([numbers[row] for _, _, row in _JOINT_ROWS])
        entries = []
        for place, (template, one, other) in enumerate(_JOINT_ROWS):
            lefts, rights = subjects.numbers[SUBJECTS[one]], subjects.numbers[SUBJECTS[other]]
            own = [
                ((place * size + lefts[left]) * size + rights[right], weight)
                for left, row in _parsed(template, weights.get(template, {})).items()
                for right, weight in row.items()
                if left in lefts and right in rights
            ]
            if any(abs(weight) >= 2**63 for _, weight in own):
                raise DamagedWeights(template, "one of these weights is too large for a 64-bit whole number")
            entries += own
        self._entries = np.array(entries, np.int64).reshape(-1, 2).T

    def weigher(self, first_plain: int) -> JointWeight:
        """Gives the sum of the weights of two rules' `joint_features`. Rules from `first_plain` on join nothing."""
        weight_of = dict(zip(*self._entries.tolist(), strict=True)).get
        # A memoryview gives plain integers, with no list to build at start-up.
        templates = [(lefts.data, rights.data) for lefts, rights in zip(self._left, self._right, strict=True)]

        @cache
        def weigh(left: int, right: int) -> int:
            if left >= first_plain or right >= first_plain:
                return _NO_JOINT
            total = 0
            for left_keys, right_keys in templates:
                total += weight_of(left_keys[left] + right_keys[right], 0)
            return total

        return weigh
