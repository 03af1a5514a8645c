"""What `periods` returns."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any


@dataclass(frozen=True, slots=True)
class Period:
    """One date condition of a question. An open side is None, and `end` is excluded."""

    start: datetime | None
    end: datetime | None
    text: str
    compared: bool = False
    """Whether it is what another period is compared with."""
    assumed: tuple[str, ...] = ()
    """The fields that the text left open, and that were chosen."""

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON types, with times as ISO strings."""
        return {
            "start": self.start and self.start.isoformat(),
            "end": self.end and self.end.isoformat(),
            "text": self.text,
            "compared": self.compared,
            "assumed": list(self.assumed),
        }
