"""Cuts an annotated expression into time primitives: 2008年 | 5月 | 12日 | 下午 | 2点 | 48分."""

import re
from functools import cache, lru_cache

from timex.learning.segmenter import cut, vocabulary
from timex.learning.transforms import COUNTERS, NUMERALS
from timex.lexicon.tables import closed_sets, spellings

_NUMBER = rf"(?:[0-9]+(?:\.[0-9]+|,[0-9]{{3}})?[万亿]?|[{NUMERALS}]+)"
_UNIT = (
    "年代|年度|世纪|季度|小时|钟头|(?<=个)钟|分钟|秒钟|星期|礼拜|工作日|交易日|月份|点钟|周年|[年月日号天周时点分秒刻]"
)
_NEVER_COUNTED = ("年代", "月份", "点钟", "号", "时", "点", "刻")
_WITH_UNIT = f"{_NUMBER}(?:{COUNTERS}| )?(?P<unit>{_UNIT})"
_SHORT_FORM = "[今明昨翌次][早晚晨午夜春夏秋冬](?![上间晨天季节])|[听寻琴][日晚]"
_WEEKDAY = "(?:周|星期|礼拜)[一二三四五六日天]"
_BEFORE_A_WEEKDAY = f"(?<=[第后]){_NUMBER}个(?={_WEEKDAY})"
"""第二个周日 does not hold two weeks."""


@cache
def _kept_whole() -> re.Pattern[str]:
    """What jieba would cut wrongly: it parts a numeral from its unit, and one digit of 二〇〇八 from the next."""
    sets = {name: "|".join(sorted(members, key=len, reverse=True)) for name, members in closed_sets().items()}
    sets["era"] = f"(?:{sets['era']})(?!午)"  # 大中 is an era, but not in 大中午
    return re.compile(
        rf"{'|'.join(sets.values())}|(?<![0-9{NUMERALS}]){_WEEKDAY}|星期|礼拜|{_SHORT_FORM}"
        r"|[0-9]+(?::[0-9]+)+|[0-9]+[-/.][0-9]+[-/.][0-9]+"
        rf"|{_BEFORE_A_WEEKDAY}|{_WITH_UNIT}|{_NUMBER}个|[0-9]+(?:[./][0-9]+)?[万亿]?|[{NUMERALS}]{{2,}}"
    )


@cache
def _listed_words() -> set[str]:
    return set(spellings("words"))


def _words(text: str) -> list[str]:
    """jieba's words, with compounds such as 今天上午 in halves, and time words that it lacks, such as 而家, whole."""
    words: list[str] = []
    for word in cut(text):
        if len(word) == 4 and word[:2] in vocabulary() and word[2:] in vocabulary():
            words += word[:2], word[2:]
        elif words and words[-1] + word in _listed_words():
            words[-1] += word
        else:
            words.append(word)
    return words


@lru_cache(maxsize=2**16)
def primitives(expression: str) -> tuple[str, ...]:
    """The primitives of a folded expression."""
    found, reached = [], 0
    for whole in _kept_whole().finditer(expression):
        found += [*_words(expression[reached : whole.start()]), whole[0]]
        reached = whole.end()
    return (*found, *_words(expression[reached:]))


def respellings(primitive: str) -> list[str]:
    """A number with a unit, in the other ways that a number is written: 3天 suggests 三天, 3 天 and 十多天."""
    if not (match := re.fullmatch(_WITH_UNIT, primitive)):
        return []
    numbers = ["3", "3 ", "三"] if match["unit"] in _NEVER_COUNTED else ["3", "3 ", "三", "10多", "十多", "1.5"]
    return [number + match["unit"] for number in numbers]
