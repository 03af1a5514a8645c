"""Chooses the dictionary words that a rule base carries, so that tagging never needs jieba."""

import string
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from timex.folding import fold
from timex.learning.segmenter import Entry, vocabulary
from timex.learning.transforms import NUMERALS
from timex.matching.rulebase import Rule
from timex.matching.table import Table
from timex.matching.tokens import MARGIN, SHAPES, tokenize

_FREQUENCY_LEVELS = (0, 60, 400, 3000)
_COMMON = 100
"""A word this frequent is kept for its part of speech, even if no rule can cut it."""
_OFTEN_LOOSE = 100
"""A rule of one character that is true this often is apt to take the end of a longer word."""
_NOT_HAN = {"0#": SHAPES, "0L": string.ascii_lowercase, "0,": ",.;:!?。、"}
_PARTS_OF_SPEECH = {"nr": "N", "ns": "S", "nt": "S", "nz": "N"}


def _label(entry: Entry) -> str:
    tag = entry.part_of_speech
    return f"{bisect_right(_FREQUENCY_LEVELS, entry.frequency)}{_PARTS_OF_SPEECH.get(tag[:2], tag[0])}"


def words_that_matter(rules: Sequence[Rule]) -> dict[str, str]:
    """Common short words, and the pieces of other words that a rule's match would cut through."""
    entries = {fold(word): entry for word, entry in sorted(vocabulary().items(), key=lambda item: item[1])}
    entries = {word: entry for word, entry in entries.items() if word.isalpha() and not word.isascii()}
    entries = {word: entry for word, entry in entries.items() if len(word) == 1 or word.strip(NUMERALS)}  # 周六|十点
    pieces = {word: entry for word, entry in entries.items() if len(word) <= 2 and entry.frequency >= _COMMON}

    firsts, lasts = {rule.example[0] for rule in rules}, {rule.example[-1] for rule in rules}
    pieces |= {w: entry for w, entry in entries.items() if len(w) == 2 and (w[0] in lasts or w[1] in firsts)}

    # 里斯本 before 周五, and 中石化 after 去年
    loose = {rule.example for rule in rules if rule.true >= _OFTEN_LOOSE and len(rule.example) == 1}
    pieces |= {w: entry for w, entry in entries.items() if len(w) == 3 and (w[0] in loose or w[-1] in loose)}

    long_words = [word for word in entries if len(word) > 2]
    text = MARGIN.join(["", *long_words, ""])
    matches = Table([rule.regex for rule in rules]).matches(tokenize(text).symbols)
    matches = matches.take((matches.ends - matches.starts > 1).nonzero()[0])
    word_starts = np.cumsum([len(MARGIN), *(len(word) + len(MARGIN) for word in long_words)])
    owners = word_starts.searchsorted(matches.starts, "right") - 1
    for owner, start, end in sorted(zip(owners.tolist(), matches.starts.tolist(), matches.ends.tolist(), strict=True)):
        for piece in (text[start - 1 : start + 2], text[end - 2 : end + 1]):
            if "\n" not in piece:
                pieces[piece] = entries[long_words[owner]]

    by_label = defaultdict(list, {label: list(characters) for label, characters in _NOT_HAN.items()})
    for piece, entry in sorted(pieces.items()):
        by_label[_label(entry)].append(piece)
    return {label: " ".join(words) for label, words in sorted(by_label.items())}
