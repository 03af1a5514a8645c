"""`timex explain`."""

import shlex
from pathlib import Path

import click

from timex.cli import options
from timex.cli.terminal import TYPE_COLOURS, Styled, say, show_table
from timex.corpus.brackets import bracketed
from timex.dates import Reference
from timex.matching.explanation import explain_matches
from timex.tagger import Default, Tagger


@click.command(short_help="Show why a text is tagged as it is.")
@click.argument("text")
@options.ref
@options.tagger
def explain(text: str, ref: Reference | Default, tagger: Tagger) -> None:
    """Show the primitives in a text, why each was kept or rejected, and how each value was reached.

    \b
    Examples:
      timex explain 下周三下午3点到5点开会 --ref 2024-05-15
      timex explain 这一点十分重要
    """
    rules = click.get_current_context().params["rules"]
    if not (candidates := explain_matches(tagger.matcher, text)):
        say("No rule matches anywhere in this text.")
        _say_what_to_do(text, [], rules)
        return
    rows = (
        [
            c.start,
            text[c.start : c.end],
            c.rule,
            c.record,
            *(f"{score:+}" if c.is_weighed else "" for score in c.scores),
            c.verdict,
        ]
        for c in candidates
    )
    show_table(["at", "primitive", "rule", "true/false", "start", "inside", "end", "verdict"], rows)

    for timex, lines in tagger.explain_values(text, ref):
        value = " ".join(filter(None, (timex.type, timex.value, timex.mod)))
        say("\n", Styled(timex.text, TYPE_COLOURS[timex.type], bold=True), f"  {value}")
        for label, detail in lines:
            say(f"  {label:9} {detail}")
    _say_what_to_do(text, tagger.spans(text), rules)


def _say_what_to_do(text: str, extents: list[tuple[int, int]], rules: Path | None) -> None:
    if not text.strip():
        return
    start = ["--rules", str(rules)] if rules else []
    say("\nIf a span is wrong or missing, save this as fixes.txt with the brackets where they belong, and learn it:")
    say(f"  {bracketed(text, extents)}")
    say(f"  {shlex.join(['timex', 'learn', 'fixes.txt', *start, '-o', str(rules or 'mine.rules')])}")
    say("Or, in an --extra file, list a phrase that is no time under [never], or one that is under [patterns].")
