"""`timex rules`."""

from pathlib import Path

import click

from timex.cli import options
from timex.cli.terminal import say, show_table
from timex.tagger import Tagger


@click.command(short_help="List a rule base.")
@click.argument("file", type=options.EXISTING_FILE, required=False)
def rules(file: Path | None) -> None:
    """List a rule base, by default the shipped one, with its most used rules first.

    \b
    Examples:
      timex rules | head
      timex rules mine.rules | grep 季度
    """
    base = Tagger(file).rules
    say(f"{file or 'The shipped rule base'}: {base.origin}.")
    if base.rules:
        say(f"Merging is {base.merge}, and λ is {base.threshold:g}. A pruned rule can only attach to a kept one.\n")
        ordered = sorted(base.rules, key=lambda rule: -rule.true)
        rows = (
            [f"{r.score:.2f}", r.true, r.false, "kept" if base.is_core(r) else "pruned", r.example, r.regex]
            for r in ordered
        )
        show_table(["score", "true", "false", "status", "example", "regex"], rows)
    for heading, lines in (
        ("Hand-written patterns", [pattern.regex for pattern in base.patterns]),
        ("Glossary", [f"{entry.word} = {entry.meaning}" for entry in base.glossary]),
        ("Never tagged", base.never),
    ):
        if lines:
            say("\n  ".join([f"\n{heading}:", *lines]))
