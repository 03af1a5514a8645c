"""Reads a rule base from UTF-8 text. docs/formats.md describes the form."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from timex.errors import InputError
from timex.files import read_text
from timex.matching.contexts import read_context
from timex.matching.matcher import Matcher
from timex.matching.migration import from_format_1
from timex.matching.rulebase import FORMAT_VERSION, Entry, Merge, Neighbours, Pattern, Rule, RuleBase, WeightRows
from timex.matching.table import UnfitRegex
from timex.matching.weights import JOINT_TEMPLATES, TEMPLATES, DamagedWeights
from timex.paths import StrPath

MAX_BYTES = 64 * 2**20
MAX_PATTERN_LENGTH = 10_000
MAX_HAND_WRITTEN = 100_000
"""Patterns, or phrases never to tag."""

_HEADING = re.compile(r"\n\[(rules|patterns|never|glossary|use|neighbours|words|end|weights [a-z0-9 -]+)\][ \t]*(?=\n)")
_HAND_WRITTEN = ("patterns", "never", "glossary")
_MISTYPED_HEADING = re.compile(r"[\[［【][A-Za-z ]+[]］】]")
_ENTRY = re.compile(r"(.*\S)\s*[=＝]\s*([^\s=＝][^=＝]*)")
_CONTEXTS_AND_WEIGHTS = re.compile(r"(?:\S+ -?[0-9]{1,6}(?: |$))*+")
_TRAILING_COMMENT = re.compile(r"\s#")
_HASH_AS_A_NAME = re.compile(r"#[^\w\s]*\t")
"""A corpus may teach a rule for the sign itself, whose rows are no comments."""


def load(path: StrPath, encoding: str | None = None) -> Matcher:
    """Read and compile a rule base, so that any damage shows here, with its place."""
    header, *sections = _sections(path, encoding)
    version, settings = _read_header(header)
    named = _by_name(sections)
    if not sections or ("end" not in named and (settings.keys() - {"origin"} or "rules" in named)):
        cause = "it is cut short: a learned rule base ends with [end], and a hand-written one has a section"
        raise InputError.at(path, None, cause)
    base = _rule_base(settings, named)
    try:
        return Matcher(from_format_1(base) if version == 1 else base)
    except UnfitRegex as error:
        raise named["rules"][0].error(str(error)) from error
    except DamagedWeights as error:
        raise named[f"weights {error.template}"][0].error(str(error)) from error


class _Section(NamedTuple):
    path: StrPath
    name: str
    line: int
    body: str

    def error(self, cause: str, line: int | None = None) -> InputError:
        return InputError.at(self.path, line or self.line, cause)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines, stripped, without blank ones and comments."""
        numbered = enumerate(map(str.strip, self.body.split("\n")), self.line)
        return ((number, line) for number, line in numbered if line and line[0] != "#")

    def rows(self, width: int, expected: str) -> Iterator[list[str]]:
        """Lines cut at tabs. They are not stripped, since a space can be a rule, nor numbered, which is slow."""
        for line in self.body.split("\n"):
            if line.lstrip()[:1] not in "#" or _HASH_AS_A_NAME.match(line):
                if len(row := line.split("\t")) != width:
                    raise self.error_in(row, f"expected {expected}, between tabs")
                yield row

    def error_in(self, row: list[str], cause: str) -> InputError:
        return self.error(cause, self.line + self.body.split("\n").index("\t".join(row)))


def _sections(path: StrPath, encoding: str | None) -> Iterator[_Section]:
    text = read_text(path, encoding, limit=MAX_BYTES)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    parts = ["", *_HEADING.split(text + "\n")]
    line = 1
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        yield _Section(path, name, line, body)
        line += body.count("\n") + 1


def _by_name(sections: Iterable[_Section]) -> dict[str, list[_Section]]:
    named = defaultdict(list)
    for section in sections:
        if section.name in named and section.name not in _HAND_WRITTEN:
            raise section.error(f"[{section.name}] stands here a second time")
        if section.name == "end" and (stray := next(section.lines(), None)):
            raise section.error("text after [end] needs a heading such as [patterns]", stray[0])
        named[section.name].append(section)
    return named


def _rule_base(settings: dict[str, str], named: dict[str, list[_Section]]) -> RuleBase:
    merge: Merge = "learned" if settings.get("merge") == "learned" else "adjacent"
    weights = (sections[0] for name, sections in named.items() if name.startswith("weights "))
    return RuleBase(
        merge=merge,
        threshold=float(settings.get("threshold", 0)),
        origin=settings.get("origin", "written by hand"),
        weights=dict(map(_read_weights, weights)),
        rules=tuple(rule for section in named["rules"] for rule in _read_rules(section)),
        words=dict(pair for section in named["words"] for pair in _read_words(section)),
        neighbours=dict(pair for section in named["neighbours"] for pair in _read_neighbours(section)),
        patterns=tuple(Pattern(line, place) for line, place in _read_hand_written(named["patterns"])),
        never=tuple(line for line, _ in _read_hand_written(named["never"])),
        glossary=tuple(_read_entry(line, place) for line, place in _read_hand_written(named["glossary"])),
        use=dict(pair for section in named["use"] for pair in _read_use(section)),
    )


