"""Finds time expressions in Chinese text and says what they mean.

Each name is imported when it is first used, so that a program loads only what it needs.
"""

from importlib import import_module

__all__ = [
    "Event",
    "InputError",
    "Period",
    "Range",
    "Recurrence",
    "RuleBase",
    "Tagger",
    "TimeError",
    "Timex",
    "learn",
    "parse",
    "periods",
    "schedule",
    "tag",
    "tag_many",
]

_HOMES = {
    "Event": "answers.event",
    "InputError": "errors",
    "Period": "answers.period",
    "Range": "result",
    "Recurrence": "algebra.recurrence",
    "RuleBase": "matching.rulebase",
    "Tagger": "tagger",
    "TimeError": "errors",
    "Timex": "result",
    "learn": "shortcuts",
    "parse": "tagger",
    "periods": "shortcuts",
    "schedule": "shortcuts",
    "tag": "shortcuts",
    "tag_many": "shortcuts",
}

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from timex.algebra.recurrence import Recurrence
    from timex.answers.event import Event
    from timex.answers.period import Period
    from timex.errors import InputError, TimeError
    from timex.matching.rulebase import RuleBase
    from timex.result import Range, Timex
    from timex.shortcuts import learn, periods, schedule, tag, tag_many
    from timex.tagger import Tagger, parse
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'timex' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(f"timex.{_HOMES[name]}"), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
