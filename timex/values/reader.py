"""Cuts folded text into atoms with the word tables. A word that it cannot read is an error, never skipped."""

import re
from collections.abc import Iterator

from timex.values.numerals import NUMERAL, NUMERAL_STARTS
from timex.values.period import NoValue
from timex.values.words import Atom, Words, number_atom, words

_NUMERAL = re.compile(NUMERAL)
_PLAIN_NUMBER = re.compile("[0-9]{1,4}(?=[年月日号天点分个])|[〇一二三四五六七八九十]+(?=[年月日号])")
"""The commonest numerals, which can be nothing else."""
_ERA_YEAR = re.compile(rf"([^0-9]{{2,12}}?) ?(元|{NUMERAL}) ?[年载]")
_DIGITS = re.compile("[0-9]+")
_SPACED_DIGITS = re.compile("(?<![0-9:/.-])[0-9](?: [0-9])+(?![0-9:])")
_NO_ERA_STARTS = "0123456789一二四六七八九十今去"
_RULER = re.compile(r"(?:.{1,2}[帝宗祖]|武则天|王莽)?的?")
_FORMAT = re.compile(
    r"(?P<ymd>[0-9]{3,4} ?[-/.] ?[0-9]{1,2} ?[-/.] ?[0-9]{1,2}?(?=[0-9]{2}:|[^0-9]|$))(?:t(?=[0-9])|[日号])?"
    r"|(?P<short>[0-9]{1,2}(?P<mark>[-/.])[0-9]{1,2}(?P=mark)(?:[0-9]{4}|[0-9]{1,2}))(?![0-9:])[日号]?"
    r"|(?P<clock>[0-9]{1,2} ?: ?[0-9]{2}(?::[0-9]{2})?)(?:[.,][0-9]{1,9})?(?![0-9])(?:[时分点](?![分间]))?"
    r"|(?P<packed>(?:19|20)[0-9]{2}[01][0-9](?:[0-3][0-9](?:t?[0-9]{4}(?:[0-9]{2})?)?)?)(?![0-9个年天小分秒])"
    r"|(?P<ym>[12][0-9]{3}[-/.][0-9]{1,2})(?![0-9个年天小分秒])月?"
    r"|(?P<md>[0-9]{1,2}[-/.][0-9]{1,2})(?:号|日?(?=$| ?[(早上中下晚凌那当]| ?(?:周|星期).| [0-9]))"
    r"|(?P<my>[01]?[0-9]/[12][0-9]{3})$"
    r"|(?P<hhmm>[012][0-9][0-5][0-9])时"
)
_OFFSET = re.compile(
    r"(?:utc|gmt)(?!时间) ?(?:([+-]) ?([0-9]{1,2})(?::?([0-9]{2}))?)?|(?<=[0-9 ])(?:([+])([0-9]{2}):?([0-9]{2})|z)$"
)
_WESTERN_OFFSET = re.compile(r"(?<=:[0-9]{2}:[0-9]{2}) ?(-)(0[0-9]|1[0-2]):?(00|30)$")
_BEFORE_PLAIN_NUMBER = ("unit", "oclock", "edge", "nth", "every", "to", "weekday", "mark")


def read_atoms(text: str) -> list[Atom]:
    table = words()
    if " " in text:  # 1 9 9 8 年
        text = _SPACED_DIGITS.sub(lambda digits: digits[0].replace(" ", ""), text)
    atoms, position = _read_era(text, table)
    while position < len(text):
        character = text[position]
        may_count = character in NUMERAL_STARTS
        if may_count and (plain := _PLAIN_NUMBER.match(text, position)):
            atoms.append(number_atom(plain[0]))
            position, may_count = plain.end(), False
        elif character == " ":
            position += 1
            continue
        elif character.isascii() and (formatted := _read_format(text, position, atoms)):
            position = formatted
            continue
        word = table.at(text, position)
        if may_count and (numeral := _NUMERAL.match(text, position)) and not _word_wins(word, numeral, atoms):
            atoms.append(number_atom(numeral[0]))
            position = numeral.end()
        elif word:
            atoms += table.atoms[word]
            position += len(word)
        else:
            raise NoValue(f"cannot read {text[position:]!r}")
    return atoms


