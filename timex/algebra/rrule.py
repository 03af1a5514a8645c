"""Writes a set as the parts of RFC 5545 rules, where a rule can say it."""

from math import prod

from timex.algebra.expression import Repeat
from timex.algebra.length import CLOCK_UNITS, Length
from timex.algebra.named import Festival
from timex.algebra.steps import Clock, DayOfMonth, DayPart, InYear, Nth, Portion, Step, Steps, Weekday

Parts = dict[str, str]

_FREQUENCIES = {unit: f"{unit.upper()}LY" for unit in ("year", "month", "week", *CLOCK_UNITS)} | {"day": "DAILY"}
_SMALLER_UNITS = {("year", "month"): 12, ("day", "hour"): 24, ("hour", "minute"): 60, ("minute", "second"): 60}
_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_DAYS_IN_EVERY_MONTH = 28


def rules_for(repeat: Repeat, month: int, day: int) -> list[Parts]:
    """None, if no rule can say it. `month` and `day` are those that a set with no steps is counted from."""
    frequency = _frequency(repeat.period)
    choices = [_choice_parts(steps) for steps in repeat.covers or repeat.choices or [()]]
    if frequency is None or None in choices or (repeat.unit == "quarter" and repeat.choices):
        return []
    if not repeat.choices and day > _DAYS_IN_EVERY_MONTH:
        frequency |= _clamped(frequency["FREQ"], month, day)
    return [frequency | parts for parts in _merged([parts for parts in choices if parts is not None])]


def _clamped(frequency: str, month: int, day: int) -> Parts:
    """A plain rule that starts on the 31st skips the short months, so this takes their last day."""
    last_that_exists = {"BYMONTHDAY": ",".join(map(str, range(_DAYS_IN_EVERY_MONTH, day + 1))), "BYSETPOS": "-1"}
    if frequency == "YEARLY" and month == 2:
        return {"BYMONTH": "2"} | last_that_exists
    return last_that_exists if frequency == "MONTHLY" else {}


def _merged(choices: list[Parts]) -> list[Parts]:
    """One rule if the choices are every combination of their parts, else a rule each."""
    options = {name: list(dict.fromkeys(parts.get(name, "") for parts in choices)) for name in choices[0]}
    distinct = {tuple(parts.items()) for parts in choices}
    if prod(map(len, options.values())) == len(distinct) and all(parts.keys() == options.keys() for parts in choices):
        return [{name: ",".join(values) for name, values in options.items()}]
    return choices


def _frequency(period: Length) -> Parts | None:
    """FREQ and INTERVAL, if the period is a whole number of one unit."""
    (unit, amount), *finer = period.parts
    if len(finer) == 1 and (factor := _SMALLER_UNITS.get((unit, finer[0][0]))):
        unit, amount = finer[0][0], (amount or 0) * factor + (finer[0][1] or 0)
    elif finer:
        return None
    if not amount or amount % 1:
        return None
    if period.working:
        return {"FREQ": "WEEKLY", "BYDAY": ",".join(_DAYS[:5])} if amount == 1 else None
    return {"FREQ": _FREQUENCIES[unit]} | ({"INTERVAL": str(amount)} if amount > 1 else {})


def _choice_parts(steps: Steps) -> Parts | None:
    parts: Parts = {}
    for step in (inner for outer in steps for inner in (outer.steps if isinstance(outer, Festival) else (outer,))):
        if (said := _step_parts(step)) is None:
            return None
        parts |= {name: str(value) for name, value in said.items()}
    if "BYMONTH" in parts and not {"BYMONTHDAY", "BYDAY"} & parts.keys():
        parts["BYMONTHDAY"] = "1"
    return _past_midnight(parts) if int(parts.get("BYHOUR", 0)) >= 24 else parts


def _past_midnight(parts: Parts) -> Parts | None:
    """Twelve on Friday night falls on Saturday."""
    days = parts["BYDAY"].split(",") if "BYDAY" in parts else []
    if "BYMONTHDAY" in parts or not set(days) <= set(_DAYS):
        return None
    next_days = {"BYDAY": ",".join(_DAYS[(_DAYS.index(day) + 1) % 7] for day in days)} if days else {}
    return parts | next_days | {"BYHOUR": str(int(parts["BYHOUR"]) - 24)}


def _step_parts(step: Step) -> dict[str, object] | None:
    match step:
        case InYear("month", number):
            return {"BYMONTH": number}
        case DayOfMonth(number) | Nth(number, "day", "month"):
            return {"BYMONTHDAY": number}
        case Weekday(number, days):
            return {"BYDAY": ",".join(_DAYS[number - 1 : number - 1 + days])}
        case Nth(number, Weekday(day), "month" | "year") if 0 < abs(number) <= (5 if step.parent == "month" else 53):
            return {"BYDAY": f"{number}{_DAYS[day - 1]}"}
        case Portion(first, last, shares, "month") if first == 1 or last == shares:
            return {"BYMONTHDAY": 1 if first == 1 else -1}
        case DayPart(_, hour):
            return {"BYHOUR": hour, "BYMINUTE": 0, "BYSECOND": 0}
        case Clock(hour, minute, second):
            hour, minute = divmod(hour * 60 + (minute or 0), 60)
            return {"BYHOUR": hour, "BYMINUTE": minute, "BYSECOND": second or 0}
    return None
