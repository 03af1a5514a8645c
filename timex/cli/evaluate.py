"""`timex eval`."""

from pathlib import Path

import click

from timex import evaluation
from timex.cli import options
from timex.cli.reading import report_reading
from timex.cli.terminal import Styled, say, show_table
from timex.tagger import Tagger

_COLOURS = {"miss": "red", "false": "yellow", "value": "magenta"}


@click.command("eval", short_help="Score a rule base against a corpus.")
@options.corpus
@options.tagger
@click.option("--errors", is_flag=True, help="List each miss, false match and wrong value in its context.")
@options.labels
@options.encoding
def evaluate(
    paths: tuple[Path, ...],
    tagger: Tagger,
    errors: bool,
    labels: list[str] | None,
    encoding: str | None,
) -> None:
    """Score a rule base against annotated files or folders.

    \b
    Examples:
      timex eval test.jsonl
      timex eval test/ --rules mine.rules --errors
    """
    from timex.corpus.reader import read_corpus

    corpus = read_corpus(paths, labels=labels, encoding=encoding)
    result = evaluation.evaluate(tagger, corpus.documents)
    for mistake in result.mistakes if errors else ():
        before, text, after = mistake.in_context
        values = f"  is {mistake.span.value}, not {mistake.found}" if mistake.kind == "value" else ""
        marked = Styled(f"[{text}]", _COLOURS[mistake.kind])
        say(f"{mistake.kind:5}  {mistake.document.id}  {before}", marked, after, values)
    report_reading(corpus)

    scores = {match: result.score(match) for match in ("strict", "relaxed")}
    rows = [[match, *map(_percent, (score.precision, score.recall, score.f1)), ""] for match, score in scores.items()]
    for attribute in ("type", "value"):
        if (accuracy := result.accuracy(attribute)) is not None:
            rows.append([attribute, "", "", _percent(accuracy * scores["relaxed"].f1), _percent(accuracy)])
    if (accuracy := result.accuracy("date")) is not None:
        rows.append(["dates", "", "", "", _percent(accuracy)])
    show_table(["", "precision", "recall", "F1", "accuracy" if len(rows) > 2 else ""], rows)


def _percent(share: float) -> str:
    return f"{100 * share:.1f}"