def _read_header(section: _Section) -> tuple[int, dict[str, str]]:
    """The format and the settings."""
    lines = section.lines()
    number, first = next(lines, (1, ""))
    version = re.fullmatch(r"timex-rules\s+([1-9][0-9]{0,8})", first)
    if not version:
        raise section.error("not a rule base; if it is meant as one, add 'timex-rules 1' as its first line", number)
    if int(version[1]) > FORMAT_VERSION:
        cause = f"format {version[1]} is newer than this timex, which reads format {FORMAT_VERSION}; upgrade zh-timex"
        raise section.error(cause, number)
    settings = {}
    for number, line in lines:
        name, _, value = (part.strip() for part in line.partition(":"))
        if name not in ("merge", "threshold", "origin"):
            cause = f"expected merge, threshold, origin or a heading such as [patterns] or [never], not {line[:40]!r}"
            raise section.error(cause, number)
        if name == "merge" and value not in ("learned", "adjacent"):
            raise section.error(f"merge must be learned or adjacent, not {value[:40]!r}", number)
        if name == "threshold" and not _is_share(value):
            raise section.error(f"the threshold must be a number from 0 to 1, not {value[:40]!r}", number)
        settings[name] = value
    return int(version[1]), settings


def _is_share(written: str) -> bool:
    try:
        return 0 <= float(written) <= 1
    except ValueError:
        return False


def _read_rules(section: _Section) -> Iterator[Rule]:
    for row in section.rows(len(Rule._fields), ", ".join(Rule._fields)):
        name, regex, true, false, score, kind, family, grade, example = row
        try:
            rule = Rule(name, regex, int(true), int(false), float(score), kind, family, grade, example)
        except ValueError as error:
            raise section.error_in(row, "a rule's counts must be whole numbers, and its score a number") from error
        if not 0 <= rule.score <= 1:
            raise section.error_in(row, "a rule's score must be from 0 to 1")
        yield rule


def _read_neighbours(section: _Section) -> Iterator[tuple[str, Neighbours]]:
    for name, *sides in section.rows(1 + len(Neighbours._fields), "a rule and five lists of characters"):
        yield name, Neighbours(*map(read_context, sides))


def _read_weights(section: _Section) -> tuple[str, WeightRows]:
    template = section.name.removeprefix("weights ")
    if template not in TEMPLATES and template not in JOINT_TEMPLATES:
        raise section.error(f"there is no template '{template}'")
    rows: dict[str, str] = {}
    for subject, entries in section.rows(2, "a name and its weights"):
        rows[subject] = f"{rows[subject]} {entries}" if subject in rows else entries
    return template, rows


def _read_words(section: _Section) -> Iterator[tuple[str, str]]:
    for label, words in section.rows(2, "a label and its words"):
        if len(label) != 2:
            raise section.error_in([label, words], "words are labelled with a level and a part of speech")
        yield label, words


def _read_use(section: _Section) -> Iterator[tuple[str, str]]:
    for name, weights in section.rows(2, "a question with a template, and its weights"):
        if not _CONTEXTS_AND_WEIGHTS.fullmatch(weights):
            raise section.error_in([name, weights], "these weights are not pairs of a context and a whole number")
        yield name, weights


def _read_entry(line: str, place: str) -> Entry:
    if not (match := _ENTRY.fullmatch(line)):
        raise InputError(f"{place}: expected a word, an equals sign and its meaning as a time expression")
    return Entry(match[1], match[2], place)


def _read_hand_written(sections: Iterable[_Section]) -> Iterator[tuple[str, str]]:
    """Each pattern or phrase, and its place. Slips that would otherwise pass for one are refused."""
    lines = ((section, *line) for section in sections for line in section.lines())
    for count, (section, number, line) in enumerate(lines, 1):
        if count > MAX_HAND_WRITTEN:
            raise section.error(f"[{section.name}] may have at most {MAX_HAND_WRITTEN:,} lines", number)
        if len(line) > MAX_PATTERN_LENGTH:
            raise section.error(f"a line here may have at most {MAX_PATTERN_LENGTH:,} characters", number)
        if _MISTYPED_HEADING.fullmatch(line):
            raise section.error(f"{line} is no heading; start a line with [patterns], [never] or [glossary]", number)
        if _TRAILING_COMMENT.search(line):
            raise section.error("a comment needs a line of its own; to match the sign itself, write ＃", number)
        yield line, f"{section.path}, line {number}"
