"""Says how a value was reached."""

from collections.abc import Iterator

from timex.values.choosing import Choice
from timex.values.document import Trace
from timex.values.expression import Point, Repeat
from timex.values.length import Length
from timex.values.result import Timex
from timex.values.steps import Festival, Step

_CHOICES = {
    Choice.NEAREST: "the nearest",
    Choice.PAST: "the last before it",
    Choice.FUTURE: "the next after it",
    Choice.LIKELY_PAST: "the nearest, leaning to the past",
    Choice.LIKELY_FUTURE: "the nearest, leaning to the future",
    Choice.CONTINUE: "the one that continues it",
    Choice.FOLLOW: "the first after it",
}
_ANCHORS = {
    "reference": "the reference time",
    "mention": "an earlier mention",
    "range": "the other end of the range",
    "event": "an event with no date",
    "unknown": "nothing that the text or the reference time gives",
}


def _step(step: Step) -> str:
    if isinstance(step, Festival):
        return f"Festival({' → '.join(map(_step, step.steps))})"
    fields = (value for name, value in step._asdict().items() if name not in ("parent", "model") and value is not None)
    shown = (value.iso if isinstance(value, Length) else str(value) for value in fields)
    return f"{type(step).__name__}({', '.join(shown)})"


def explain_value(timex: Timex, trace: Trace) -> Iterator[tuple[str, str]]:
    """Labelled lines, from how the words were read to the interval."""
    for start, (expression, footing) in trace.items():
        if not timex.start <= start < timex.end:
            continue
        steps = [_step(step) for step in expression.steps] if isinstance(expression, Point | Repeat) else []
        if isinstance(expression, Point):
            origin = " or ".join(f"year {year}" for year in expression.years) or expression.origin.name.lower()
            yield "read as", " → ".join([origin, *steps])
        elif isinstance(expression, Repeat):
            yield "read as", " → ".join([f"every {expression.period.iso}", *steps])
        else:
            yield "read as", type(expression).__name__.lower()
        if footing and timex.assumed:
            yield "assumed", f"{', '.join(timex.assumed)}: {_CHOICES[footing.choice]}"
    if timex.anchor:
        yield "from", ", ".join(filter(None, (_ANCHORS[timex.anchor], timex.anchor_value)))
    if timex.interval:
        yield "interval", f"{timex.interval[0]} up to {timex.interval[1]}"
    if timex.range:
        yield "range", f"{timex.range.text}: {timex.range.start or 'open'} up to {timex.range.end or 'open'}"
    if timex.recurrence and timex.recurrence.rule:
        yield "rule", timex.recurrence.rule
    if timex.reason:
        yield "reason", timex.reason