def _word_wins(word: str, numeral: re.Match[str], atoms: list[Atom]) -> bool:
    """万圣节 is a word, and so is 十一 unless it counts something."""
    if atoms[-1:] == [("edge", "START")]:  # 初一早上
        return False
    if len(word) != len(numeral[0]):
        return len(word) > len(numeral[0])
    following = numeral.string[numeral.end() :].lstrip()
    if word == "零":
        return bool(atoms) and atoms[-1][0] in ("unit", "count") and following[:1] not in ("时", "点", "分", "秒")
    follows_unit = bool(atoms) and atoms[-1][0] in _BEFORE_PLAIN_NUMBER and atoms[-1] != ("unit", "year")
    return not follows_unit and (
        not following or following.startswith(("当", "那", "前", "晚上", "早", "上午", "下午", "的"))
    )


def _read_era(text: str, table: Words) -> tuple[list[Atom], int]:
    """清乾隆二十年. Read first and as a whole, since 明天启三年 holds no 明天."""
    if len(text) > 3 and text[0] not in _NO_ERA_STARTS and (match := _ERA_YEAR.match(text)):
        for cut in range(len(match[1]) - 1):
            before, name = match[1][:cut], match[1][cut:]
            if name in table.eras and (dynasty := _dynasty_of(before, table)) is not None:
                lunar, starts = table.eras[name]
                if dynasty:
                    starts = (min(starts, key=lambda start: abs(start - table.dynasties[dynasty])),)
                end = match.end() + text.startswith("度", match.end())
                return [("era", (lunar, starts)), number_atom(match[2].replace("元", "1"))], end
    return [], 0


def _dynasty_of(text: str, table: Words) -> str | None:
    """The dynasty in 唐太宗 or 清朝; an empty name if there is none; None if the text is something else."""
    names = (text[:length] for length in range(len(text), -1, -1))
    return next(
        (name for name in names if (not name or name in table.dynasties) and _RULER.fullmatch(text, len(name))), None
    )


def _read_format(text: str, position: int, atoms: list[Atom]) -> int:
    """Add the atoms of a numeric date, clock time or UTC offset that starts here, and return its end, or 0."""
    if match := _FORMAT.match(text, position):
        form = next(name for name, found in match.groupdict().items() if found)
        atoms += _format_atoms(form, _DIGITS.findall(match[form]), match["mark"])
    elif match := _OFFSET.match(text, position) or _WESTERN_OFFSET.match(text, position):
        sign, hours, minutes = ([group for group in match.groups() if group] + [None] * 3)[:3]
        if int(hours or 0) > 14 or int(minutes or 0) > 59:
            raise NoValue(f"there is no zone {match[0]}")
        atoms.append(("zone", f"{sign or '+'}{int(hours or 0):02}:{minutes or '00'}"))
    return match.end() if match else 0


def _format_atoms(form: str, fields: list[str], mark: str | None) -> Iterator[Atom]:
    if form in ("clock", "hhmm"):
        yield "clock", fields if form == "clock" else [fields[0][:2], fields[0][2:]]
        return
    clock: list[str] = []
    if form == "packed":
        digits = "".join(fields)
        pairs = [digits[n : n + 2] for n in range(4, len(digits), 2)]
        fields, clock = [digits[:4], *pairs[:2]], pairs[2:]
    elif form == "my":
        fields.reverse()
    elif form == "short":
        fields = _year_first(fields, mark)
    units = ("month", "day") if form == "md" else ("year", "month", "day")
    for field, unit in zip(fields, units, strict=False):
        yield from (number_atom(field), ("unit", unit))
    if clock:
        yield "clock", clock


def _year_first(fields: list[str], mark: str | None) -> list[str]:
    """24/5/15 has the year first, as Chinese does. With the year last, the day must show itself."""
    first, second, last = fields
    if len(last) < 4 and len(first) == 2 and int(second) <= 12 and int(last) <= 31:
        return fields
    if int(first) <= 12 and int(second) <= 12 and int(first) != int(second):
        raise NoValue(f"{first}{mark}{second} can be read with the day or the month first")
    return [last, second, first] if int(first) > 12 else [last, first, second]
