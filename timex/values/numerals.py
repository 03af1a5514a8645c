"""Reads Arabic, Chinese and financial numerals, and mixtures of them."""

import re
from fractions import Fraction
from typing import NamedTuple

from timex.values.period import NoValue

_DIGITS = {
    character: value
    for value, spellings in enumerate(
        ["0〇零o", "1一壹", "2二两贰", "3三叁参", "4四肆", "5五伍", "6六陆", "7七柒", "8八捌", "9九玖"]
    )
    for character in spellings
}
_TENS = {"廿": "二十", "卅": "三十"}
_POWERS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_MYRIADS = {"亿": 10**8, "万": 10**4}
_HAN = "".join(c for c in [*_DIGITS, *_TENS, *_POWERS, *_MYRIADS] if not c.isascii())

NUMERAL = (
    r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+(?:\.[0-9]+)?)[百千万亿]+(?:[0-9]+千?万?)?"
    r"|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+\.[0-9]+"
    rf"|[{_HAN}]+点[{_HAN}]+(?=个(?!字)|小时|天|年|秒钟)"
    rf"|二[0o]{{1,2}}[0o{_HAN}]+|一[八九][0o{_HAN}]{{2}}|[0-9]+(?:〇[0-9〇]*|(?<=0)几)?|[一二三四五六七八]、(?=[二三四五六七八九])[{_HAN}]+"
    rf"|零(?=[点时])|(?:好?几|数|若干|(?!零[点时])[{_HAN}])+"
)
"""One numeral in folded text. Digits and Chinese numerals mix only as in 二000 and 20几."""
NUMERAL_STARTS = f"0123456789好几数若{_HAN}"
_ARABIC = re.compile(r"([0-9.]+)([百千]?)")


class Number(NamedTuple):
    value: int | Fraction | None
    """None for an unknown amount, such as 几 or 两三."""
    written: str
    digits: str | None = None
    """The Arabic spelling of a numeral written digit by digit, as years are."""


def whole(number: Number) -> int:
    if not isinstance(number.value, int):
        raise NoValue(f"{number.written} is not an exact whole number")
    return number.value


def read_number(written: str) -> Number:
    if written.isascii() and written.isdigit():
        return Number(int(written), written, written)
    digits = "".join(str(_DIGITS[c]) for c in written) if all(c in _DIGITS for c in written) else None
    try:
        value = _value("".join(_TENS.get(c, c) for c in written if c != ","))
    except (KeyError, ValueError):
        return Number(None, written, digits)
    return Number(int(value) if value.denominator == 1 else value, written, digits)


def _value(text: str) -> int | Fraction:
    """Raises KeyError or ValueError where the amount is not exact."""
    for myriad, size in _MYRIADS.items():
        if myriad in text:
            high, _, low = text.partition(myriad)
            return _value(high or "一") * size + (_value(low) if low else 0)
    if arabic := text[0].isascii() and _ARABIC.fullmatch(text):
        return Fraction(arabic[1]) * _POWERS.get(arabic[2], 1)
    if "点" in text:
        whole, _, decimals = text.partition("点")
        return _value(whole) + Fraction("0." + "".join(str(_DIGITS[c]) for c in decimals))
    if not any(c in _POWERS for c in text):
        digits = [_DIGITS[c] for c in text]
        if len(digits) == 2 and digits[0] and (digits[1] == digits[0] + 1 or text == "三五"):
            raise ValueError(text)
        return int("".join(map(str, digits)))
    return _positional(text)


def _positional(text: str) -> int:
    total, digit, power = 0, None, 10_000
    for character in text:
        if character in _POWERS and _POWERS[character] < power:
            power = _POWERS[character]
            total, digit = total + (digit or 1) * power, None
        elif digit:
            raise ValueError(text)
        else:
            digit = _DIGITS[character]
    # 一百二 is 120, and 一百零二 is 102.
    return total + (digit or 0) * (power // 10 if text[-2:-1] in _POWERS else 1)
