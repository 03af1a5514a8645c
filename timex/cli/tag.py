"""`timex tag`."""

import gc
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from pathlib import Path

import click

from timex.cli import options, pipeline
from timex.cli.batches import Batch, Columns, TextBatch, batches
from timex.cli.sources import STANDARD_INPUT, blocks, find_sources
from timex.cli.terminal import progress, say, takes_colour
from timex.cli.writers import FORMATS, writer_for, written
from timex.dates import Reference
from timex.errors import InputError
from timex.files import write_atomically
from timex.tagger import Default, Prefer, Tagger

_FORMAT_OF_SUFFIX = {".jsonl": "jsonl", ".csv": "csv", ".html": "html", ".tml": "timeml"}
_MONTH_FIRST = {"day-first": False, "month-first": True}
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""More than a batch holds. Results form no cycles, so searching them for any is time lost."""


@click.command(short_help="Tag text, JSON Lines, CSV or TSV.")
@click.argument("paths", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, allow_dash=True, path_type=Path))
@options.ref
@click.option(
    "--format",
    "output_format",
    type=click.Choice(FORMATS),
    help="The output format.  [default: by -o's extension, else timex2]",
)
@click.option("-o", "--output", type=options.NEW_FILE, help="Write here, whole or not at all.")
@options.prefer
@options.rules
@options.extra
@click.option(
    "--input-format",
    type=click.Choice(["text", "jsonl", "csv"]),
    help="csv covers TSV too.  [default: by extension, else text]",
)
@click.option("--text-column", metavar="NAME", help="The column or JSON key that holds the text.")
@click.option("--date-column", metavar="NAME", help="The column or JSON key that holds each text's date.")
@click.option(
    "--date-order",
    type=click.Choice(list(_MONTH_FIRST)),
    help="How to read a date such as 01/02/2024.  [default: refuse it]",
)
@options.encoding
@click.option("--jobs", "-j", type=click.IntRange(1, 256), default=1, metavar="N", help="Tag in N processes.")
def tag(
    paths: tuple[Path, ...],
    ref: Reference | Default,
    output_format: str | None,
    output: Path | None,
    prefer: Prefer,
    rules: Path | None,
    extra: Path | None,
    input_format: str | None,
    text_column: str | None,
    date_column: str | None,
    date_order: str | None,
    encoding: str | None,
    jobs: int,
) -> None:
    """Tag files, folders or standard input: plain text, JSON Lines, CSV or TSV.

    \b
    Examples:
      echo 明天下午三点开会 | timex tag
      timex tag news.txt --ref 2024-05-15 -o news.html
      timex tag posts.csv --text-column 正文 --date-column 发布时间 -o times.csv
      timex tag articles/ --format jsonl --jobs 4
    """
    output = None if output == Path("-") else output
    sources = find_sources(paths, input_format)
    files = [source.path for source in sources if source.path != STANDARD_INPUT]
    if (text_column or date_column) and all(source.kind == "text" for source in sources):
        raise click.UsageError("plain text has no columns; say what the input is with --input-format")
    standard_input = Path("/dev/stdin") if len(files) < len(sources) else None
    options.refuse_to_overwrite(output or Path("/dev/stdout"), [*files, standard_input, rules, extra])
    on_screen = output is None and sys.stdout.isatty()
    output_format = output_format or _FORMAT_OF_SUFFIX.get(output.suffix.lower() if output else "", "timex2")
    is_single = [source.kind for source in sources] == ["text"]
    writer = writer_for(output_format, is_single=is_single, colour=on_screen and takes_colour(sys.stdout))
    columns = Columns(text_column, date_column, _MONTH_FIRST.get(date_order or ""))
    job = pipeline.Job(Tagger(rules, extra=extra, prefer=prefer), writer, options.fixed(ref))
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    with (
        write_atomically(output) if output else nullcontext(sys.stdout.buffer) as stream,
        progress(sum(file.stat().st_size for file in files), wanted=not on_screen) as advance,
    ):
        stream_of_batches = (
            batch for source in sources for batch in batches(source, blocks(source, encoding, advance), columns)
        )
        with closing(pipeline.run(job, stream_of_batches, jobs)) as results:
            for piece in _pieces(job, results, announce_ref=ref is Default.NOW):
                stream.write(piece.encode(errors="backslashreplace") if isinstance(piece, str) else piece)
                stream.flush()


def _pieces(
    job: pipeline.Job, results: Iterable[tuple[Batch, pipeline.Done]], *, announce_ref: bool
) -> Iterator[str | bytes]:
    """The output from head to tail."""
    head, closing_tags = job.writer.head, ""
    for batch, done in results:
        if announce_ref and done.used_default_ref:
            notice = f"no date given, so counting from today, {job.default_ref}; set one with --ref"
            say(f"{batch.source.name}: {notice}", err=True)
            announce_ref = False
        if not isinstance(batch, TextBatch):
            yield head + closing_tags
            head = closing_tags = ""
        elif batch.first_line == 1:
            opening_tags, next_closing_tags = job.writer.document(batch.source.name, written(job.default_ref))
            yield head + closing_tags + opening_tags
            head, closing_tags = "", next_closing_tags
        yield job.writer.in_order(done.output)
        if done.error:
            raise InputError(done.error)
    yield head + closing_tags + job.writer.tail
