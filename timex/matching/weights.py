"""Scores matches, and the joints between them, with a rule base's learned weights."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from timex.folding import code_points
from timex.matching.lookup import Integers, Keys, Lookup, Recipes, odd_constants
from timex.matching.rulebase import Rule, WeightRow
from timex.matching.traits import ROW, Subjects, subjects_of

# A template is a subject and the traits that it is weighed with. "start" counts where a match opens an
# expression, "end" where it closes one, and "inside" wherever it stands in one.
_TEMPLATES = {
    "start": (
        "rule",
        "kind",
        "family",
        "grade",
        "rule before",
        "kind before",
        "family before",
        "any before",
        "family before2 before",
        "any before2 before",
        "any before first second",
        "kind type-before",
        "family word-before",
        "kind first length",
        "kind cut-start",
        "any cut-start word-before",
        "any cut-start-out cut-start-in",
    ),
    "inside": (
        "rule",
        "kind",
        "family",
        "grade",
        "kind first length",
        "rule first last",
        "kind first second length",
        "grade title",
    ),
    "end": (
        "rule",
        "kind",
        "family",
        "grade",
        "rule after",
        "kind after",
        "family after",
        "any after",
        "family after after2",
        "any after after2",
        "any penult last after",
        "kind type-after",
        "family word-after",
        "kind first length after",
        "family type-before after",
        "family after ahead",
        "kind cut-end",
        "any cut-end word-after",
        "any cut-end-out cut-end-in",
    ),
}
import os

_TEMPLATES = {k: [t for t in v if f"{k} {t}".replace(" ","_") not in os.environ.get("NO","").split(",")] + [x.replace("_"," ")[len(k)+1:] for x in os.environ.get("ADD","").split(",") if x.startswith(k)] for k, v in _TEMPLATES.items()}
TEMPLATES = [f"{slot} {template}" for slot, templates in _TEMPLATES.items() for template in templates]
SLOT_STARTS = np.cumsum([0, *map(len, _TEMPLATES.values())])[:-1]
JOINT_TEMPLATES = [
    "joint rule rule",
    "joint rule family",
    "joint family rule",
    "joint kind kind",
    "joint family family",
    "joint grade grade",
    "joint any any",
]

_JOINT_ROWS = [(template, ROW[template.split()[1]], ROW[template.split()[2]]) for template in JOINT_TEMPLATES]

_MOST_TRAITS = 4
_FACTORS = odd_constants(len(TEMPLATES) * _MOST_TRAITS).reshape(-1, _MOST_TRAITS)
FEATURES = Recipes([[ROW[trait] for trait in template.split()[1:]] for template in TEMPLATES], _FACTORS)

# Contexts stand between spaces in the file. Folding leaves no full-width form, so two serve as escapes.
_HIDDEN, _SHOWN = " \n", "＿／"
_HIDE, _SHOW = str.maketrans(_SHOWN, _HIDDEN), str.maketrans(_HIDDEN, _SHOWN)
NO_CONTEXT = "*"

Weights = Mapping[str, Sequence[WeightRow]]


class DamagedWeights(ValueError):
    """Weights that do not fit their template or their rules."""

    def __init__(self, template: str, cause: str) -> None:
        super().__init__(cause)
        self.template = template


def show_context(characters: str) -> str:
    return characters.translate(_SHOW) or NO_CONTEXT


class Feature(NamedTuple):
    """One weight in its written form."""

    template: str
    subject: str
    context: str


def describe_feature(template: int, traits: Sequence[int], subjects: Subjects) -> Feature:
    """What a template sees in one match's traits."""
    _, subject, *context = TEMPLATES[template].split()
    characters = "".join(chr(traits[ROW[trait]]) for trait in context)
    return Feature(TEMPLATES[template], subjects.names[subject][traits[ROW[subject]] - 1], show_context(characters))


def joint_features(left: Rule, right: Rule) -> list[tuple[str, str, str]]:
    """The `Feature`s of a joint between two rules."""
    lefts, rights = subjects_of(left), subjects_of(right)
    return [(template, lefts[one], rights[other]) for template, one, other in _JOINT_ROWS]


def _keys_and_values(template: int, rows: Sequence[WeightRow], subjects: Subjects) -> tuple[Keys, Integers]:
    _, subject, *context = TEMPLATES[template].split()
    fields = " ".join(row.entries for row in rows).split(" ")
    owners = np.array([subjects.numbers[subject][row.subject] for row in rows], np.uint64)
    keys = owners.repeat([(row.entries.count(" ") + 1) // 2 for row in rows]) * _FACTORS[template, 0]
    if context:
        characters = code_points("".join(fields[::2]).translate(_HIDE)).reshape(len(keys), len(context))
        keys += characters @ _FACTORS[template, 1 : len(context) + 1]
    return keys, np.array(fields[1::2], np.int32).astype(np.int64).reshape(len(keys))


def feature_lookup(weights: Weights, subjects: Subjects) -> Lookup:
    """From the keys that `FEATURES` makes to their weights."""
    parts = [(np.empty(0, np.uint64), np.empty(0, np.int64))]
    for template, name in enumerate(TEMPLATES):
        try:
            if weights.get(name):
                parts.append(_keys_and_values(template, weights[name], subjects))
        except KeyError as error:
            raise DamagedWeights(name, f"there are weights for {error}, which is not under [rules]") from error
        except (ValueError, OverflowError) as error:
            raise DamagedWeights(name, "these weights are not pairs of a context and a whole number") from error
    keys, values = zip(*parts, strict=True)
    return Lookup(np.concatenate(keys), np.concatenate(values))


def written_weights(weights: Weights, templates: Collection[str] | None = None) -> dict[tuple[str, str, str], int]:
    """The weight of each `Feature`, of all templates or of some."""
    found = {}
    for template in weights if templates is None else templates:
        for subject, entries in weights.get(template, ()):
            fields = entries.split(" ")
            try:
                for context, weight in zip(fields[::2], fields[1::2], strict=True):
                    found[template, subject, context] = int(weight)
            except ValueError as error:
                raise DamagedWeights(template, f"the weights of {subject} are not pairs of a name and a number") from error
    return found
