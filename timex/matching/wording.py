"""Puts into words what a weight is for."""

from collections.abc import Mapping

from timex.matching.dictionary import NO_LEVEL
from timex.matching.tokens import SHAPES

_CUTS = {
    "cut-start-out": ("before2", "before", "first"),
    "cut-start-in": ("before", "first", "second"),
    "cut-start": ("before", "first"),
    "cut-end-out": ("last", "after", "after2"),
    "cut-end-in": ("penult", "last", "after"),
    "cut-end": ("last", "after"),
}
_PARTS_OF_SPEECH = {
    "n": "a noun",
    "N": "a name",
    "S": "a place name",
    "v": "a verb",
    "a": "an adjective",
    "d": "an adverb",
    "r": "a pronoun",
    "p": "a preposition",
    "c": "a conjunction",
    "u": "a particle",
    "m": "a numeral",
    "q": "a measure word",
    "t": "a time word",
    "#": "a number",
    "L": "a Latin letter",
    ",": "punctuation",
}
_OF_ITS_OWN = {
    "start": "its record at the start of a time",
    "inside": "its record in times",
    "end": "its record at the end of a time",
}


def in_words(template: str, traits: Mapping[str, str]) -> str:
    """Such as "coming after 放" or "cutting through the word 说明". `traits` are one match's, by name."""
    slot, _, *weighed = template.split()
    for cut, characters in _CUTS.items():
        if cut in weighed and traits[cut] != NO_LEVEL:
            return f"cutting through the word {''.join(traits[name] for name in characters)}"
    if "title" in weighed and traits["title"] != "\0":
        return "standing in a 《title》"
    places = [f"{side} {seen}" for side in ("after", "before") if (seen := _neighbour(side, weighed, traits))]
    return f"coming {' and '.join(places)}" if places else _OF_ITS_OWN[slot]


def _neighbour(side: str, weighed: list[str], traits: Mapping[str, str]) -> str | None:
    """What a match comes "after" or "before", if the template looks at it."""
    near = "before" if side == "after" else "after"
    if near in weighed or f"{near}2" in weighed:
        if traits[near] == "\n":
            return "the start of a line" if side == "after" else "the end of a line"
        seen = [traits[near], *([traits[f"{near}2"]] if f"{near}2" in weighed else [])]
        return _quoted(seen[::-1] if side == "after" else seen)
    classes = (traits[name] for name in (f"word-{near}", f"type-{near}") if name in weighed)
    return next((_PARTS_OF_SPEECH[each] for each in classes if each in _PARTS_OF_SPEECH), None)


def _quoted(symbols: list[str]) -> str:
    text = "".join("<digits>" if symbol in SHAPES else symbol for symbol in symbols if symbol != "\n")
    return text if text.isalpha() else f'"{text}"'
