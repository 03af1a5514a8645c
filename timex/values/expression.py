"""What an expression says, before any reference time is known."""

from dataclasses import dataclass
from enum import IntEnum, auto

from timex.values.length import Length
from timex.values.steps import Step

LONGEST_REIGN = 64


class Origin(IntEnum):
    ABSOLUTE = auto()
    """2008年: one of `Point.years`."""
    NOW = auto()
    """明天: the reference time."""
    THEN = auto()
    """次日: an earlier mention."""
    EITHER = auto()
    """来年: an earlier mention if there is one, else the reference time."""
    OFFSET = auto()
    """三天后: the reference time, a mention or an event, as the context has it."""
    OPEN = auto()
    """5月: whichever parent fits best."""


# Expressions are cached and shared, so they compare by identity, which makes them cheap as cache keys.
@dataclass(eq=False, slots=True)
class Point:
    origin: Origin
    steps: tuple[Step, ...]
    mod: str | None = None
    zone: str | None = None
    years: tuple[int, ...] = ()
    """The astronomical year of an absolute origin; several for an era name that was used more than once."""
    era_year: int = 0
    """The year as numbered in its era, if one was named."""
    short_year: int = 0
    """A year written so short that it may continue an era: 十五年, 113年."""
    twelve_hour: bool = False
    """Whether its clock time is told the everyday way, so that a later 5点 may be in the afternoon."""
    other_half: tuple[Step, ...] = ()
    """The steps to the same hour in the other half of the day, where the text does not say which."""
    colloquial: bool = False
    """Whether that other half is a fair reading even with no earlier time to follow: 8点, but not 8时."""
    copies: str = ""
    """What its `Same` step copies, if it has one."""
    label: str = ""
    """Either "FY" for a fiscal year, "ordinal" for 第三天, or "event" for a place in something unnamed, as 首日 is."""


@dataclass(eq=False, slots=True)
class Duration:
    length: Length
    mod: str | None = None
    window: int = 0
    """-1 for a window that ends at the reference time, 1 for one that starts there."""


@dataclass(eq=False, slots=True)
class Repeat:
    period: Length
    steps: tuple[Step, ...] = ()
    weekdays: tuple[int, ...] = ()
    """Several, as in 每周一三五. The first of them is also the first step."""
    covers: tuple[int, ...] = ()
    """The weekdays of the range that it is one end of, as in 每周一至周五."""
    mod: str | None = None
    zone: str | None = None

    @property
    def by_quarter(self) -> bool:
        return bool(self.steps) and self.steps[0].parent == "quarter"


@dataclass(eq=False, slots=True)
class Vague:
    value: str
    follows_mention: bool = False


@dataclass(eq=False, slots=True)
class Unreadable:
    reason: str
    type: str = "DATE"


@dataclass(eq=False, slots=True)
class Ambiguous:
    """30日 and 98年 are a point or a length, and 近十年 a window or almost ten years. The context decides."""

    usual: "Expression"
    other: "Expression"
    whole: bool = False
    """全年 is a year's length, or all of the year in hand."""


Expression = Point | Duration | Repeat | Vague | Unreadable | Ambiguous
