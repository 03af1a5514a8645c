"""`timex learn`."""

import shlex
from pathlib import Path

import click

from timex.cli import options
from timex.cli.reading import report_reading
from timex.cli.terminal import Styled, say
from timex.errors import InputError
from timex.files import files_under
from timex.matching.rulebase import Merge
from timex.tagger import Tagger

_DEFAULT_OUTPUT = Path("learned.rules")


@click.command(short_help="Learn a rule base from a corpus.")
@options.corpus
@click.option(
    "-o", "--output", type=options.NEW_FILE, help=f"Where to write the rule base.  [default: {_DEFAULT_OUTPUT}]"
)
@click.option(
    "--threshold",
    metavar="λ",
    type=click.FloatRange(0, 1, max_open=True),
    help="Prune the rules that score no more than this.",
)
@click.option(
    "--merge",
    type=click.Choice(["learned", "adjacent"]),
    default="learned",
    show_default=True,
    help="adjacent is the paper's system.",
)
@click.option("--rules", type=options.EXISTING_FILE, help="A rule base to start from, in place of the shipped one.")
@click.option("--from-scratch", is_flag=True, help="Do not start from the shipped rule base.")
@options.labels
@options.encoding
def learn(
    paths: tuple[Path, ...],
    output: Path | None,
    threshold: float | None,
    merge: Merge,
    rules: Path | None,
    from_scratch: bool,
    labels: list[str] | None,
    encoding: str | None,
) -> None:
    """Learn a rule base from annotated files or folders, changing only what they contradict.

    It reads text with [brackets], inline XML, TimeML, ACE, brat, doccano, Label Studio, Prodigy and CoNLL columns.

    \b
    Examples:
      timex learn corrected.txt -o mine.rules
      timex learn more.txt --rules mine.rules -o mine.rules
      timex learn train.bio --labels T,DATE --from-scratch
      timex learn corpus/ --merge adjacent --threshold 0.6
    """
    from timex.cli.learning_report import report_learning
    from timex.corpus.reader import read_corpus
    from timex.learning.teaching import teach

    if rules and (from_scratch or merge == "adjacent"):
        raise click.UsageError("--rules names a start, so it cannot go with --from-scratch or --merge adjacent")
    if output is None and _DEFAULT_OUTPUT.exists():
        raise InputError.at(
            _DEFAULT_OUTPUT, None, f"it exists; replace it with -o {_DEFAULT_OUTPUT}, or name another file"
        )
    output = output or _DEFAULT_OUTPUT
    if output.resolve().suffix != ".rules":
        options.refuse_to_overwrite(output, (file for path in paths for file in files_under(path)))

    start = Tagger(rules).rules if rules else None
    corpus = read_corpus(paths, labels=labels, encoding=encoding)
    report_reading(corpus)
    taught = teach(corpus, start, merge=merge, threshold=threshold, from_scratch=from_scratch)
    taught.base.save(output)
    report_learning(taught, corpus)
    say(f"Wrote {output}. Next:\n  ", Styled(f"timex tag --rules {shlex.quote(str(output))} FILE", bold=True))
