"""The output formats of `timex tag`, and which one a file's name asks for."""

from pathlib import Path

import click

from timex.cli.writers.base import Writer, written
from timex.cli.writers.inline import TimeML, Timex2
from timex.cli.writers.page import Page
from timex.cli.writers.records import JsonLines, JsonList
from timex.cli.writers.table import Csv, Tsv

__all__ = ["FORMATS", "Writer", "format_of", "writer_for", "written"]

_WRITERS: dict[str, type[Writer]] = {
    "timex2": Timex2,
    "timeml": TimeML,
    "jsonl": JsonLines,
    "json": JsonList,
    "csv": Csv,
    "tsv": Tsv,
    "html": Page,
}
FORMATS = tuple(_WRITERS)
_FORMAT_OF_SUFFIX = {
    ".tml": "timeml",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
    ".csv": "csv",
    ".tsv": "tsv",
    ".html": "html",
    ".htm": "html",
}
_ADVICE_ON_OTHER_FORMATS = {
    (".xlsx", ".xlsm", ".xls", ".ods", ".et", ".numbers"): "name a .csv file, which a spreadsheet opens",
    (".docx", ".doc", ".odt", ".wps", ".rtf", ".pdf", ".png", ".svg"): "name an .html file, which a browser opens",
    (".parquet", ".feather", ".pkl", ".db", ".sqlite", ".yaml", ".yml"): "name a .jsonl or .csv file",
    (".gz", ".bz2", ".xz", ".zst", ".zip", ".7z", ".tar"): "leave out -o, and pipe the output to the program that does",
}


def format_of(output: Path | None) -> str | None:
    """The format that a file's extension names, if any. One that timex does not write is refused."""
    suffix = output.suffix.lower() if output else ""
    for suffixes, advice in _ADVICE_ON_OTHER_FORMATS.items():
        if suffix in suffixes:
            raise click.UsageError(f"{output}: timex does not write {suffix} files; {advice}")
    return _FORMAT_OF_SUFFIX.get(suffix)


def writer_for(name: str, *, is_single: bool, on_screen: bool) -> Writer:
    return _WRITERS[name](is_single=is_single, on_screen=on_screen)
