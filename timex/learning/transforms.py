"""The paper's three transforms, which generalize a time primitive into a regex.

RT1 is the paper's. RT2 and RT3 are this project's reconstruction.
"""

import re
from typing import NamedTuple

from timex.lexicon.tables import closed_sets, cycle

NUMERALS = "〇零一二两三四五六七八九十廿卅百千万亿壹贰叁参肆伍陆柒捌玖拾佰仟几数"
COUNTERS = "多个|余个|来个|个多|个半|多|余|来|个"
"""What may stand between a number and its unit."""

_NUMERAL_RUN = f"[{NUMERALS}]+"
_STEMS, _BRANCHES = f"[{cycle('stems')}]", f"[{cycle('branches')}]"
_ANIMALS, _WEEKDAYS = f"[{cycle('animals')}]", "[一二三四五六日天]"
_IN_FULL_DATE = "(?<=[0-9])[-/.](?=[0-9]+[-/.][0-9])|(?<=[-/.][0-9])[-/.]|(?<=[-/.][0-9]{2})[-/.]"


class Transform(NamedTuple):
    name: str
    finds: str
    """Where in a primitive it applies."""
    regex: str


_RT1 = [Transform("digits", "[0-9]+", r"\d+")]
_RT2 = [Transform("numeral", _NUMERAL_RUN, _NUMERAL_RUN)]
_RT3 = [
    Transform("weekday", f"(?:(?<=周)|(?<=星期)|(?<=礼拜)){_WEEKDAYS}$", _WEEKDAYS),
    Transform("stem-branch", f"^{_STEMS}{_BRANCHES}", _STEMS + _BRANCHES),
    Transform("branch", f"^{_BRANCHES}(?=时$)", _BRANCHES),
    Transform("animal", f"^{_ANIMALS}(?=年$)", _ANIMALS),
    Transform("separator", _IN_FULL_DATE, r"[\-/.]"),
    Transform("counter", f"(?<=[0-9{NUMERALS}])(?:{COUNTERS})(?=.)", f"(?:{COUNTERS})"),
]
_TRANSFORMS = _RT1 + _RT3 + _RT2  # 周三 is a weekday before it is a numeral
_ANY_TRANSFORM = re.compile("|".join(f"({transform.finds})" for transform in _TRANSFORMS) + "|.")
_NAME_ESCAPES = {" ": "<space>", "<": "<less-than>", "#": "<hash>", "[": "<bracket>"}


class Generalized(NamedTuple):
    name: str
    regex: str


def generalize(primitive: str) -> Generalized:
    r"""5年 gives \d+年; 周三 gives 周[一二三四五六日天]; 立夏 gives the 24 solar terms."""
    for name, members in closed_sets().items():  # RT3, for sets of whole words
        if primitive in members:
            return Generalized(f"<{name}>", f"(?:{'|'.join(members)})")
    names, regexes = [], []
    for match in _ANY_TRANSFORM.finditer(primitive):
        transform = _TRANSFORMS[match.lastindex - 1] if match.lastindex else None
        names.append(f"<{transform.name}>" if transform else _NAME_ESCAPES.get(match[0], match[0]))
        regexes.append(transform.regex if transform else re.escape(match[0]))
    return Generalized("".join(names), "".join(regexes))
