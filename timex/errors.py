"""The exceptions that timex raises."""

from os import PathLike


class InputError(ValueError):
    """A corpus, rule base or input file is unusable. The message names the file, the place and the cause."""

    @classmethod
    def at(cls, source: str | PathLike[str], line: int | None, cause: str) -> "InputError":
        return cls(f"{source}: {cause}" if line is None else f"{source}, line {line}: {cause}")


class NoValue(ValueError):
    """An expression has no value, for the reason given. Users see it as a result's `reason`."""


class TimeError(ValueError):
    """A sentence names a time that cannot be, or that cannot be placed. `text` is its words, and `reason` says why."""

    def __init__(self, text: str, reason: str) -> None:
        super().__init__(text, reason)
        self.text, self.reason = text, reason

    def __str__(self) -> str:
        return f"{self.text}: {self.reason}"
