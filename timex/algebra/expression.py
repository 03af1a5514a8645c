"""What an expression says, before any reference time is known."""

from typing import Literal, NamedTuple, TypeVar, final

from timex.algebra.length import Length
from timex.algebra.steps import Clock, Steps

_Class = TypeVar("_Class", bound=type)


Origin = Literal["absolute", "now", "then", "either", "ordinal", "event", "offset", "open", "every"]
"""What a point is counted from.

absolute  Nothing: its first step names a year.
now       The time of speaking, as tomorrow is.
then      An earlier mention, as the next day is.
either    An earlier mention if there is one, else the time of speaking, as the coming year is.
ordinal   An earlier mention or an event, of which it is the nth day.
event     Something unnamed, as the opening day is.
offset    The time of speaking, a mention or an event, as the context has it: three days later.
open      Whichever parent fits best: in May.
every     Each period in turn. Such a point is a set that is still being read.
"""


def _hashed_by_identity(cls: _Class) -> _Class:
    """Expressions are cached and shared, so this makes them cheap as cache keys."""
    cls.__hash__ = object.__hash__  # type: ignore[assignment, method-assign]
    return cls


@final
@_hashed_by_identity
class Point(NamedTuple):
    origin: Origin
    steps: Steps
    mod: str | None = None
    zone: str | None = None

    @property
    def dial(self) -> str:
        """See `Clock.dial`."""
        last = self.steps[-1]
        return last.dial if type(last) is Clock else ""


@final
@_hashed_by_identity
class Duration(NamedTuple):
    length: Length
    mod: str | None = None
    window: int = 0
    """-1 for a window that ends at the time of speaking, 1 for one that starts there."""
    complete: str = ""
    """The calendar unit, if the window holds only whole ones."""


@final
@_hashed_by_identity
class Repeat(NamedTuple):
    period: Length
    unit: str
    """What its steps pick from."""
    choices: tuple[Steps, ...] = ()
    """The steps to each of its times in one period."""
    covers: tuple[Steps, ...] = ()
    """The same for all the range that it is one end of, if it is one."""
    mod: str | None = None
    zone: str | None = None


@final
@_hashed_by_identity
class Vague(NamedTuple):
    value: str
    other: str = ""
    """What else it may mean: "mention" for the time last named, or "FUTURE_REF"."""


@final
@_hashed_by_identity
class Unreadable(NamedTuple):
    reason: str
    type: str = "DATE"


@final
class Ambiguous(NamedTuple):
    """Two readings that only the context tells apart. `doubt` names the question."""

    doubt: str
    usual: "Point | Duration | Vague"
    other: "Point | Duration | Vague"


Settled = Point | Duration | Repeat | Vague | Unreadable


@final
class Between(NamedTuple):
    """A whole range in one span."""

    first: Settled | Ambiguous
    last: Settled | Ambiguous


Expression = Settled | Ambiguous | Between
