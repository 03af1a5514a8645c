"""Writes corpora/default/generated from the forms in corpora/forms, with a fixed seed.

Written sentences show what stands around an expression. These show every way to spell one. In a form, {a|b} is a
choice, {NAME} is a number or a row of slots.tsv, and square brackets mark an expression. A heading such as
`= 10 定在@` asks for ten lines of each form below it, with the form in place of the @.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

CORPORA = Path(__file__).parents[1] / "corpora"
FORMS, OUTPUT = CORPORA / "forms", CORPORA / "default" / "generated"
SLOTS = dict(line.split("\t") for line in (FORMS / "slots.tsv").read_text(encoding="utf-8").splitlines())

_DIGITS = "〇一二三四五六七八九"


def chinese(number: int) -> str:
    tens, units = divmod(number, 10)
    return (_DIGITS[tens] if tens > 1 else "") + "十" * (tens > 0) + (_DIGITS[units] if units else "")


def fill(form: str, rng: random.Random) -> str:
    def pick(low: int, high: int) -> int:
        return low + int(rng.random() * (high - low + 1))  # only `random` is promised never to change

    def choose(match: re.Match[str]) -> str:
        numbers = {"Y": (1900, 2035), "M": (1, 12), "D": (1, 28), "H": (1, 12), "H24": (0, 23), "N": (1, 45)}
        padded = {"YY": (-8, 9), "MM": (1, 12), "DD": (1, 28), "MI": (0, 59), "HH24": (0, 23)}
        spelled = {"HM": (1, 12), "HD": (1, 28), "HH": (2, 12), "HMI": (10, 59), "HN": (1, 30)}
        name = match[1]
        if name in numbers:
            return str(pick(*numbers[name]))
        if name in padded:
            return f"{pick(*padded[name]) % 100:02}"
        if name in spelled:
            return chinese(pick(*spelled[name]))
        if name == "HY":
            return "".join(_DIGITS[int(digit)] for digit in str(pick(1900, 2035)))
        options = _options(SLOTS.get(name, name))
        return fill(options[pick(0, len(options) - 1)], rng)

    while "{" in form:
        form = re.sub(r"\{([^{}]*)\}", choose, form)
    return form


def _options(choice: str) -> list[str]:
    """The parts between the bars that stand outside braces."""
    options, depth = [""], 0
    for character in choice:
        depth += (character == "{") - (character == "}")
        if character == "|" and not depth:
            options.append("")
        else:
            options[-1] += character
    return options


def _lines(forms: Path) -> Iterator[str]:
    copies, frame = "0", "@"
    for form in forms.read_text(encoding="utf-8").splitlines():
        if form.startswith("= "):
            _, copies, frame = form.split(" ", 2)
        elif form and not form.startswith("# "):
            rng = random.Random(form)  # so that editing one form leaves the lines of the others alone
            yield from (fill(frame, rng).replace("@", fill(form, rng)) for _ in range(int(copies)))


def generate() -> Iterator[tuple[Path, str]]:
    """Each file, and what it should hold."""
    for forms in sorted(FORMS.glob("*.txt")):
        text = escape("\n".join(dict.fromkeys(_lines(forms)))).replace("[", "<TIMEX2>").replace("]", "</TIMEX2>")
        yield (
            OUTPUT / f"{forms.stem}.xml",
            f"<DOC>\n<DOCID>generated-{forms.stem}</DOCID>\n<TEXT>\n{text}\n</TEXT>\n</DOC>\n",
        )


if __name__ == "__main__":
    for path, content in generate():
        path.write_text(content, encoding="utf-8")
