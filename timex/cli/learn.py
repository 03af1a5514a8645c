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
@click.option("--from-scratch", is_flag=True, help="Do not start from the shipped rule base.")
@options.labels
@options.encoding
def learn(
    paths: tuple[Path, ...],
    output: Path | None,
    threshold: float | None,
    merge: Merge,
    from_scratch: bool,
    labels: list[str] | None,
    encoding: str | None,
) -> None:
    """Learn a rule base from annotated files or folders: TIMEX2, TimeML, ACE, JSON Lines or BIO.

    \b
    Examples:
      timex learn corpus/ -o mine.rules
      timex learn train.bio --labels T,DATE --from-scratch
      timex learn corpus/ --merge adjacent --threshold 0.6
    """
    from timex.corpus.reader import read_corpus
    from timex.learning.learner import learn_rules

    if output is None and _DEFAULT_OUTPUT.exists():
        raise InputError.at(
            _DEFAULT_OUTPUT, None, f"it exists; replace it with -o {_DEFAULT_OUTPUT}, or name another file"
        )
    output = output or _DEFAULT_OUTPUT
    if output.suffix != ".rules":
        options.refuse_to_overwrite(output, (file for path in paths for file in files_under(path)))

    corpus = read_corpus(paths, labels=labels, encoding=encoding)
    report_reading(corpus)
    base, candidates = learn_rules(corpus, merge=merge, threshold=threshold, from_scratch=from_scratch)
    base.save(output)
    kept = sum(map(base.is_core, base.rules))
    fate = "; pruned rules can still attach to a kept one" if merge == "learned" else ""
    say(f"Scored {candidates:,} rules: kept {kept:,} and pruned {candidates - kept:,} at λ = {base.threshold:g}{fate}.")
    say(f"Wrote {output}. Next:\n  ", Styled(f"timex tag --rules {shlex.quote(str(output))} FILE", bold=True))
