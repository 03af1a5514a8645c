"""`timex timeline`."""

import sys
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

import click

from timex.cli import options
from timex.cli.pipeline import tagged_records
from timex.cli.sources import Inputs
from timex.cli.tagged import Tagged
from timex.cli.terminal import say
from timex.cli.timeline import files, screen
from timex.cli.timeline.rows import Row, rows_in_order
from timex.cli.whole_documents import whole_documents
from timex.cli.writers import format_of, writer_for
from timex.cli.writers.records import JsonLines
from timex.cli.writers.table import Csv
from timex.files import write_atomically
from timex.tagger import Tagger

_FORMATS = ("csv", "tsv", "jsonl", "json", "html")


@click.command(short_help="List what happened when.")
@options.inputs
@click.option(
    "--format",
    "output_format",
    type=click.Choice(_FORMATS),
    help="The output format.  [default: by -o's extension, else a table to read]",
)
@click.option("-o", "--output", type=options.NEW_FILE, help="Write here, whole or not at all.")
@options.tagger
def timeline(inputs: Inputs, tagger: Tagger, output_format: str | None, output: Path | None) -> None:
    """List the dates and ranges in files or folders in order, each with its sentence and its source.

    \b
    Examples:
      timex timeline reports/
      timex timeline reports/ -o timeline.html
      timex timeline news.txt --ref 2024-05-15 -o timeline.csv
    """
    output = None if output == Path("-") else output
    output_format = output_format or format_of(output)
    if output and output_format not in _FORMATS:
        raise click.UsageError(f"{output}: end the name with .{', .'.join(_FORMATS)}, or give --format")
    options.protect(inputs, output)
    documents = whole_documents(tagged_records(inputs, tagger))
    if output_format is None:
        if rows := _rows(documents):
            screen.show(rows)
        return
    writer = writer_for(output_format, is_single=False, on_screen=output is None and sys.stdout.isatty())
    with write_atomically(output) if output else nullcontext(sys.stdout.buffer) as stream:
        if isinstance(writer, Csv | JsonLines):
            stream.writelines(files.listed(writer, _rows(documents)))
        else:
            stream.writelines(files.page(writer, documents))


def _rows(documents: Iterable[Tagged]) -> list[Row]:
    if not (rows := rows_in_order(documents)):
        say("No date was found that has a place on a timeline.", err=True)
    return rows
