"""Compiles learned regexes to one table, and walks it from every position at once."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from timex.folding import CodePoints, code_points
from timex.matching.tokens import SHAPES, Alphabet, Indices, Matches
from timex.tuples import made

MAX_PRIMITIVE_TOKENS = 12
MAX_STATES = 100_000
MAX_CELLS = 2**28

_LITERAL = r"[^][\\(){}|+*?.^$0-9A-Z\n]|\\[^\w\n]"
_ITEM = (
    rf"(?P<digits>\\d\+)|\[(?P<members>(?:\\\W|[^][\\^0-9A-Z\n-])+)\](?P<repeats>\+)?"
    rf"|\(\?:(?P<words>(?:\w+\|)*\w+)\)|(?P<literal>{_LITERAL})"
)
_DIGITS = "".join(SHAPES)
_START = 1
"""State 0 is dead."""
_NO_RULE = np.array(-1)
_LENGTHS = np.arange(1, MAX_PRIMITIVE_TOKENS + 1)


class UnfitRegex(ValueError):
    """A regex, or a set of them, that no table can hold."""


class _Automaton(NamedTuple):
    sources: list[int]
    characters: list[str]
    targets: list[int]
    """With the two above, each move."""
    accepted: list[tuple[int, ...]]
    """The rules that each state accepts."""


class _Trie:
    """The regexes as a tree of their items. It is not deterministic, since a class overlaps its members."""

    def __init__(self, regexes: Sequence[str]) -> None:
        self._item = re.compile(_ITEM)  # not on import, as a stored table needs no trie
        self.moves: list[list[tuple[str, int]]] = [[]]
        self.accepts: dict[int, int] = {}
        self.final_runs: dict[int, str] = {}
        self._children: dict[tuple[int, str], int] = {}
        for rule, regex in enumerate(regexes):
            self._add(rule, regex)

    def _add(self, rule: int, regex: str) -> None:
        items = list(self._item.finditer(regex))
        if not items or sum(len(item[0]) for item in items) != len(regex):
            raise UnfitRegex(f"{regex} is more than literals and classes; put it under [patterns]")
        node = 0
        for item in items:
            if (node, item[0]) not in self._children:
                self._children[node, item[0]] = self._grow(node, item)
            node = self._children[node, item[0]]
        self.accepts[node] = rule
        if items[-1]["repeats"]:
            self.final_runs[rule] = items[-1]["members"]

    def _new_node(self) -> int:
        self.moves.append([])
        return len(self.moves) - 1

    def _grow(self, parent: int, item: re.Match[str]) -> int:
        child = self._new_node()
        if item["words"]:
            for word in item["words"].split("|"):
                node = parent
                for character in word[:-1]:
                    self.moves[node].append((character, node := self._new_node()))
                self.moves[node].append((word[-1], child))
            return child
        members = _DIGITS if item["digits"] else (item["members"] or item["literal"])
        move = re.sub(r"\\(.)", r"\1", members) if "\\" in members else members, child
        self.moves[parent].append(move)
        if item["repeats"]:
            self.moves[child].append(move)
        return child

    def determinize(self) -> _Automaton:
        """A state for each set of nodes that a text can reach."""
        subsets: list[tuple[int, ...]] = [(), (0,)]
        states = {subset: state for state, subset in enumerate(subsets)}
        automaton = _Automaton([], [], [], [])
        for state, subset in enumerate(subsets):
            reached: dict[str, tuple[int, ...]] = {}
            for node in subset:
                for characters, child in self.moves[node]:
                    for character in characters:
                        reached[character] = (*reached[character], child) if character in reached else (child,)
            for children in reached.values():
                target = children if len(children) == 1 else tuple(sorted(set(children)))
                if target not in states:
                    states[target] = len(subsets)
                    subsets.append(target)
                automaton.targets.append(states[target])
            automaton.sources.extend([state] * len(reached))
            automaton.characters.extend(reached)
            automaton.accepted.append(tuple([self.accepts[node] for node in subset if node in self.accepts]))
            if len(subsets) > MAX_STATES:
                raise UnfitRegex(f"the rules need more than {MAX_STATES:,} states")
        return automaton


class Table:
    """Finds every match of every regex. A match takes runs of digits whole, and a run at its end to the last.

    `others` are characters that need a column of their own though no regex has them.
    """

    def __init__(self, regexes: Sequence[str], others: Collection[str] = ()) -> None:
        trie = _Trie(regexes)
        sources, characters, targets, accepted = trie.determinize()
        # Characters that open a match come last, so that one comparison finds them.
        openers = set(characters[: sources.count(_START)])
        listed = [*sorted(set(others) - set(characters)), *sorted(set(characters) - openers), *sorted(openers)]
        self.alphabet, self.width = Alphabet("".join(listed)), len(listed) + 1
        self._first_opener = np.array(self.width - len(openers))
        self._lay_out(np.array(sources, np.intp), self.columns_of("".join(characters)), targets, len(accepted))

        most = max(1, *map(len, accepted))
        self._accepts = np.array([rules + (-1,) * (most - len(rules)) for rules in accepted]).T.copy()
        # Row 0 serves every rule that does not end in a run.
        runs = {members: row for row, members in enumerate({*trie.final_runs.values()}, 1)}
        ends_before = np.ones((len(runs) + 1, self.width), bool)
        for members, row in runs.items():
            ends_before[row, self.columns_of(members)] = False
        self._ends_before, self._run_rows = ends_before.ravel(), np.zeros(len(regexes), np.intp)
        self._run_rows[list(trie.final_runs)] = [runs[members] * self.width for members in trie.final_runs.values()]

    def columns_of(self, characters: str) -> Indices:
        return self.alphabet.numbers(code_points(characters))

    def _lay_out(self, sources: Indices, columns: Indices, targets: list[int], states: int) -> None:
        """Rows are nearly empty, so each is cut to the columns that it uses, and a cell says whose row it is in."""
        lowest, highest = np.full(states, self.width), np.zeros(states, np.intp)
        np.minimum.at(lowest, sources, columns)
        np.maximum.at(highest, sources, columns)
        lengths = np.maximum(highest + 1 - lowest, 0)
        if lengths.sum() > MAX_CELLS:
            raise UnfitRegex(f"the rules need a table of more than {MAX_CELLS:,} cells")
        self._offsets = self.width + lengths.cumsum() - lengths - lowest
        self._targets = np.zeros(lengths.sum() + 2 * self.width, np.intp)
        self._owners = np.zeros(len(self._targets), np.min_scalar_type(states))  # small, to stay in the cache
        cells = self._offsets[sources] + columns
        self._owners[cells], self._targets[cells] = sources, targets
        self._first = self._targets[self._offsets[_START] :][: self.width]

    def matches(self, symbols: CodePoints) -> Matches:
        """Every match, in no set order."""
        columns = self.alphabet.numbers(symbols)
        return self.whole(self.walk(columns), columns)

    def walk(self, columns: Indices) -> Matches:
        """Every match in a text that the alphabet has numbered, even those that stop inside a run."""
        starts = (columns >= self._first_opener).nonzero()[0]
        states = self._first.take(columns.take(starts))
        all_starts, all_states, counts = [starts], [states], [len(starts)]
        for length in range(1, MAX_PRIMITIVE_TOKENS):
            cells = self._offsets.take(states) + columns[length:].take(starts)
            alive = (self._owners.take(cells) == states).nonzero()[0]
            if not len(alive):
                break
            all_starts.append(starts := starts[alive])
            all_states.append(states := self._targets[cells[alive]])
            counts.append(len(alive))

        accepted = self._accepts.take(np.concatenate(all_states), 1).ravel()
        found = (accepted != _NO_RULE).nonzero()[0]
        starts = np.concatenate(all_starts).take(found, mode="wrap")
        ends = starts + _LENGTHS[: len(counts)].repeat(counts).take(found, mode="wrap")
        return made(Matches, (starts, ends, accepted.take(found)))

    def whole(self, matches: Matches, columns: Indices) -> Matches:
        """Those that stop inside no run."""
        return matches.take(self._ends_before[self._run_rows[matches.rules] + columns[matches.ends]].nonzero()[0])
