"""Brings a rule base saved in an older format up to the current one, so that it tags as it did."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import product

from timex.matching.rulebase import Neighbours, RuleBase
from timex.matching.traits import TOKEN_TRAITS

_OLD_SHAPE, _NEW_SHAPE = "N", "M"


def from_format_1(base: RuleBase) -> RuleBase:
    """Format 2 gives 202602 a shape of its own, which takes over all that is known of any other long number.

    It also has more templates, for which an older rule base simply has no weights.
    """
    return replace(
        base,
        weights={
            template: {subject: _with_new_shape(template, row) for subject, row in rows.items()}
            for template, rows in base.weights.items()
        },
        neighbours={
            name: Neighbours(*(side.replace(_OLD_SHAPE, _NEW_SHAPE + _OLD_SHAPE) for side in sides))
            for name, sides in base.neighbours.items()
        },
        words={label: words.replace(_OLD_SHAPE, f"{_OLD_SHAPE} {_NEW_SHAPE}") for label, words in base.words.items()},
    )


def _with_new_shape(template: str, row: str) -> str:
    if _OLD_SHAPE not in row:
        return row
    token_places = [place for place, trait in enumerate(template.split()[2:]) if trait in TOKEN_TRAITS]
    fields = row.split(" ")
    added = [
        f"{respelled} {weight}"
        for context, weight in zip(fields[::2], fields[1::2], strict=False)
        for respelled in _spellings(context, token_places)
        if respelled != context
    ]
    return " ".join([row, *added])


def _spellings(context: str, token_places: Collection[int]) -> Iterator[str]:
    choices = (
        character + _NEW_SHAPE * (character == _OLD_SHAPE and place in token_places)
        for place, character in enumerate(context)
    )
    return map("".join, product(*choices))
