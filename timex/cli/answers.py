"""`timex schedule` and `timex periods`."""

import json
from datetime import datetime, time

import click

from timex.answers.event import Event
from timex.cli import options
from timex.cli.terminal import on_one_line, say
from timex.dates import Reference
from timex.errors import TimeError
from timex.tagger import Default, Tagger

_as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of readable lines.")


def _shown(moment: datetime | None, *, with_clock: bool) -> str:
    if moment is None:
        return "open"
    return moment.isoformat(" ", "seconds" if moment.second else "minutes") if with_clock else str(moment.date())


def _assumptions(fields: tuple[str, ...]) -> str:
    return f"(assumed: {', '.join(fields)})" if fields else ""


def _line(event: Event) -> str:
    when = " until ".join(_shown(side, with_clock=not event.all_day) for side in (event.start, event.end) if side)
    parts = [
        when + " all day" * event.all_day,
        on_one_line(event.title),
        (event.rrule or "").replace("\n", " "),
        f"remind {event.lead} before" if event.lead else "",
        _assumptions(event.assumed),
    ]
    return "  ".join(filter(None, parts))


@click.command(short_help="Give the one event that a request asks for.")
@click.argument("text")
@click.option("--previous", metavar="TEXT", help="The earlier request that this one may change.")
@_as_json
@click.option("--ics", "as_ics", is_flag=True, help="Print a calendar file.")
@options.ref
@options.tagger_without_prefer
def schedule(
    text: str, previous: str | None, as_json: bool, as_ics: bool, ref: Reference | Default, tagger: Tagger
) -> None:
    """Give the one event that a request asks for. Its end is excluded.

    \b
    Examples:
      timex schedule 下周三下午3点和王总开会，一个半小时
      timex schedule 改到四点 --previous 明天下午三点开会 --json
      timex schedule 每周六上午十点上课，共八次 --ics > class.ics
    """
    if as_json and as_ics:
        raise click.UsageError("give --json or --ics, not both")
    now = options.fixed(ref)
    try:
        event = tagger.schedule(text, now, tagger.schedule(previous, now))
    except TimeError as error:
        raise click.ClickException(on_one_line(str(error))) from error
    if as_ics:
        if not event:
            raise click.ClickException("the text names no time to act on, so there is no calendar")
        click.echo(event.to_ics().encode(), nl=False)
    elif as_json:
        say(json.dumps(event and event.to_dict(), ensure_ascii=False))
    else:
        say(_line(event) if event else "No time to act on.")


@click.command(short_help="Give the date conditions of a question.")
@click.argument("text")
@_as_json
@options.ref
@options.tagger_without_prefer
def periods(text: str, as_json: bool, ref: Reference | Default, tagger: Tagger) -> None:
    """Give the date conditions of a question, one a line. Each end is excluded.

    \b
    Examples:
      timex periods 上月销量同比
      timex periods 2026财年的利润 --fiscal-start 4 --json
    """
    try:
        found = tagger.periods(text, ref)
    except TimeError as error:
        raise click.ClickException(on_one_line(str(error))) from error
    if as_json:
        say(json.dumps([period.to_dict() for period in found], ensure_ascii=False))
        return
    for period in found:
        sides = period.start, period.end
        with_clock = any(side and side.time() != time() for side in sides)
        when = " until ".join(_shown(side, with_clock=with_clock) for side in sides)
        notes = "(compared)" * period.compared, _assumptions(period.assumed)
        say("  ".join(filter(None, [when, on_one_line(period.text), *notes])))
    if not found:
        say("No date condition.")
