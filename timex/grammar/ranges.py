"""What the ends of a range, or the items of a list, borrow from each other."""

from timex.algebra.expression import Ambiguous, Expression, Point, Repeat
from timex.algebra.period import RANK
from timex.algebra.steps import Clock, Steps, Weekday
from timex.lexicon.tokens import Locale, Token, Tokens, number_token, read_token

_YEAR, _DAY, _WEEK = (read_token(written, Locale()) for written in ("unit:year", "unit:day", "count:week"))
_UNITS = ("unit", "count", "working", "oclock", "date", "decade", "fiscal", "school", "bell")
_TAKE_BARE_NUMBERS = ("unit:month", "oclock", "edge", "week", "q", "fiscal", "weekday")
_SIDES = ("before", "ago", "after")


def with_unit_of_next(tokens: Tokens, following: Tokens) -> Tokens:
    """The 3 of "3 to 5 days" is three days."""
    if (
        not tokens
        or tokens[-1].kind != "n"
        or any(token.is_a(symbol) for token in tokens[-2:-1] for symbol in _TAKE_BARE_NUMBERS)
    ):
        return tokens
    kinds = [token.kind for token in following]
    place = next((place for place, kind in enumerate(kinds) if kind in _UNITS and "n" in kinds[:place]), None)
    if place is None or kinds[:2] == ["n", "part"]:  # the hour of "Saturday morning at six" is not Thursday's unit
        return tokens
    number, unit = tokens[-1], following[place]
    if (number.is_a("four-digits") and unit.kind in ("unit", "date", "oclock") and unit.value != "year") or (
        number.is_a("dotted") and unit.kind in ("date", "oclock")
    ):
        return tokens
    lent = following[
        place - (kinds[place - 1] == "each") : place + 1 + (kinds[place + 1 :] in [[side] for side in _SIDES])
    ]
    return (*tokens[:-1], _scaled(number, following[kinds.index("n")]), *lent)


def _scaled(number: Token, other: Token) -> Token:
    """The 3 of "3 to 5 million" is three million."""
    if number.value.written.isascii() and other.value.code[-1] in "MY":
        return number_token(number.value.written + other.value.written[-1])
    return number


def with_unit_of_previous(tokens: Tokens, previous: Tokens) -> Tokens:
    """The 5 of "3 o'clock to 5" is five o'clock, and the 20 of 2019-20 is a year."""
    if not tokens or not previous:
        return tokens
    is_after_weekday = previous[-1].kind == "weekday" or (previous[:-1] == (_WEEK,) and previous[-1].kind == "n")
    if is_after_weekday and not any(token.kind in _UNITS for token in tokens[1:2]):
        if tokens[0].kind == "n" and tokens[0].value.names_weekdays:
            return (_WEEK, *tokens)
        if tokens[0].is_a("unit:day"):
            return (_WEEK, number_token("7"), *tokens[1:])
    if len(tokens) > 1 or tokens[0].kind != "n" or len(tokens[0].value.written) > 3:
        return tokens
    units = [token for token in previous if token.kind in _UNITS]
    if not units:
        return (*tokens, _YEAR) if previous[-1].is_a("four-digits") else tokens
    return (*tokens, _DAY if units[-1].is_a("unit:month") and previous[-1].kind == "n" else units[-1])


def joined_sets(first: Repeat, second: Expression, *, is_range: bool) -> tuple[Repeat, Expression]:
    """What continues a set is a set, and a range of weekdays is every day in it."""
    point = second.usual if isinstance(second, Ambiguous) else second
    if not isinstance(point, Point) or point.origin != "open" or not first.choices:
        return first, second
    steps, own = first.choices[-1], point.steps
    if isinstance(steps[0], Weekday) and isinstance(own[0], Weekday):
        rest = own[1:] or steps[1:]
        days = _weekdays_from(steps[0], own[0]) if is_range else []
        covers = tuple((day, *rest) for day in days)
        opening = first._replace(choices=tuple(choice if choice[1:] else (*choice, *rest) for choice in first.choices))
        return opening._replace(covers=covers), first._replace(choices=(own,), covers=covers)
    if RANK[own[0].parent] > RANK[steps[0].parent]:
        return first, second
    own = _after(steps, own)
    inherited = (tuple(step for step in choice if RANK[step.parent] > RANK[own[0].parent]) for choice in first.choices)
    covered = (tuple(step for step in choice if RANK[step.parent] > RANK[own[0].parent]) for choice in first.covers)
    choices, covers = (tuple(dict.fromkeys(outer + own for outer in outers)) for outers in (inherited, covered))
    return first, first._replace(choices=choices, covers=covers, mod=point.mod)


def _weekdays_from(first: Weekday, last: Weekday) -> list[Weekday]:
    return [Weekday((first.number + ahead - 1) % 7 + 1) for ahead in range((last.number - first.number) % 7 + 1)]


def _after(earlier: Steps, steps: Steps) -> Steps:
    """Five, after nine in the morning, is in the afternoon."""
    start, end = earlier[-1], steps[-1]
    if isinstance(start, Clock) and isinstance(end, Clock) and end.dial and end.hour < start.hour < end.hour + 12:
        return (*steps[:-1], end._replace(hour=end.hour + 12, dial=""))
    return steps
