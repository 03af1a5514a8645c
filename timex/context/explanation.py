"""Says how a value was reached."""

from collections.abc import Iterator

from timex.algebra.expression import Point, Repeat
from timex.algebra.length import Length
from timex.algebra.steps import Step
from timex.context.site import Site
from timex.context.use import QUESTIONS, Use
from timex.result import Timex

Line = tuple[str, str]

_CHOICES = {
    "nearest": "the nearest",
    "past": "the last before it",
    "future": "the next after it",
    "continue": "the one that continues it",
    "follow": "the first after it",
}
_ANCHORS = {
    "reference": "the reference time",
    "document": "the text's own date",
    "mention": "an earlier mention",
    "range": "the other end of the range",
    "event": "an event with no date",
    "unknown": "nothing that the text or the reference time gives",
}
_PLACES = {
    "itself": "{} itself",
    "just-before": "{} just before",
    "just-after": "{} just after",
    "before": "{} earlier in the clause",
    "after": "{} later in the clause",
    "beyond": "{} later in the sentence",
}
_WEIGHTS_SHOWN = 3


def explain_value(timex: Timex, sites: list[Site], use: Use) -> Iterator[Line]:
    """Labelled lines, from how the words were read to the interval."""
    for site in sites:
        yield "read as", _reading(site)
        for rule in site.rules:
            yield "rule", f"{rule.__name__}: {rule.__doc__}"
        for question, odds, prior, traits in site.answers:
            verdict = f"{QUESTIONS[question]}: {'yes' if odds > 0 else 'no'}, {odds:+.1f}"
            yield "weighed", f"{verdict} ({_weights(site, use, question, prior, traits)})"
        if timex.assumed:
            yield "assumed", f"{', '.join(timex.assumed)}: {_CHOICES[site.anchor.choice]}"
    if timex.anchor:
        yield "from", ", ".join(filter(None, (_ANCHORS[timex.anchor], timex.anchor_value)))
    if timex.interval:
        yield "interval", f"{timex.interval[0]} up to {timex.interval[1]}"
    if timex.range:
        yield "range", f"{timex.range.text}: {timex.range.start or 'open'} up to {timex.range.end or 'open'}"
    if timex.recurrence and timex.recurrence.rule:
        yield "repeats", timex.recurrence.rule.replace("\n", " ")
    if timex.reason:
        yield "reason", timex.reason


def _weights(site: Site, use: Use, question: str, prior: float, traits: tuple[str, ...]) -> str:
    evidence = sorted(use.evidence(question, site, prior, traits), key=lambda found: (-abs(found[0]), found))
    of_kind = sum(weight for weight, template, _ in evidence if template == "trait")
    words = [
        f"{_PLACES[template].format(context)} {weight:+.1f}"
        for weight, template, context in evidence
        if template != "trait"
    ]
    return ", ".join([f"expected of its kind {prior + of_kind:+.1f}", *words[:_WEIGHTS_SHOWN]])


def _reading(site: Site) -> str:
    reading = site.reading
    if isinstance(reading, Point):
        return " → ".join([reading.origin, *map(_step, reading.steps)])
    if isinstance(reading, Repeat):
        return " → ".join(
            [f"every {reading.period.iso}", *(_step(step) for steps in reading.choices[:1] for step in steps)]
        )
    return type(reading).__name__.lower()


def _step(step: Step) -> str:
    name = type(step).__name__
    if inner := getattr(step, "steps", None):
        return f"{name}({' → '.join(map(_step, inner))})"
    assert isinstance(step, tuple)
    defaults = getattr(step, "_field_defaults", {})
    fields = (
        value
        for field, value in zip(getattr(step, "_fields", ()), step, strict=True)
        if defaults.get(field, ...) != value
    )
    return f"{name}({', '.join(value.iso if isinstance(value, Length) else str(value) for value in fields)})"
