"""The rule base as UTF-8 text. docs/formats.md describes the form."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from timex.errors import InputError
from timex.files import StrPath, read_text
from timex.matching.matcher import Matcher
from timex.matching.rulebase import Neighbours, Pattern, Rule, RuleBase, WeightRow
from timex.matching.table import UnfitRegex
from timex.matching.weights import JOINT_TEMPLATES, TEMPLATES, DamagedWeights, read_context, show_context

FORMAT_VERSION = 1
MAX_BYTES = 64 * 2**20
MAX_PATTERN_LENGTH = 10_000

_PACKAGE = Path(__file__).parents[1]
_HEADING = re.compile(r"\n\[(rules|patterns|never|neighbours|words|end|weights [a-z0-9 -]+)\][ \t]*(?=\n)")
_LEARNED_ONLY = "a learned rule base ends with [end], so this one is cut short"


@cache
def shipped() -> Matcher:
    """The wheel holds the shipped rule base inside the package; a checkout holds it beside the package."""
    packed = _PACKAGE / "rules" / "default.rules"
    return load(packed if packed.exists() else _PACKAGE.parent / "rules" / "default.rules", "utf-8")


def format_rules(base: RuleBase) -> str:
    header = [f"merge: {base.merge}", f"threshold: {base.threshold}", f"origin: {base.origin}"]
    sections = {
        "patterns": [pattern.regex for pattern in base.patterns],
        "never": list(base.never),
        "rules": ["# " + "\t".join(Rule._fields), *("\t".join(map(str, rule)) for rule in base.rules)],
        "neighbours": ["\t".join([name, *map(show_context, sides)]) for name, sides in base.neighbours.items()],
        **{f"weights {template}": ["\t".join(row) for row in rows] for template, rows in base.weights.items()},
        "words": [f"{label}\t{words}" for label, words in base.words.items()],
    }
    body = ["\n".join([f"[{name}]", *lines]) for name, lines in sections.items() if lines]
    return "\n\n".join(["\n".join([f"timex-rules {FORMAT_VERSION}", *header]), *body, "[end]\n"])


class _Section(NamedTuple):
    path: StrPath
    name: str
    line: int
    body: str

    def lines(self) -> Iterator[tuple[int, str]]:
        numbered = enumerate(self.body.split("\n"), self.line)
        return ((number, line) for number, line in numbered if line.strip() and not line.lstrip().startswith("#"))

    def pairs(self) -> list[list[str]]:
        """Lines of a name, a tab and its entries."""
        pairs = [line.split("\t") for line in self.body.split("\n") if line and line[0] != "#"]
        if any(len(pair) != 2 for pair in pairs):
            number = next((number for number, line in self.lines() if line.count("\t") != 1), self.line)
            raise InputError.at(self.path, number, "expected a name, a tab and its entries")
        return pairs


def _sections(path: StrPath, encoding: str | None) -> Iterator[_Section]:
    text = read_text(path, encoding, limit=MAX_BYTES).replace("\r\n", "\n")
    parts = ["", *_HEADING.split(text + "\n")]
    line = 1
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        yield _Section(path, name, line, body)
        line += body.count("\n") + 1


def _read_header(section: _Section) -> dict[str, str]:
    (number, first), *others = list(section.lines()) or [(1, "")]
    version = re.fullmatch(r"timex-rules +([0-9]{1,9})", first.strip())
    if not version:
        raise InputError.at(section.path, number, f"not a rule base, which starts with 'timex-rules {FORMAT_VERSION}'")
    if int(version[1]) > FORMAT_VERSION:
        cause = f"format {version[1]} is newer than this timex, which reads format {FORMAT_VERSION}; upgrade zh-timex"
        raise InputError.at(section.path, number, cause)
    header = {}
    for number, line in others:
        setting = re.fullmatch(
            r"(merge): (learned|adjacent)|(threshold): ([0-9]\.[0-9e-]+)|(origin):(.*)", line.strip()
        )
        if not setting:
            cause = f"expected merge, threshold, origin or a heading such as [patterns] or [never], not {line[:40]!r}"
            raise InputError.at(section.path, number, cause)
        name, value = (group for group in setting.groups() if group is not None)
        header[name] = value.strip()
    return header


def _read_rules(section: _Section) -> Iterator[Rule]:
    for number, line in section.lines():
        try:
            name, regex, true, false, score, kind, family, grade, example = line.split("\t")
            yield Rule(name, regex, int(true), int(false), float(score), kind, family, grade, example)
        except ValueError as error:
            raise InputError.at(section.path, number, f"a rule is {', '.join(Rule._fields)}, between tabs") from error


def _read_neighbours(section: _Section) -> Iterator[tuple[str, Neighbours]]:
    for number, line in section.lines():
        name, *sides = line.split("\t")
        if len(sides) != len(Neighbours._fields):
            raise InputError.at(section.path, number, "expected a rule and five lists of characters, between tabs")
        yield name, Neighbours(*map(read_context, sides))


def _read_patterns(section: _Section) -> Iterator[Pattern]:
    for number, line in section.lines():
        if len(line) > MAX_PATTERN_LENGTH:
            raise InputError.at(section.path, number, f"a pattern may have at most {MAX_PATTERN_LENGTH:,} characters")
        yield Pattern(line.strip(), f"{section.path}, line {number}")


def _read_words(section: _Section) -> dict[str, str]:
    words = {label: entries for label, entries in section.pairs()}
    if any(len(label) != 2 for label in words):
        raise InputError.at(section.path, section.line, "words are labelled with a level and a part of speech")
    return words


def load(path: StrPath, encoding: str | None = None) -> Matcher:
    """Read and compile a rule base, so that any damage shows here, with its place."""
    header_section, *sections = _sections(path, encoding)
    header = _read_header(header_section)
    named = {section.name: section for section in sections}
    if ("merge" in header or "rules" in named) and "end" not in named:
        raise InputError.at(path, None, _LEARNED_ONLY)

    rules: list[Rule] = []
    patterns: list[Pattern] = []
    never: list[str] = []
    words: dict[str, str] = {}
    neighbours: dict[str, Neighbours] = {}
    weights: dict[str, tuple[WeightRow, ...]] = {}
    for section in sections:
        template = section.name.removeprefix("weights ")
        if section.name == "rules":
            rules += _read_rules(section)
        elif section.name == "patterns":
            patterns += _read_patterns(section)
        elif section.name == "never":
            never += (line.strip() for _, line in section.lines())
        elif section.name == "neighbours":
            neighbours.update(_read_neighbours(section))
        elif section.name == "words":
            words |= _read_words(section)
        elif template in TEMPLATES or template in JOINT_TEMPLATES:
            weights[template] = tuple(map(WeightRow._make, section.pairs()))
        elif section.name != "end":
            raise InputError.at(path, section.line, f"there is no template '{template}'")
        elif stray := next(section.lines(), None):
            raise InputError.at(path, stray[0], "text after [end] needs a heading such as [patterns]")

    try:
        threshold = float(header.get("threshold", 0))
    except ValueError as error:
        raise InputError.at(path, None, f"the threshold {header['threshold']} is not a number") from error
    merge = "learned" if header.get("merge") == "learned" else "adjacent"
    origin = header.get("origin", "written by hand")
    try:
        return Matcher(
            RuleBase(merge, threshold, origin, tuple(rules), weights, words, neighbours, tuple(patterns), tuple(never))
        )
    except UnfitRegex as error:
        raise InputError.at(path, named["rules"].line, str(error)) from error
    except DamagedWeights as error:
        raise InputError.at(path, named[f"weights {error.template}"].line, str(error)) from error
