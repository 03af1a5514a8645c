"""Reads each kind of file as parts to tag. A format's library loads only when a file needs it."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from itertools import chain, islice

import click

from timex.cli.batches import Part
from timex.cli.readers import packed, streams
from timex.cli.readers.delimited import delimited_parts, has_tabbed_header
from timex.cli.readers.documents import document_parts
from timex.cli.readers.records import NoRecords, json_lines_parts, json_parts
from timex.cli.sources import UNTOLD, Inputs, Source, suffix_of
from timex.cli.terminal import say
from timex.errors import InputError


def read_parts(inputs: Inputs, advance: Callable[[int], None]) -> Iterator[Part | None]:
    """Every source's parts. A file in a folder is passed over if not even its start can be read."""
    for source in inputs.sources:
        parts = _parts(source, inputs, advance)
        try:
            first = list(islice(parts, 1))
        except InputError as error:
            if source.is_named:
                raise
            if isinstance(error, NoRecords):
                say(f"Skipped: {error}", err=True)
            else:
                inputs.pass_over(error)
        else:
            yield from chain(first, parts)


def _parts(source: Source, inputs: Inputs, advance: Callable[[int], None]) -> Iterator[Part | None]:
    start, chunks = packed.uncompressed(source.name, streams.chunks(source, advance))
    if packed.is_binary(start) or source.kind in ("docx", "pdf", "xlsx"):
        yield from _binary_parts(source, inputs, packed.whole(source.name, chunks))
        return
    blocks = streams.decoded(source.name, chunks, inputs.encoding)
    first = next(filter(None, blocks), "")
    blocks = chain([first], blocks)
    match _kind_of_text(source, inputs, start, first):
        case "csv" | "tsv" as kind:
            yield from delimited_parts(source.name, blocks, inputs.columns, is_tsv=kind == "tsv")
        case "jsonl":
            yield from json_lines_parts(source.name, blocks, inputs.columns)
        case "json":
            yield from json_parts(source.name, packed.whole_text(source.name, blocks), inputs.columns)
        case "html":
            from timex.cli.readers.web import read_page

            text, written = read_page(packed.whole_text(source.name, blocks))
            yield from document_parts(source.name, source.path.name, [text], written)
        case _:
            if (inputs.columns.text or inputs.columns.wants_date) and len(inputs.sources) == 1:
                raise click.UsageError("plain text has no columns; say what the input is with --input-format")
            yield from document_parts(source.name, source.path.name, blocks)


def _kind_of_text(source: Source, inputs: Inputs, start: bytes, first_lines: str) -> str:
    if source.kind == "jsonl" and first_lines.lstrip().startswith("["):
        return "json"
    if source.kind == "csv" and suffix_of(source.path) == ".tsv":
        return "tsv"
    # Excel saves a sheet as "Unicode text" in UTF-16, with tabs, under the extension .txt.
    is_utf16 = start.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    if source.kind == UNTOLD and is_utf16 and has_tabbed_header(first_lines, inputs.columns):
        return "tsv"
    return source.kind


def _binary_parts(source: Source, inputs: Inputs, data: bytes) -> Iterator[Part | None]:
    match packed.kind_of(source, data):
        case "xlsx":
            from timex.cli.readers.excel import workbook_parts

            return workbook_parts(source, data, inputs.columns)
        case "docx":
            from timex.cli.readers.word import read_word

            return document_parts(source.name, source.path.name, [read_word(source.name, data)])
        case _:
            from timex.cli.readers.pdf import read_pdf

            return document_parts(source.name, source.path.name, [read_pdf(source.name, data)])
