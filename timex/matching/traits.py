"""What is known of each match: its rule, the characters around it and the words that it cuts."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from timex.folding import CodePoints, code_points
from timex.matching.dictionary import PIECE_FACTORS, Dictionary
from timex.matching.lookup import Keys, Recipes
from timex.matching.rulebase import Rule
from timex.matching.table import MAX_PRIMITIVE_TOKENS
from timex.matching.tokens import Indices, Matches, Tokens

SUBJECTS = ("rule", "kind", "family", "grade", "any")

# Characters, by the end of the match that they are counted from and their distance from it.
_CHARACTERS = {
    "before2": (0, -2),
    "before": (0, -1),
    "first": (0, 0),
    "second": (0, 1),
    "penult": (1, -2),
    "last": (1, -1),
    "after": (1, 0),
    "after2": (1, 1),
}
# How common a word is that an end of the match cuts through, or that stands beside it.
_LEVELS = {
    "cut-start": ("before", "first"),
    "cut-start-out": ("before2", "before", "first"),
    "cut-start-in": ("before", "first", "second"),
    "cut-end": ("last", "after"),
    "cut-end-out": ("last", "after", "after2"),
    "cut-end-in": ("penult", "last", "after"),
    "level-before": ("before2", "before"),
    "level-after": ("after", "after2"),
}
_PARTS_OF_SPEECH = {
    "word-before": ("before2", "before"),
    "word-after": ("after", "after2"),
    "type-before": ("before",),
    "type-after": ("after",),
}
# The unit of the longest core that ends a place before the match, that ends at its start, and that starts at its end.
_UNITS = ("unit-back", "unit-before", "unit-after")
TRAITS = (*SUBJECTS, *_CHARACTERS, *_LEVELS, *_PARTS_OF_SPEECH, "length", "ahead", "resumes", "title", *_UNITS)
TOKEN_TRAITS = (*_CHARACTERS, "ahead")
"""Those that are tokens of the text."""
ROW = {name: row for row, name in enumerate(TRAITS)}


def _rows(names: Collection[str]) -> slice:
    first = ROW[next(iter(names))]
    return slice(first, first + len(names))


_SUBJECT_ROWS, _CHARACTER_ROWS = _rows(SUBJECTS), _rows(_CHARACTERS)
_LEVEL_ROWS, _PART_OF_SPEECH_ROWS = _rows(_LEVELS), _rows(_PARTS_OF_SPEECH)
_UNIT_ROWS = _rows(_UNITS)
_COUNTED_FROM, _DISTANCES = np.array(list(_CHARACTERS.values())).T
_DISTANCES = _DISTANCES[:, None]
_PIECES = Recipes([[ROW[name] for name in piece] for piece in (_LEVELS | _PARTS_OF_SPEECH).values()], PIECE_FACTORS)
_LENGTH_DIGITS = (np.minimum(np.arange(MAX_PRIMITIVE_TOKENS + 1), 9) + ord("0")).astype(np.uint64)
_ANY_CORE = np.array(ord("!"), np.uint64)
"""Below every other printed character, so that it stands for whichever is ahead."""
_LONGEST_TITLE = 12
_UNIT_BITS = 21


def subjects_of(rule: Rule) -> tuple[str, ...]:
    return rule.name, rule.kind, rule.family, rule.grade, "*"


class Subjects:
    """Numbers, from 1, the rules, kinds and grades that weights belong to."""

    def __init__(self, rules: Sequence[Rule], other_grades: Collection[str] = ()) -> None:
        own = self.named = [subjects_of(rule) for rule in rules]
        self.names = {subject: sorted({names[n] for names in own}) for n, subject in enumerate(SUBJECTS)}
        self.names["grade"] = sorted({*self.names["grade"], *other_grades})
        self.numbers = {
            subject: {name: number for number, name in enumerate(names, 1)} for subject, names in self.names.items()
        }
        self.of_rules: Keys = np.array(
            [[self.numbers[subject][names[n]] for names in own] for n, subject in enumerate(SUBJECTS)], np.uint64
        )


class Traits:
    """Describes matches as a matrix, with a row for each of `TRAITS`. All but the subjects are characters."""

    def __init__(self, subjects: Subjects, words: Mapping[str, str]) -> None:
        self._subjects = subjects.of_rules
        self._units = code_points("".join(_unit(name) for name, *_ in subjects.named))
        self._dictionary = Dictionary(words)

    def describe(self, tokens: Tokens, matches: Matches, is_core: NDArray[np.bool_]) -> Keys:
        """The matches must be in order of their ends."""
        symbols, (starts, ends, rules) = tokens.symbols, matches
        traits = np.empty((len(TRAITS), len(starts)), np.uint64)
        traits[_SUBJECT_ROWS] = self._subjects.take(rules, axis=1)
        traits[_CHARACTER_ROWS] = symbols[np.array((starts, ends)).take(_COUNTED_FROM, axis=0) + _DISTANCES]
        labels = self._dictionary.labels[_PIECES.keys(traits)]
        traits[_LEVEL_ROWS] = self._dictionary.levels.take(labels[: len(_LEVELS)])
        traits[_PART_OF_SPEECH_ROWS] = self._dictionary.parts_of_speech.take(labels[len(_LEVELS) :])
        traits[ROW["length"]] = _LENGTH_DIGITS[ends - starts]
        # The last character of the longest core that starts one place on: 天 after the 3 of 3到5天.
        units = np.zeros(len(symbols), np.uint32)
        units[starts * is_core[rules]] = traits[ROW["last"]]
        traits[ROW["ahead"]] = units[1:][ends]
        np.minimum(traits[ROW["ahead"]], _ANY_CORE, out=traits[ROW["resumes"]])
        traits[ROW["title"]] = _in_title(symbols, starts) * ord("《") if tokens.has_title else 0

        ending, starting = np.zeros((2, len(symbols)), np.int64)
        longest_wins = ((ends - starts) << _UNIT_BITS | self._units[rules]) * is_core[rules]
        np.maximum.at(ending, ends, longest_wins)
        np.maximum.at(starting, starts, longest_wins)
        traits[_UNIT_ROWS] = np.array((ending[starts - 1], ending[starts], starting[ends])) % 2**_UNIT_BITS
        return traits


def _unit(name: str) -> str:
    """One character for what a rule ends with, numbers aside: 月 for <digits>月, and w for 周<weekday>."""
    stem = name.removesuffix("<digits>").removesuffix("<numeral>") or "0"
    return stem[stem.rfind("<") + 1] if stem.endswith(">") else stem[-1]


def _in_title(symbols: CodePoints, places: Indices) -> NDArray[np.bool_]:
    """Which places lie inside a short 《title》."""
    marks = ((symbols == ord("《")) | (symbols == ord("》")) | (symbols == ord("\n"))).nonzero()[0]
    following = marks.searchsorted(places)
    left, right = marks[following - 1], marks[following]
    is_inside: NDArray[np.bool_] = (symbols[left] == ord("《")) & (symbols[right] == ord("》"))
    is_inside &= right - left < _LONGEST_TITLE
    return is_inside
