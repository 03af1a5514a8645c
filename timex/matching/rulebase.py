"""What a rule base holds, and how it is saved."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from timex.matching.contexts import show_context
from timex.paths import StrPath

FORMAT_VERSION = 2

Merge = Literal["learned", "adjacent"]


class Rule(NamedTuple):
    """A generalized time primitive, with its record on the training text."""

    name: str
    regex: str
    true: int
    false: int
    score: float
    kind: str
    """Shared by rules that behave alike, such as 今天 and 明天."""
    family: str
    """Shared by kinds that behave alike."""
    grade: str
    """Shared by rules with a like record: a score band, an amount of evidence, and a role such as alone or inner."""
    example: str

    @property
    def role(self) -> str:
        return self.grade.partition("-")[2]


class Pattern(NamedTuple):
    """A regex that a person wrote, and where."""

    regex: str
    place: str


class Entry(NamedTuple):
    """A line of a glossary: a word or regex, its meaning as a time expression, and where it was written."""

    word: str
    meaning: str
    place: str


class Neighbours(NamedTuple):
    """A weak rule's match counts only if the character before it, its first, or the one after it is listed."""

    before: str = ""
    first: str = ""
    after: str = ""
    not_before: str = ""
    """Characters before it that rule it out even so."""
    not_after: str = ""


WeightRows = Mapping[str, str]
"""For each subject (a rule, kind or grade), its contexts and weights by turns, kept as text to be parsed in bulk."""


@dataclass(frozen=True, repr=False)
class RuleBase:
    """Rules, and the weights that merge their matches. `timex.learn` makes one and `timex.Tagger` runs one."""

    merge: Merge = "adjacent"
    threshold: float = 0.0
    origin: str = ""
    """How it was learned, in words."""
    rules: tuple[Rule, ...] = ()
    weights: Mapping[str, WeightRows] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    """Dictionary words between spaces, under their frequency level and part of speech."""
    neighbours: Mapping[str, Neighbours] = field(default_factory=dict)
    patterns: tuple[Pattern, ...] = ()
    never: tuple[str, ...] = ()
    glossary: tuple[Entry, ...] = ()
    use: Mapping[str, str] = field(default_factory=dict)
    """Weights for how a time is used, by question and template. With none, those of the shipped rule base serve."""

    def __repr__(self) -> str:
        return f"<RuleBase: {len(self.rules)} learned rules, {len(self.patterns)} hand-written>"

    @property
    def hand_written(self) -> tuple[Pattern, ...]:
        """The patterns, and the glossary's words, which are found in the same way."""
        return self.patterns + tuple(Pattern(word, place) for word, _, place in self.glossary)

    def is_core(self, rule: Rule) -> bool:
        return rule.score > self.threshold

    def with_extra(self, extra: "RuleBase") -> "RuleBase":
        """This rule base with another's hand-written sections."""
        patterns, never = self.patterns + extra.patterns, self.never + extra.never
        return replace(self, patterns=patterns, never=never, glossary=extra.glossary + self.glossary)

    def save(self, path: StrPath) -> None:
        """Write the rule base as UTF-8 text, atomically."""
        from timex.files import write_atomically

        with write_atomically(path) as file:
            file.write(_as_text(self).encode())


def _as_text(base: RuleBase) -> str:
    header = [f"merge: {base.merge}", f"threshold: {base.threshold}", f"origin: {base.origin}"]
    sections = {
        "patterns": [pattern.regex for pattern in base.patterns],
        "never": list(base.never),
        "glossary": [f"{word} = {meaning}" for word, meaning, _ in base.glossary],
        "rules": ["# " + "\t".join(Rule._fields), *("\t".join(map(str, rule)) for rule in base.rules)],
        "neighbours": ["\t".join([name, *map(show_context, sides)]) for name, sides in base.neighbours.items()],
        **{f"weights {template}": list(map("\t".join, rows.items())) for template, rows in base.weights.items()},
        "use": list(map("\t".join, base.use.items())),
        "words": [f"{label}\t{words}" for label, words in base.words.items()],
    }
    body = ["\n".join([f"[{name}]", *lines]) for name, lines in sections.items() if lines]
    text = "\n\n".join(["\n".join([f"timex-rules {FORMAT_VERSION}", *header]), *body, "[end]\n"])
    return re.sub("[\ud800-\udfff]", "\ufffd", text)  # UTF-8 cannot hold the half emoji that scraped text has
