"""Groups rules that behave alike, so that what is learned of 三天 and 今天 carries over to 五周 and 后年."""

import re
from functools import cache

from timex.errors import NoValue
from timex.learning.segmenter import vocabulary
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import Locale

_NUMBER = "<digits>|<numeral>"
_SAID_ALIKE = {"shift": "now", "ago": "after", "term": "festival", "weekend": "weekday"}


@cache
def _lexicon() -> Lexicon:
    return Lexicon(Locale())


def kind_of(name: str, example: str) -> str:
    """By the word tables: 今天 and 明天 are now+count:day. Others go by part of speech and last character."""
    if re.fullmatch(rf"(?:{_NUMBER})(?:(?:[^<\w]|<separator>)<digits>)*|<[a-z-]+>", name):
        return name
    try:
        tokens = _lexicon().lex(example)
    except NoValue:
        tokens = ()
    counts = "<counter>" in name or "." in name or "," in name
    words = []
    for token in tokens:
        kind, value = token.kind, token.value
        if kind in ("unit", "count"):
            words.append(f"{'count' if counts else kind}:{value}")
        elif kind == "working":
            words.append("count:workday")
        elif kind in ("oclock", "vague"):
            words.append(f"{kind}:{value[0] if kind == 'vague' else value}")
        elif not (counts and kind in ("each", "more", "mod", "half")):
            words.append(_SAID_ALIKE.get(kind, kind))
    part_of_speech = vocabulary()[example].part_of_speech[0] if example in vocabulary() else "x"
    return "+".join(words) or f"word-{part_of_speech}:{name[name.rfind('<') :] if name.endswith('>') else name[-1]}"


def family_of(kind: str) -> str:
    """A wider group: every counted length is n+count, and every other time word is word-t."""
    return re.sub(r"(count|word-.|vague|oclock|(?<=now\+)unit):[^+]*", r"\1", kind).replace("now+unit", "now+count")
