"""Finds the rules that mostly match in vain, and the neighbours beside which they do not."""

from collections.abc import Mapping, Sequence

import numpy as np

from timex.learning.training_text import TrainingText
from timex.matching.neighbours import neighbours_of
from timex.matching.rulebase import Neighbours, Rule
from timex.matching.tokens import Matches

_WEAK_SHARE = 0.15
"""A rule is weak if no more than this share of its matches are primitives of an expression."""
_COMMON_MATCHES, _SOME_MATCHES = 200, 8
_RARE_SHARE = 0.001
_TELLING_MATCHES = 60
_NEGLIGIBLE_SHARE = 0.002
_RULED_OUT = {0: Neighbours._fields.index("not_before"), 2: Neighbours._fields.index("not_after")}
_USEFUL_SHARES = (0.03, _WEAK_SHARE, 0.03)
"""The share of matches that must be primitives, beside a character, for it to be listed in `Neighbours`."""


def useful_neighbours(
    rules: Sequence[Rule], matches: Matches, text: TrainingText, inherited: Mapping[str, Neighbours]
) -> dict[str, Neighbours]:
    is_used = text.is_primitive(matches)
    counts, uses = (np.bincount(chosen, minlength=len(rules)) for chosen in (matches.rules, matches.rules[is_used]))
    sides = [[set(known) for known in inherited.get(rule.name, Neighbours())] for rule in rules]
    for side, characters in enumerate(neighbours_of(text.tokens.symbols, matches)):
        pairs, groups = np.unique(matches.rules << 32 | characters, return_inverse=True)
        for pair, count, used in zip(
            pairs.tolist(), np.bincount(groups).tolist(), np.bincount(groups, is_used).tolist(), strict=True
        ):
            listed, character = sides[pair >> 32], chr(pair % 2**32)
            ruled_out = listed[_RULED_OUT[side]] if side in _RULED_OUT else set()
            if used >= _USEFUL_SHARES[side] * count:
                listed[side].add(character)
            if used > count * _NEGLIGIBLE_SHARE:
                ruled_out.discard(character)
            elif count >= _TELLING_MATCHES and character not in listed[side]:
                ruled_out.add(character)
    # Listing a rule's neighbours loses its matches beside unseen ones, so it must save much or risk little.
    is_worth_it = (counts >= _COMMON_MATCHES) | ((counts >= _SOME_MATCHES) & (uses < _RARE_SHARE * len(text.expressions)))
    is_weak = uses <= _WEAK_SHARE * counts
    return {
        rule.name: Neighbours(*("".join(sorted(characters)) for characters in sides[number]))
        for number, rule in enumerate(rules)
        if is_weak[number] and (is_worth_it[number] or rule.name in inherited)
    }
