"""Options that several commands share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import Any

import click

from timex.cli.columns import Columns
from timex.cli.sources import Inputs
from timex.cli.terminal import counted
from timex.dates import Reference, read_date
from timex.errors import InputError
from timex.lexicon.tokens import REGIONS
from timex.tagger import Default, Prefer, Tagger

_Command = Callable[..., None]
_Decorator = Callable[[_Command], _Command]

_MONTH_FIRST = {"day-first": False, "month-first": True}
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)


def _read_ref(_context: click.Context, _option: click.Parameter, written: str | None) -> Reference | Default:
    if written is None:
        return Default.NOW
    if written.lower() in ("now", "today"):
        return fixed(Default.NOW)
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
extra = click.option("--extra", type=EXISTING_FILE, help="Your own glossary, patterns and phrases never to tag.")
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
region = click.option(
    "--region",
    type=click.Choice(list(REGIONS), case_sensitive=False),
    default="CN",
    help="Whose holidays, working days and festivals are meant.  [default: CN]",
)
fiscal_start = click.option(
    "--fiscal-start", type=click.IntRange(1, 12), metavar="MONTH", help="The first month of the fiscal year."
)
encoding = click.option(
    "--encoding", metavar="NAME", callback=_check_encoding, help="The input's encoding.  [default: detected]"
)
labels = click.option("--labels", metavar="A,B", callback=_split_labels, help="The labels or tags that mean time.")
corpus = click.argument(
    "paths", metavar="CORPUS...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)


def _bundle(name: str, build: Callable[..., AbstractContextManager[object]], *options: _Decorator) -> _Decorator:
    """Several options as one, which gives the command what `build` makes of them, as its argument `name`."""

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def call(**given: Any) -> None:
            with build(**{option: given.pop(option) for option in signature(build).parameters}) as built:
                command(**given, **{name: built})

        bundled: _Command = call
        for option in reversed(options):
            bundled = option(bundled)
        return bundled

    return decorate


@contextmanager
def _tagger(
    rules: Path | None, extra: Path | None, prefer: Prefer, region: str, fiscal_start: int | None
) -> Iterator[Tagger]:
    yield Tagger(rules, extra=extra, prefer=prefer, region=region, fiscal_start=fiscal_start)


def _answering_tagger(
    rules: Path | None, extra: Path | None, region: str, fiscal_start: int | None
) -> AbstractContextManager[Tagger]:
    """A request looks ahead and a question looks back, so there is nothing to prefer."""
    return _tagger(rules, extra, "nearest", region, fiscal_start)


@contextmanager
def _inputs(
    paths: tuple[Path, ...],
    ref: Reference | Default,
    input_format: str | None,
    text_column: str | None,
    date_column: str | None,
    date_order: str | None,
    encoding: str | None,
) -> Iterator[Inputs]:
    columns = Columns(text_column, date_column, _MONTH_FIRST.get(date_order or ""))
    found = Inputs([], None if ref is Default.NOW else ref, ref is not Default.NOW, columns, encoding)
    found.add(paths, input_format)
    yield found
    if found.unread:
        raise InputError(f"{counted(found.unread, 'input')} named above could not be read; the output has the rest")


tagger = _bundle("tagger", _tagger, prefer, region, fiscal_start, rules, extra)
tagger_without_prefer = _bundle("tagger", _answering_tagger, region, fiscal_start, rules, extra)
inputs = _bundle(
    "inputs",
    _inputs,
    click.argument(
        "paths", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, allow_dash=True, path_type=Path)
    ),
    click.option(
        "--ref",
        metavar="TIME",
        callback=_read_ref,
        help="When the text was written, or 'now'.  [default: its own date, else unknown]",
    ),
    click.option(
        "--input-format",
        type=click.Choice(["text", "jsonl", "json", "csv", "html"]),
        help="csv covers TSV too.  [default: by extension, else text]",
    ),
    click.option("--text-column", metavar="NAME", help="The column or JSON key that holds the text."),
    click.option(
        "--date-column", metavar="NAME", help="The column or JSON key that holds each text's date, or 'none'."
    ),
    click.option(
        "--date-order",
        type=click.Choice(list(_MONTH_FIRST)),
        help="How to read a date such as 01/02/2024.  [default: refuse it]",
    ),
    encoding,
)


def fixed(ref: Reference | Default) -> Reference:
    """One reference time for the whole run."""
    return datetime.now().replace(microsecond=0) if ref is Default.NOW else ref


def refuse_to_overwrite(output: Path, inputs: Iterable[Path | None]) -> None:
    """Links are followed, so no other name for an input will do either."""
    for path in filter(None, inputs) if output.is_file() else ():
        with suppress(OSError):  # an input that cannot be read is named when its turn comes
            if output.samefile(path):
                raise InputError.at(path, None, "it is an input, so the output cannot go there; choose another name")


def protect(inputs: Inputs, output: Path | None) -> None:
    """Refuse an output, or with None a redirection, that would replace any file that the running command reads."""
    given = click.get_current_context().params
    files = (Path("/dev/stdin") if source.is_standard_input else source.path for source in inputs.sources)
    refuse_to_overwrite(output or Path("/dev/stdout"), [*files, given.get("rules"), given.get("extra")])
