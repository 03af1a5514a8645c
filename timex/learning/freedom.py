"""How freely each weight may move in a correction: the variance of its prior.

A weight that much other text depends on is stiff, so a lone mistake is mended by the weights of its own context. Each
further mistake that pushes a weight the same way loosens it, which is how a convention is taken up.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import prod, sqrt

from timex.learning.rivals import CorpusLattice, Dispute
from timex.learning.segmenter import vocabulary
from timex.matching.contexts import read_context
from timex.matching.rulebase import Rule, RuleBase
from timex.matching.traits import SUBJECTS, subjects_of
from timex.matching.weights import Feature

_LOOSENING = 6.0
"""By what factor each further mistake loosens a weight."""
_MOST_MISTAKES = 30
_LOOSEST_OF_A_RULE = 30.0
"""Above the limit of 1 for all others, so that a convention holds in contexts that the corpus does not show."""
_FEWEST_USES = 3.0

# Rough shares of matches that have a trait. No sample of other text is at hand to count them in.
_NEIGHBOURS = ("before", "before2", "after", "after2")
_OWN_TRAITS = ("first", "last", "length", "title")
_SHARE_OF_OWN_TRAIT, _SHARE_OF_CLASS, _SHARE_OF_SIGN, _SHARE_OF_RARE_CHARACTER = 0.7, 0.3, 0.1, 0.001
_DICTIONARY_CHARACTERS = 2e7
_DICTIONARY_SCALE = 50
"""About how much more text jieba's frequencies come from than the shipped rules' records do."""


class Freedom:
    def __init__(self, base: RuleBase, lattice: CorpusLattice, mistakes: Iterable[Dispute]) -> None:
        self._matches: Counter[tuple[str, str]] = Counter()
        for rule in base.rules:
            self._matches.update(dict.fromkeys(zip(SUBJECTS, subjects_of(rule), strict=True), _matches(rule)))
        self._annotated = Counter(feature for chain in lattice.annotated for feature in lattice.features(chain))

        self._vague = {rule.name for rule in base.rules if rule.family == "vague"}
        self._lattice = lattice
        self._pushes: dict[tuple[Feature, bool], list[Dispute]] = defaultdict(list)
        for mistake in mistakes:
            for feature, count in lattice.difference(mistake).items():
                self._pushes[feature, count > 0].append(mistake)

    def __call__(self, feature: Feature) -> float:
        up, down = (self._independent(feature, self._pushes[feature, is_up]) for is_up in (True, False))
        mistakes, already_right = abs(up - down), max(0, self._annotated[feature] - len(self._pushes[feature, True]))
        evidence = mistakes * mistakes / (mistakes + already_right or 1)
        loosening: float = _LOOSENING ** min(_MOST_MISTAKES, max(0, evidence - 1))
        is_rules_own = feature[0].split()[1:] == ["rule"]
        return min(_LOOSEST_OF_A_RULE if is_rules_own else 1, loosening / (self._uses(feature) + _FEWEST_USES))

    def _independent(self, feature: Feature, mistakes: list[Dispute]) -> int:
        """How many separate pieces of evidence about a feature some mistakes are."""
        template, subject, _ = feature
        if "rule" not in template.split():  # 目前 ten times says nothing of 现在
            return len(set(map(self._lattice.rules_in, mistakes)))
        # Nor does 嫦娥五号 ten times say that 五号 is no date. Only on vague words do schemes differ so readily.
        false_spans = [mistake.rivals[0] for mistake in mistakes if not mistake.annotated]
        sides = zip(*map(self._lattice.neighbours, false_spans), strict=True)
        settings = (max if subject in self._vague else min)((len(set(side)) for side in sides), default=0)
        return len(mistakes) - len(false_spans) + settings

    def _uses(self, feature: Feature) -> float:
        """How often the feature may be expected in the text that the rules were scored on."""
        template, subject, context = feature
        slot, subject_sort, *traits = template.split()
        uses: float = self._matches[subject_sort, subject]
        if slot == "joint":
            fewer, more = sorted((uses, self._matches[traits[0], context]))
            return fewer * sqrt(more / self._matches["any", "*"])
        return uses * prod(map(_share, traits, read_context(context)))


def _matches(rule: Rule) -> int:
    """A rule from a small corpus has a short record, however common its word is."""
    entry = vocabulary().get(rule.name)
    return 1 + max(rule.true + rule.false, entry.frequency // _DICTIONARY_SCALE if entry else 0)


def _share(trait: str, character: str) -> float:
    if trait not in _NEIGHBOURS:
        return _SHARE_OF_OWN_TRAIT if trait in _OWN_TRAITS else _SHARE_OF_CLASS
    if character.isascii() or not character.isalpha():
        return _SHARE_OF_SIGN
    entry = vocabulary().get(character)
    return _SHARE_OF_RARE_CHARACTER + (entry.frequency / _DICTIONARY_CHARACTERS if entry else 0)
