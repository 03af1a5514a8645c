"""Reads Arabic, Chinese and financial numerals, and mixtures of them, by way of the codes in numerals.tsv."""

import re
from fractions import Fraction
from functools import cache
from itertools import compress
from typing import NamedTuple

from timex.errors import NoValue
from timex.lexicon.tables import rows

_POWERS = {"T": 10, "H": 100, "K": 1000}
_MYRIADS = {"Y": 10**8, "M": 10**4}
_ROUGH_PAIRS = ("12", "23", "34", "45", "56", "67", "78", "89", "35", "32")
"""Two Chinese digits that mean "three or four", not 34."""


class Number(NamedTuple):
    value: int | Fraction | None
    """None for an amount that is not exact."""
    written: str
    code: str
    digits: str = ""
    """The Arabic spelling of a numeral written digit by digit, as years are."""
    festival: object = None
    """The value of the festival's token, if it also names one."""

    @property
    def whole(self) -> int:
        if not isinstance(self.value, int):
            raise NoValue(f"{self.written} is not an exact whole number")
        return self.value

    @property
    def least(self) -> int:
        """The first of a rough pair, as in "three or four o'clock"."""
        first = re.sub(r"(?<=[0-9L]);?[0-9L]", "", self.code)
        if self.value is None and first != self.code and re.fullmatch("[1-9L]?T?[1-9L]?", first):
            return int(_value(first.replace("L", "2"), arabic=False))
        return self.whole

    @property
    def is_dotted(self) -> bool:
        """6.18 may be a date, and 2.30 a clock time."""
        before_dot, _, after_dot = self.written.partition(".")
        return after_dot.isdigit() and len(before_dot) <= 2 and len(after_dot) <= 2

    @property
    def is_twenty_odd(self) -> bool:
        """Written with the one character for twenty, as lunar days are."""
        return len(self.code) > len(self.written) and self.code[0] == "2"

    @property
    def is_some_of_ten(self) -> bool:
        """Eighty-something."""
        return self.code[1:] == "?" and self.code[0].isdigit()

    @property
    def names_weekdays(self) -> bool:
        """One, three, five; but 27 is a day of the month."""
        return not self.code.strip("1234567;") and not (self.written.isascii() and len(self.code) == 2)

    @property
    def is_surely_year(self) -> bool:
        """Before the word for year, 1998 and 08 are never lengths, as 2000 and 98 can be."""
        year = self.value
        if not year or len(self.digits) < 2:
            return False
        return not self.written.isascii() or self.digits[0] == "0" or (1000 < year <= 2200 and year % 100 > 0)

    @property
    def is_likely_year(self) -> bool:
        """2000, 618 and 98 are more likely years than lengths; 15, 30 and 500 are not."""
        year = int(self.digits or 0) if self.written.isascii() else 0
        return 1000 < year <= 2200 or (80 <= year < 1000 and year % (50 if year >= 100 else 10) > 0)


@cache
def codes() -> dict[int, str]:
    return {ord(spelling): row.columns[0] for row in rows("numerals") for spelling in row.spellings}


def read_number(written: str) -> Number:
    is_arabic = written[0].isascii()
    code = written.translate(codes()).replace(",", "")
    plain = code.replace("L", "2")
    digits = plain if plain.isdigit() else ""
    try:
        value = int(digits) if digits and is_arabic else _value(plain, arabic=is_arabic)
    except (KeyError, ValueError):
        return Number(None, written, code, digits)
    return Number(int(value) if value.denominator == 1 else value, written, code, digits)


def symbols_of(number: Number) -> str:
    """What the grammar may ask of a number. Each trait multiplies the shapes to be parsed, so there are few."""
    _, written, code, digits, _ = number
    traits = {
        "n": True,
        "one": code == "1",
        "a": code == "1" and written != "1",
        "four-digits": len(digits) == 4,
        "yearlike": len(digits) > 1 and (number.is_likely_year or number.is_surely_year),
        "dotted": number.is_dotted,
        "twenty-odd": number.is_twenty_odd,
        "some-of-ten": number.is_some_of_ten,
    }
    return " ".join(compress(traits, traits.values()))


def _value(code: str, *, arabic: bool) -> int | Fraction:
    """Raises KeyError or ValueError where the amount is not exact."""
    for myriad, size in _MYRIADS.items():
        if myriad in code:
            high, _, low = code.partition(myriad)
            return _value(high or "1", arabic=arabic) * size + (_value(low, arabic=arabic) if low else 0)
    if arabic:
        return Fraction(code.rstrip("HK")) * _POWERS.get(code[-1], 1)
    if "." in code:
        whole, _, decimals = code.partition(".")
        return _value(whole, arabic=False) + Fraction(f"0.{decimals}")
    if code in _ROUGH_PAIRS:
        raise ValueError(code)
    return int(code) if code.isdigit() else _positional(code)


def _positional(code: str) -> int:
    total, digit, power = 0, 0, 10_000
    for character in code:
        if _POWERS.get(character, power) < power:
            power = _POWERS[character]
            total, digit = total + (digit or 1) * power, 0
        elif digit:
            raise ValueError(code)
        else:
            digit = int(character)
    # A last digit straight after a power is of the next power down: 1H2 is 120, and 1H02 is 102.
    return total + digit * (power // 10 if code[-2:-1] in _POWERS else 1)
