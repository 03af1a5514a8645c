"""`timex tag`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial
from itertools import chain
from pathlib import Path

import click

from timex.cli import options, pipeline
from timex.cli.batches import Part, TextPart
from timex.cli.job import Job
from timex.cli.sources import Inputs, Source
from timex.cli.tagged import Tagged
from timex.cli.whole_documents import whole_documents
from timex.cli.writers import FORMATS, Writer, format_of, writer_for, written
from timex.cli.writers.folder import write_each_as_timeml
from timex.files import write_atomically
from timex.tagger import Tagger


@click.command(short_help="Tag documents, tables or records.")
@options.inputs
@click.option(
    "--format",
    "output_format",
    type=click.Choice(FORMATS),
    help="The output format.  [default: by -o's extension, else timex2]",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="Write here, whole or not at all. For TimeML, an empty folder gets a file for each document.",
)
@options.tagger
@click.option("--jobs", "-j", type=click.IntRange(1, 256), default=1, metavar="N", help="Tag in N processes.")
def tag(inputs: Inputs, tagger: Tagger, output_format: str | None, output: Path | None, jobs: int) -> None:
    """Tag files, folders or standard input: text, Word, PDF, HTML, Excel, CSV, TSV, JSON or JSON Lines.

    \b
    Examples:
      echo 明天下午三点开会 | timex tag --ref now
      timex tag news.txt --ref 2024-05-15 -o news.html
      timex tag posts.csv --text-column 正文 --date-column 发布时间 -o times.csv
      timex tag articles/ --format jsonl --jobs 4
    """
    output = None if output == Path("-") else output
    if not (output and output.is_dir()):
        write_tagged(inputs, tagger, output_format or format_of(output) or "timex2", output, jobs)
    elif output_format == "timeml":
        write_each_as_timeml(whole_documents(pipeline.tagged_records(inputs, tagger)), output)
    else:
        raise click.UsageError(f"{output} is a folder, which only --format timeml fills; name a file")


def write_tagged(inputs: Inputs, tagger: Tagger, output_format: str, output: Path | None, jobs: int) -> None:
    options.protect(inputs, output)
    on_screen = output is None and sys.stdout.isatty()
    writer_of = partial(writer_for, output_format, on_screen=on_screen)
    writer = writer_of(is_single=False)
    job = Job(tagger, inputs.ref, partial(_render, writer))

    with (
        write_atomically(output) if output else nullcontext(sys.stdout.buffer) as stream,
        closing(pipeline.run(job, inputs, jobs, show_progress=not on_screen)) as results,
    ):
        first = list(next(results, ()))
        # Only its content tells whether a file is one document: a .txt may be a table, and a workbook have sheets.
        if first and len(inputs.sources) == 1 and _is_whole_file(first[0][0], inputs.sources[0]):
            writer = writer_of(is_single=True)
        for piece in _pieces(writer, inputs, chain([first], results)):
            stream.write(piece)
            stream.flush()


def _is_whole_file(part: Part, source: Source) -> bool:
    return isinstance(part, TextPart) and part.source == source.name


def _render(writer: Writer, tagged: list[Tagged]) -> bytes:
    return _utf8(writer.render(tagged))


def _utf8(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _pieces(writer: Writer, inputs: Inputs, batches: Iterable[Iterable[tuple[Part, bytes]]]) -> Iterator[bytes]:
    """The output from head to tail, a batch at a time."""
    head, closing_tags = writer.head, ""
    for batch in batches:
        pieces = []
        for part, rendered in batch:
            if not isinstance(part, TextPart):
                pieces.append(_utf8(head + closing_tags))
                head = closing_tags = ""
            elif part.first_line == 1:
                opening_tags, next_closing_tags = writer.document(part.source, written(part.written or inputs.ref))
                pieces.append(_utf8(head + closing_tags + opening_tags))
                head, closing_tags = "", next_closing_tags
            pieces.append(writer.in_order(rendered))
        yield b"".join(pieces)
    yield _utf8(head + closing_tags + writer.tail)
