"""An event while its request is being read."""

from dataclasses import dataclass, field
from datetime import timedelta

from timex.algebra.now import Now
from timex.answers.phrases import Phrase
from timex.answers.series import Series
from timex.answers.slot import Slot


@dataclass(slots=True)
class Draft:
    request: str
    """Folded."""
    now: Now
    region: str
    slot: Slot | None = None
    series: Series | None = None
    dates: list[int] = field(default_factory=list)
    """Every start, where the request lists several."""
    lead: timedelta | None = None
    used: list[tuple[int, int]] = field(default_factory=list)
    """The extents of the words that the title leaves out."""

    def use(self, *phrases: Phrase) -> None:
        self.used += [(phrase.start, phrase.end) for phrase in phrases]
