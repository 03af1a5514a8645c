"""What is known when an expression is reached: the time of speaking, and the narrative's time."""

from typing import NamedTuple

from timex.algebra.choosing import Choice
from timex.algebra.now import Now
from timex.algebra.period import RANK, YEAR, Period
from timex.algebra.resolve import Anchor

_MENTIONS_KEPT = 8
MEMORY = 1500
"""How many characters back a reference can reach."""


class Mention(NamedTuple):
    period: Period
    end: int
    basis: str
    """How it got its date: "written" in full, as a "stamp", "continued", "spoken" as today is, or "guessed"."""
    role: str
    """Whether it "opens" its clause, stands "inside" it, dates a "birth", or is "background": "the May delivery"."""

    @property
    def is_deictic(self) -> bool:
        """Whether it is a day named from the time of speaking, which starts no narrative."""
        return self.basis == "spoken" and self.period.is_within("day")


class Context(NamedTuple):
    now: Now
    """The time of speaking."""
    given: Now
    """The caller's reference time."""
    prefer: Choice = "nearest"
    source: str = "reference"
    """Where `now` came from: the "reference" time, or the "document" itself."""
    mentions: tuple[Mention, ...] = ()
    """The narrative's latest times, oldest first. Asides are not among them."""

    @property
    def is_dated(self) -> bool:
        return not self.now.period.unknown & YEAR

    @property
    def speaking(self) -> Anchor:
        period = self.now.period
        return Anchor("unknown" if period.unknown & YEAR else self.source, period)

    def latest(self, position: int, unit: str = "century") -> Mention | None:
        """The latest mention that is fine enough to say which `unit` it lies in."""
        for mention in reversed(self.mentions):
            if RANK[mention.period.unit] <= RANK[unit]:
                return mention if position - mention.end < MEMORY else None
        return None

    def with_mention(self, mention: Mention) -> "Context":
        now, given, prefer, source, mentions = self
        return Context(now, given, prefer, source, (*mentions[1 - _MENTIONS_KEPT :], mention))

    def carried_over(self, length: int) -> "Context":
        """As the text that follows one of this length sees it."""
        kept = (mention for mention in self.mentions if length - mention.end < MEMORY)
        return self._replace(mentions=tuple(mention._replace(end=mention.end - length) for mention in kept))
