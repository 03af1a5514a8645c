"""Tags the inputs in this process or in several, with the same output in the same order."""

import gc
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from typing import TypeVar

from timex.cli.batches import Batch, Part, batches, continuation
from timex.cli.job import Done, Job
from timex.cli.readers import read_parts
from timex.cli.sources import Inputs
from timex.cli.tagged import Tagged
from timex.cli.terminal import progress, say
from timex.errors import InputError
from timex.tagger import Tagger

_Output = TypeVar("_Output")
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""More than a batch holds. Results form no cycles, so searching them for any is time lost."""
_UNDATED = "no date of writing was found, so some values have X; give one with --ref, or --ref now for today"


def tagged_records(inputs: Inputs, tagger: Tagger) -> Iterator[Tagged]:
    """Every record of the inputs, in order. A document comes in blocks of many lines; `Tagged.by_line` splits them."""
    for outputs in run(Job(tagger, inputs.ref, list), inputs):
        for _, records in outputs:
            yield from records


def run(
    job: Job[_Output], inputs: Inputs, jobs: int = 1, *, show_progress: bool = True
) -> Generator[Iterable[tuple[Part, _Output]], None, None]:
    """Batch by batch, each part with its output."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    may_notice = not inputs.is_ref_given
    show_progress = show_progress and sys.stderr.isatty()
    with progress(_total_bytes(inputs) if show_progress else 0, wanted=show_progress) as advance:
        stream = batches(read_parts(inputs, advance))
        if jobs == 1:
            results = _in_this_process(job, stream)
        else:
            from timex.cli.workers import in_workers

            results = in_workers(job, stream, jobs)
        with closing(results):
            for batch, done in results:
                if may_notice and done.undated_source:
                    say(f"{done.undated_source}: {_UNDATED}", err=True)
                    may_notice = False
                yield zip(batch, done.outputs, strict=False)
                if done.error:
                    raise InputError(done.error)


def _in_this_process(
    job: Job[_Output], stream: Iterable[Batch | None]
) -> Generator[tuple[Batch, Done[_Output]], None, None]:
    context = None
    for batch in filter(None, stream):
        done = job.run(batch, context if continuation(batch[0]) else None)
        context = done.after
        yield batch, done


def _total_bytes(inputs: Inputs) -> int:
    total = 0
    for source in inputs.sources:
        with suppress(OSError):  # it is named when its turn comes
            total += source.path.stat().st_size
    return total
