"""The `timex` command."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from timex.cli.answers import periods, schedule
from timex.cli.evaluate import evaluate
from timex.cli.explain import explain
from timex.cli.learn import learn
from timex.cli.review import review
from timex.cli.rules import rules
from timex.cli.tag import tag
from timex.cli.terminal import visible
from timex.cli.timeline import timeline
from timex.errors import InputError
from timex.files import discard_drafts

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def _end_by_signal(number: int, _frame: object) -> None:
    discard_drafts()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


@contextmanager
def _leaving_no_drafts() -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays so."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, _end_by_signal)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _is_closed_pipe(error: OSError) -> bool:
    is_windows_form = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_form


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        """Bad input ends with one line, and a closed pipe or Ctrl-C with none."""
        try:
            with _leaving_no_drafts():
                super().invoke(ctx)
            sys.stdout.flush()
        except KeyboardInterrupt:
            sys.exit(_INTERRUPTED)
        except InputError as error:
            raise click.ClickException(visible(str(error))) from error
        except OSError as error:
            if _is_closed_pipe(error):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would complain
                sys.exit(_PIPE_CLOSED)
            raise click.ClickException(visible(f"{error.filename or 'output'}: {error.strerror or error}")) from error
        except click.UsageError as error:
            raise click.UsageError(visible(error.format_message()), error.ctx) from error


@click.group(
    cls=_Commands,
    commands=[tag, schedule, periods, timeline, review, learn, evaluate, explain, rules],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="zh-timex")
def main() -> None:
    """Find time expressions in Chinese text and say what they mean.

    \b
    Examples:
      timex tag news.txt --ref 2024-05-15
      timex timeline reports/ -o timeline.html
      timex learn corpus/ -o mine.rules
      timex explain 下周三下午3点到5点开会
    """
