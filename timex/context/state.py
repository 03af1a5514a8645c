"""What is known when an expression is reached: the time of speaking, the narrative's time and the kind of text."""

from typing import NamedTuple

from timex.algebra.choosing import Choice
from timex.algebra.now import Now
from timex.algebra.period import RANK, YEAR, Period
from timex.algebra.resolve import Anchor

MEMORY = 1500
"""How many characters back a reference can reach."""


class Mention(NamedTuple):
    period: Period
    end: int
    is_deictic: bool
    """Whether it is a day named from the time of speaking, as today is, which starts no narrative."""
    opens_clause: bool


class Context(NamedTuple):
    now: Now
    """The time of speaking."""
    given: Now
    """The caller's reference time."""
    prefer: Choice = Choice.NEAREST
    source: str = "reference"
    """Where `now` came from: the "reference" time, or the "document" itself."""
    kind: str = ""
    """A short "message", a "personal" text or a "report"; empty until some text has been seen."""
    mentions: tuple[Mention, ...] = ()
    """Oldest first, and each finer than the next, since a mention hides older ones that are no finer."""
    scene: Mention | None = None
    """The narrative's time: the latest mention that was not said in passing."""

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

    def with_mention(self, mention: Mention, *, sets_scene: bool) -> "Context":
        mentions, rank = self.mentions, RANK[mention.period.unit]
        while mentions and rank <= RANK[mentions[-1].period.unit]:
            mentions = mentions[:-1]
        return Context(*self[:5], (*mentions, mention), mention if sets_scene else self.scene)

    def carried_over(self, length: int) -> "Context":
        """As the text that follows one of this length sees it."""

        def moved(mention: Mention | None) -> Mention | None:
            return mention._replace(end=mention.end - length) if mention and length - mention.end < MEMORY else None

        return self._replace(mentions=tuple(filter(None, map(moved, self.mentions))), scene=moved(self.scene))
