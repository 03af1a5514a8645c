"""Copies a corpus's plain expressions to other places in its text, as data augmentation.

A corpus shows 明天 beside only a few neighbours, and its look-alikes make some of those seem to rule it out. Between
two words it is nearly always a time, and these copies say so. Only a telling context can then outvote it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from random import Random
from typing import NamedTuple, TypeVar

from timex.corpus.document import Annotation, Document
from timex.learning.primitives import primitives
from timex.learning.segmenter import cut, vocabulary
from timex.learning.training_text import TrainingText
from timex.learning.transforms import NUMERALS, generalize
from timex.matching.rulebase import Rule

_PLAIN_SCORE = 0.8
_LONE_SCORE = 0.5
_MOST_PRIMITIVES = 3
_TRIES = 3
"""How many gaps each plain expression is tried in."""
_SHARE_OF_EASY_GAPS = 0.1
_KEPT_AROUND_A_DAY = 4
_ONE_PRIMITIVE = re.compile(f"[0-9][0-9]|[{NUMERALS}][{NUMERALS}]|[周期拜][一二三四五六日天]")
_CUT_SHORT = re.compile(f"(?<![周期拜初])[0-9{NUMERALS}]$")
_DAY = re.compile(r"now\+count:day|weekday")
_NOT_A_POINT = re.compile("after|before|every")
_DATE = re.compile(r"n\+unit:month\+n\+(unit:day|date)")

_Item = TypeVar("_Item")


class _Copy(NamedTuple):
    before: str
    expression: str
    after: str

    @property
    def seams(self) -> tuple[str, str]:
        return self.before[-1] + self.expression[0], self.expression[-1] + self.after[0]


def transplants(text: TrainingText, rules: Sequence[Rule], *, also_alone: bool) -> Iterator[Document]:
    """Short lines, each with one plain expression in a place where the corpus does not have it."""
    by_name = {rule.name: rule for rule in rules}
    parts = {primitive for expression in text.expressions for primitive in primitives(expression)}
    rule_of = {part: by_name[generalize(part).name] for part in parts}
    telling = {part for part, rule in rule_of.items() if len(part) > 1 and rule.true > 1 and rule.score >= _PLAIN_SCORE}
    short = (expression for expression in text.expressions if len(primitives(expression)) <= _MOST_PRIMITIVES)
    plain = [expression for expression in short if telling.intersection(primitives(expression))]
    kinds = {expression: "+".join(rule_of[part].kind for part in primitives(expression)) for expression in plain}

    random = Random(0)
    for copy in chain(_between_words(text, plain, parts, random), _in_place_of_days(text, kinds, random)):
        if not any(map(_ONE_PRIMITIVE.fullmatch, copy.seams)):
            start = len(copy.before)
            yield Document("", "".join(copy), None, [Annotation(start, start + len(copy.expression))])
    for expression in _one_of_each_shape(text.expressions, rule_of) if also_alone else ():
        yield Document("", expression, None, [Annotation(0, len(expression))])


def _one_of_each_shape(expressions: list[str], rule_of: dict[str, Rule]) -> Iterable[str]:
    """Those that can stand alone, as they do in a form field or a reply: unlike 十一, or the 5月1 of 5月1至3日."""
    shapes: dict[tuple[Rule, ...], str] = {}
    for expression in expressions:
        shape = tuple(rule_of[part] for part in primitives(expression))
        is_telling = len(shape) > 1 or (len(expression) > 1 and shape[0].score >= _LONE_SCORE)
        if is_telling and not _CUT_SHORT.search(expression):
            shapes.setdefault(shape, expression)
    return shapes.values()


def _between_words(text: TrainingText, plain: list[str], parts: Collection[str], random: Random) -> Iterator[_Copy]:
    """Mostly where a word only seems to run across the edge, as 天上 does in 明天|上线."""
    gaps = list(_gaps(text, parts))
    for expression in plain * _TRIES if gaps else ():
        before, after = _draw(gaps, random)
        copy = _Copy(before, expression, after)
        if any(seam in vocabulary() for seam in copy.seams) or random.random() < _SHARE_OF_EASY_GAPS:
            yield copy


def _gaps(text: TrainingText, parts: Collection[str]) -> Iterator[tuple[str, str]]:
    """Two words on each side of a place where neither neighbour might belong to an expression put there."""
    for words in map(cut, " ".join(text.around_expressions).split()):
        for place, (left, right) in enumerate(pairwise(words), 1):
            if not (left in parts or right in parts or left.isdigit()):
                yield "".join(words[max(0, place - 2) : place]), "".join(words[place : place + 2])


def _in_place_of_days(text: TrainingText, kinds: dict[str, str], random: Random) -> Iterator[_Copy]:
    """Wherever the corpus has a day such as 明天 or 周五, another day or a date could stand."""
    days = [expression for expression, kind in kinds.items() if _DAY.search(kind) and not _NOT_A_POINT.search(kind)]
    bare_days = [day for day in days if len(day) <= len("星期五")]
    dates = [expression for expression, kind in kinds.items() if _DATE.fullmatch(kind)]
    pools, is_day = [pool for pool in (bare_days, bare_days, days, dates) if pool], set(days)
    for expression, (before, after) in zip(text.expressions, pairwise(text.around_expressions), strict=True):
        if expression in is_day and before and after:
            yield _Copy(before[-_KEPT_AROUND_A_DAY:], _draw(_draw(pools, random), random), after[:_KEPT_AROUND_A_DAY])


def _draw(items: Sequence[_Item], random: Random) -> _Item:
    return items[int(random.random() * len(items))]  # only `random` is promised never to change
