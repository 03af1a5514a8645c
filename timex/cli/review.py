"""`timex review`."""

import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import islice
from pathlib import Path

import click

from timex.cli import options
from timex.cli.batches import Record
from timex.cli.pipeline import tagged_records
from timex.cli.sources import Inputs
from timex.cli.tagged import Tagged
from timex.cli.terminal import counted, say, visible
from timex.cli.writers import writer_for
from timex.corpus.brackets import bracketed
from timex.files import write_atomically
from timex.tagger import Tagger

_FORMAT_OF_SUFFIX = {".txt": "brackets", "": "brackets", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_LINE_BREAK = re.compile(r" *[\r\n]\s*")
_BATCH = 1000


@click.command(short_help="Pick the lines most worth correcting.")
@options.inputs
@click.option(
    "-n", "--lines", "wanted", type=click.IntRange(1), default=50, show_default=True, metavar="N", help="How many."
)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["brackets", "jsonl"]),
    help="jsonl keeps each record whole.  [default: by -o's extension, else brackets]",
)
@click.option("-o", "--output", type=options.NEW_FILE, help="Write here, whole or not at all.")
@options.tagger
def review(inputs: Inputs, tagger: Tagger, wanted: int, output_format: str | None, output: Path | None) -> None:
    """Write the lines that the tagger is least sure of, as 请[明天下午]来, to correct and learn from.

    \b
    Examples:
      timex review chats/ -n 100 -o lines.txt
      timex review posts.csv --rules mine.rules -o records.jsonl
    """
    output = None if output == Path("-") else output
    output_format = output_format or _FORMAT_OF_SUFFIX.get(output.suffix.lower() if output else "")
    if output_format is None:
        raise click.UsageError(f"{output}: end the name with .txt or .jsonl, or give --format")
    options.protect(inputs, output)
    in_brackets, on_screen = output_format == "brackets", output is None and sys.stdout.isatty()
    split = _lines if in_brackets else Tagged.by_line
    inputs.is_ref_given = True  # spans need no date, so none is asked for
    records = tagged_records(inputs, tagger)
    chosen = _least_sure(tagger, (part for record in records for part in split(record)), wanted)
    if in_brackets:
        written = "".join(map(_in_brackets, chosen))
    else:
        written = writer_for("jsonl", is_single=False, on_screen=False).render(chosen)
    with write_atomically(output) if output else nullcontext(sys.stdout.buffer) as stream:
        stream.write((visible(written) if on_screen else written).encode(errors="backslashreplace"))
    if not chosen:
        say("There is no text to review.", err=True)
    elif output:
        say(f"Wrote {counted(len(chosen), 'line')} to {output}, least sure first. Correct them, then:", err=True)
        start = click.get_current_context().params.get("rules")
        say("  ", shlex.join(["timex", "learn", str(output), *(["--rules", str(start)] if start else [])]), err=True)


def _lines(tagged: Tagged) -> Iterator[Tagged]:
    """A record's lines too, since the bracket form has no way to hold them together."""
    return tagged._replace(record=Record(tagged.record.line, tagged.record.text, tagged.record.ref)).by_line()


def _least_sure(tagger: Tagger, texts: Iterable[Tagged], wanted: int) -> list[Tagged]:
    from timex.learning.doubts import close_calls, without_value
    from timex.learning.shortlist import Shortlist

    shortlist = Shortlist[Tagged](wanted)
    unread = (tagged for tagged in texts if tagged.record.text.strip())
    while batch := list(islice(unread, _BATCH)):
        for tagged, doubts in zip(batch, close_calls(tagger.matcher, [t.record.text for t in batch]), strict=True):
            shortlist.add(tagged, tagged.record.text, doubts + without_value(tagged.found))
    return list(shortlist.chosen())


def _in_brackets(line: Tagged) -> str:
    """Lines that an expression runs across are joined."""
    text = _LINE_BREAK.sub("", bracketed(line.record.text, [(timex.start, timex.end) for timex in line.found]))
    return f"{text}\n"
