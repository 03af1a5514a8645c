"""What is known when an expression is reached: the time of speaking, and the narrative's time."""

from typing import NamedTuple, final

from timex.algebra.choosing import Choice
from timex.algebra.now import Now
from timex.algebra.period import RANK, YEAR, Period
from timex.algebra.resolve import Anchor
from timex.context.site import Site
from timex.tuples import made

_MENTIONS_KEPT = 8
MEMORY = 1500
"""How many characters back a reference can reach."""


class Mention(NamedTuple):
    period: Period
    end: int
    basis: str
    """How it got its date: "written" in full, as a "stamp", "continued", "spoken" as today is, or "guessed"."""
    place: Site | str
    """The site whose role it has, which is seldom asked for; or that role, once the text is left behind."""

    @property
    def role(self) -> str:
        return self.place if isinstance(self.place, str) else self.place.role

    @property
    def is_deictic(self) -> bool:
        """Whether it is a day named from the time of speaking, which starts no narrative."""
        return self.basis == "spoken" and self.period.is_within("day")


@final
class Context(NamedTuple):
    given: Now
    """The caller's reference time."""
    prefer: Choice
    now: Now
    """The time of speaking."""
    speaking: Anchor
    """The same as an anchor, from the "reference" time or the "document" itself."""
    is_dated: bool
    mentions: tuple[Mention, ...]
    """The narrative's latest times, oldest first. Asides are not among them."""

    @staticmethod
    def at(given: Now, prefer: Choice = "nearest") -> "Context":
        return _context(given, prefer, given, "reference", ())

    def spoken_at(self, now: Now, source: str | None) -> "Context":
        return _context(self.given, self.prefer, now, source, self.mentions)

    def latest(self, position: int, unit: str = "century") -> Mention | None:
        """The latest mention that is fine enough to say which `unit` it lies in."""
        rank = RANK[unit]
        for mention in self.mentions[::-1]:
            if RANK[mention.period.unit] <= rank:
                return mention if position - mention.end < MEMORY else None
        return None

    def with_mention(self, mention: Mention) -> "Context":
        given, prefer, now, speaking, is_dated, mentions = self
        return made(Context, (given, prefer, now, speaking, is_dated, (*mentions[1 - _MENTIONS_KEPT :], mention)))

    def carried_over(self, length: int) -> "Context":
        """As the text that follows one of this length sees it."""
        kept = (mention for mention in self.mentions if length - mention.end < MEMORY)
        return self._replace(mentions=tuple(m._replace(end=m.end - length, place=m.role) for m in kept))


def _context(given: Now, prefer: Choice, now: Now, source: str | None, mentions: tuple[Mention, ...]) -> Context:
    is_dated = not now.period.unknown & YEAR
    speaking = Anchor(source if is_dated else "unknown", now.period)
    return made(Context, (given, prefer, now, speaking, is_dated, mentions))
