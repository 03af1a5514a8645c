"""What is known of each match: its rule, the characters around it and the words that it cuts."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from timex.folding import CodePoints, code_points
from timex.matching.dictionary import PIECE_FACTORS, Dictionary
from timex.matching.lookup import Keys, Recipes
from timex.matching.rulebase import Rule
from timex.matching.table import MAX_PRIMITIVE_TOKENS
from timex.matching.tokens import Indices, Matches, Tokens

SUBJECTS = ("rule", "kind", "family", "grade", "any")

# The two characters on each side of the match's start, and of its end.
_AT_START, _AT_END = ("before2", "before", "first", "second"), ("penult", "last", "after", "after2")
_AROUND = np.arange(-2, 2)[:, None]
_CHARACTERS = (*_AT_START, *_AT_END)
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


_SUBJECT_ROWS, _START_ROWS, _END_ROWS = _rows(SUBJECTS), _rows(_AT_START), _rows(_AT_END)
_LEVEL_ROWS, _PART_OF_SPEECH_ROWS = _rows(_LEVELS), _rows(_PARTS_OF_SPEECH)
_UNIT_ROWS = _rows(_UNITS)
_PIECES = Recipes([[ROW[name] for name in piece] for piece in (_LEVELS | _PARTS_OF_SPEECH).values()], PIECE_FACTORS)
_LENGTH_DIGITS = np.minimum(np.arange(MAX_PRIMITIVE_TOKENS + 1), 9) + ord("0")
_ANY_CORE = np.array(ord("!"), np.int64)
"""Below every other printed character, so that it stands for whichever is ahead."""
_LONGEST_TITLE = 12
_UNIT_BITS = 21
_UNIT_MASK, _LENGTH_RANKS = np.array(2**_UNIT_BITS - 1), np.arange(MAX_PRIMITIVE_TOKENS + 1) << _UNIT_BITS
_NO_UNIT = -(2**32)
"""Of a rule that is no core: it loses at any length."""
_KEY = np.dtype(np.uint64)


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

    def __init__(self, subjects: Subjects, words: Mapping[str, str], is_core: ArrayLike) -> None:
        self._of_rules = subjects.of_rules.astype(np.int64)
        self._is_core = np.array(is_core, np.intp)
        units = code_points("".join(_unit(name) for name, *_ in subjects.named)).astype(np.int64)
        self._units = np.where(self._is_core, units, _NO_UNIT)
        self._dictionary = Dictionary(words)

    def describe(self, tokens: Tokens, matches: Matches) -> Keys:
        """The matches must be in order of their ends."""
        symbols, (starts, ends, rules) = tokens.symbols, matches
        traits, lengths = np.zeros((len(TRAITS), len(rules)), np.int64), ends - starts
        as_keys = traits.view(_KEY)
        traits[_SUBJECT_ROWS] = self._of_rules.take(rules, 1)
        traits[_START_ROWS] = symbols[starts + _AROUND]
        traits[_END_ROWS] = symbols[ends + _AROUND]
        labels = self._dictionary.labels[_PIECES.keys(as_keys)]
        traits[_LEVEL_ROWS] = self._dictionary.levels.take(labels[: len(_LEVELS)])
        traits[_PART_OF_SPEECH_ROWS] = self._dictionary.parts_of_speech.take(labels[len(_LEVELS) :])
        traits[ROW["length"]] = _LENGTH_DIGITS[lengths]
        if tokens.has_title:
            traits[ROW["title"]] = _in_title(symbols, starts) * ord("《")

        # The last character of the longest core that starts one place on: 天 after the 3 of 3到5天.
        last_characters = np.zeros(len(symbols), np.int64)
        last_characters[starts * self._is_core[rules]] = traits[ROW["last"]]
        ahead = traits[ROW["ahead"]] = last_characters[1:][ends]
        traits[ROW["resumes"]] = np.minimum(ahead, _ANY_CORE)

        ending, starting = np.zeros(len(symbols) + 1, np.int64), np.zeros(len(symbols), np.int64)
        longest_wins = _LENGTH_RANKS[lengths] + self._units[rules]
        np.maximum.at(ending[1:], ends, longest_wins)
        np.maximum.at(starting, starts, longest_wins)
        units = traits[_UNIT_ROWS]
        units[0], units[1], units[2] = ending[starts], ending[1:][starts], starting[ends]
        units &= _UNIT_MASK
        return as_keys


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
