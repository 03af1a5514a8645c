"""Reads .xlsx with openpyxl. The sheets with a text column are tables. If there are none, each is a document."""

import io
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from itertools import chain, islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from timex.cli.batches import Part
from timex.cli.columns import Columns
from timex.cli.readers.documents import document_parts
from timex.cli.readers.packed import reading
from timex.cli.readers.tables import HEADER_SEARCH_LINES, Row, find_header, no_header, table_parts
from timex.cli.sources import Source
from timex.cli.terminal import say
from timex.errors import InputError

warnings.filterwarnings("ignore", module="openpyxl")  # it warns of the styles that it could not save again


def workbook_parts(source: Source, data: bytes, columns: Columns) -> Iterator[Part | None]:
    with reading(source.name, "workbook"):
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = []
    for sheet in workbook.worksheets:
        rows = _rows(source.name, sheet)
        if opening := list(islice(rows, HEADER_SEARCH_LINES)):
            sheets.append((sheet.title, opening, rows, find_header([cells for _, cells in opening], columns)))
    has_table = any(place is not None for *_, place in sheets)
    if sheets and not has_table and (columns.text or columns.wants_date):
        raise InputError.at(source.name, None, no_header(columns))

    for title, opening, rows, place in sheets:
        name = source.name if len(sheets) == 1 else f"{source.name}#{title}"
        if place is not None:
            header = opening[place]
            yield from table_parts(name, header, _under(header, chain(opening[place + 1 :], rows)), columns)
        elif has_table:
            say(f"Skipped: {name}: {no_header(columns)}", err=True)
        else:
            if any(len(cells) > 1 for _, cells in opening):
                say(f"{name}: read as one document, since {no_header(columns)}", err=True)
            yield from document_parts(name, source.path.name, _lines(chain(opening, rows)))


def _rows(source: str, sheet: Any) -> Iterator[Row]:
    """Those that hold anything."""
    with reading(source, "workbook"):
        sheet.reset_dimensions()  # many programs state them wrongly
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if any(cells := [_shown(value) for value in values]):
                yield number, cells


def _shown(value: object) -> str:
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "" if value is None else str(value)


def _under(header: Row, rows: Iterator[Row]) -> Iterator[Row]:
    """A note beside the table is no fault here, as it would be in CSV."""
    return ((number, cells[: len(header[1])]) for number, cells in rows)


def _lines(rows: Iterator[Row]) -> Iterator[str]:
    """A line for each row, so that line numbers are row numbers."""
    previous = 0
    for number, cells in rows:
        yield "\n" * (number - previous - 1) + "\t".join(cells).rstrip("\t").replace("\n", " ") + "\n"
        previous = number
