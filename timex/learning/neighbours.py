"""Finds the rules that mostly match in vain, and the neighbours beside which they do not."""

from collections.abc import Mapping, Sequence

import numpy as np

from timex.learning.training_text import TrainingText
from timex.matching.neighbours import neighbours_of
from timex.matching.rulebase import Neighbours, Rule
from timex.matching.tokens import Matches

_WEAK_SHARE = 0.15
"""A rule is weak if no more than this share of its matches are primitives of an expression."""
_SOME_MATCHES = 8
_TOLERABLE_LOSS = 0.0015
"""The share of expressions that listing one rule's neighbours may cost, since new text has new neighbours."""
_LARGE_CORPUS = 10_000
"""With fewer expressions than this, too few neighbours have been seen for any loss to be tolerable."""
_USEFUL_SHARES = (0.03, _WEAK_SHARE, 0.03)
"""The share of matches that must be primitives, beside a character, for it to be listed."""
_TELLING_MATCHES, _NEGLIGIBLE_SHARE = 30, 0.002
_RULED_OUT = {0: Neighbours._fields.index("not_before"), 2: Neighbours._fields.index("not_after")}


def useful_neighbours(
    rules: Sequence[Rule], matches: Matches, text: TrainingText, inherited: Mapping[str, Neighbours]
) -> dict[str, Neighbours]:
    is_used, is_large = text.is_primitive(matches), len(text.expressions) >= _LARGE_CORPUS
    lists = [[set(known) for known in inherited.get(rule.name, Neighbours())] for rule in rules]
    is_foreseen = np.zeros(len(is_used), bool)  # from the other matches alone
    for side, characters in enumerate(neighbours_of(text.tokens.symbols, matches)):
        pairs, groups = np.unique(matches.rules << 32 | characters, return_inverse=True)
        foreseen = []
        tallies = np.bincount(groups).tolist(), np.bincount(groups, is_used).tolist()
        for pair, count, used in zip(pairs.tolist(), *tallies, strict=True):
            own, character = lists[pair >> 32], chr(pair % 2**32)
            is_useful = used >= _USEFUL_SHARES[side] * count
            foreseen.append(character in own[side] or (is_useful and used > 1))
            if is_useful:
                own[side].add(character)
            if side in _RULED_OUT and used > count * _NEGLIGIBLE_SHARE:
                own[_RULED_OUT[side]].discard(character)
            elif side in _RULED_OUT and is_large and count >= _TELLING_MATCHES and character not in own[side]:
                own[_RULED_OUT[side]].add(character)
        is_foreseen |= np.array(foreseen, bool)[groups]

    counts, uses, losses = (
        np.bincount(matches.rules[chosen], minlength=len(rules)) for chosen in (..., is_used, is_used & ~is_foreseen)
    )
    tolerable = _TOLERABLE_LOSS * len(text.expressions) if is_large else 0
    is_worth_listing = (uses <= _WEAK_SHARE * counts) & (losses <= tolerable)
    return {
        rule.name: Neighbours(*("".join(sorted(characters)) for characters in lists[number]))
        for number, rule in enumerate(rules)
        if is_worth_listing[number] and (counts[number] >= _SOME_MATCHES or rule.name in inherited)
    }
