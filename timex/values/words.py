"""The word tables, as atoms."""

from functools import cache, lru_cache
from typing import Any

from timex.values.numerals import read_number
from timex.vocabulary import ANIMALS, BRANCHES, STEMS, rows

Atom = tuple[str, Any]
"""A kind and its value: ("unit", "year"), ("now", -1), ("n", Number)."""


@lru_cache(maxsize=4096)
def number_atom(written: str) -> Atom:
    return "n", read_number(written)


ONE = number_atom("1")


def _atom(written: str) -> Atom:
    if written.isdigit() or written == "?":
        return number_atom(written)
    kind, *values = (int(part) if part.lstrip("-").isdigit() else part for part in written.split(":"))
    return str(kind), values[0] if len(values) == 1 else tuple(values)


class Words:
    def __init__(self) -> None:
        self.atoms: dict[str, tuple[Atom, ...]] = {}
        for spellings, (meaning,) in rows("words"):
            self._add(spellings, *map(_atom, meaning.split()))
        for spellings, (rule,) in rows("festivals"):
            self._add(spellings, ("festival", rule))
        for spellings, (place,) in rows("solar_terms"):
            self._add(spellings, ("term", int(place)))
        for places, zone in rows("zones"):
            self._add([f"{place}时间" for place in places], ("zone", zone[0]) if zone else ("filler", ()))
        self._add_cycles()
        self.eras = {
            name: (calendar == "lunar", tuple(int(year) + (int(year) < 0) for year in starts.split()))
            for spellings, (calendar, starts) in rows("eras")
            for name in spellings
        }
        self.dynasties = {name: int(year) for names, (year,) in rows("dynasties") for name in names}
        # These can only open an expression: 三日前 holds no 日前, 去年年底 no 年年, and 十来年 no 来年.
        self._openers = {
            word
            for word, atoms in self.atoms.items()
            if atoms and atoms[0][0] in ("vague", "every") and word[0] != "每"
        } | {"来年"}
        self._by_first_two: dict[str, list[str]] = {}
        for word in sorted(self.atoms, key=len, reverse=True):
            self._by_first_two.setdefault(word[:2], []).append(word)

    def _add(self, spellings: list[str], *atoms: Atom) -> None:
        self.atoms.update(dict.fromkeys(spellings, tuple(atom for atom in atoms if atom[0] != "filler")))

    def _add_cycles(self) -> None:
        for place in range(60):
            name = STEMS[place % 10] + BRANCHES[place % 12]
            self._add([f"{name}年", name][: 1 if name in self.atoms else 2], ("cycle", (place, 60)))
        for place, (branch, animal) in enumerate(zip(BRANCHES, ANIMALS, strict=True)):
            self._add([f"{animal}年"], ("cycle", (place, 12)))
            self._add([f"{branch}时"], number_atom(f"{(2 * place - 1) % 24:02}"), ("oclock", 24))

    def at(self, text: str, position: int) -> str:
        """The longest word that starts here."""
        for word in self._by_first_two.get(text[position : position + 2], ()):
            if text.startswith(word, position) and (position == 0 or word not in self._openers):
                return word
        return text[position] if text[position] in self.atoms else ""


words = cache(Words)
