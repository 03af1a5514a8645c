"""Options that several commands share."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import click

from timex.dates import Reference, read_date
from timex.errors import InputError
from timex.tagger import Default

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)


def _read_ref(_context: click.Context, _option: click.Parameter, written: str | None) -> Reference | Default:
    if written is None:
        return Default.NOW
    try:
        return None if written.lower() in ("none", "null", "unknown") else read_date(written)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


def _check_encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, UnicodeError) as error:
        raise click.BadParameter(f"there is no text encoding called {name}") from error
    return name


def _split_labels(_context: click.Context, _option: click.Parameter, written: str | None) -> list[str] | None:
    return written.replace(",", " ").split() if written else None


rules = click.option("--rules", type=EXISTING_FILE, help="A rule base to use in place of the shipped one.")
extra = click.option("--extra", type=EXISTING_FILE, help="Your own patterns, and phrases never to tag, to add.")
ref = click.option(
    "--ref", metavar="TIME", callback=_read_ref, help="When the text was written, or 'none' if unknown.  [default: now]"
)
prefer = click.option(
    "--prefer",
    type=click.Choice(["nearest", "past", "future"]),
    default="nearest",
    show_default=True,
    help="Which 周五 or 5月3日 is meant, when the text does not say.",
)
encoding = click.option(
    "--encoding", metavar="NAME", callback=_check_encoding, help="The input's encoding.  [default: detected]"
)
labels = click.option(
    "--labels", metavar="A,B", callback=_split_labels, help="The labels that mean time in a BIO corpus."
)
corpus = click.argument(
    "paths", metavar="CORPUS...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)


def fixed(ref: Reference | Default) -> Reference:
    """One reference time for the whole run."""
    return datetime.now().replace(microsecond=0) if ref is Default.NOW else ref


def refuse_to_overwrite(output: Path, inputs: Iterable[Path | None]) -> None:
    for path in inputs if output.is_file() else ():
        if path and path.exists() and output.samefile(path):
            raise InputError.at(path, None, "it is an input, so the output cannot go there; choose another name")
