"""Tags batches in this process or in several, with the same output in the same order."""

import gc
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from timex.cli.batches import Batch, Record, TextBatch, batches
from timex.cli.sources import STANDARD_INPUT, Inputs, blocks
from timex.cli.tagged import Tagged
from timex.cli.terminal import progress, say
from timex.context.state import Context
from timex.dates import Reference
from timex.errors import InputError
from timex.tagger import Default, Tagger

_Output = TypeVar("_Output")
_BATCHES_IN_FLIGHT_PER_JOB = 3
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""More than a batch holds. Results form no cycles, so searching them for any is time lost."""
_UNDATED = "no date of writing was found, so some values have X; give one with --ref, or --ref now for today"


@dataclass
class Done(Generic[_Output]):
    output: _Output
    lacks_date: bool
    error: str | None
    """What stopped the batch. `output` holds the records before it."""
    before: Context | None
    after: Context | None


@dataclass
class Job(Generic[_Output]):
    tagger: Tagger
    ref: Reference
    finish: Callable[[str, list[Tagged]], _Output]
    """Makes the output from a source's name and some of its records, in whichever process tagged them."""

    def run(self, batch: Batch, before: Context | None = None) -> Done[_Output]:
        records: list[Record] = []
        error = None
        try:
            records.extend(batch.records())
        except InputError as bad_record:
            error = str(bad_record)
        refs = [self.ref if record.ref is Default.NOW else record.ref for record in records]
        if isinstance(batch, TextBatch):
            before = before or self.tagger.begin(self.ref, name=batch.source.path.name)
        texts = [(record.text, before or self.tagger.begin(ref)) for record, ref in zip(records, refs, strict=True)]
        tagged, lacks_date, after = [], False, None
        for record, ref, (found, after) in zip(records, refs, self.tagger.tag_blocks(texts), strict=True):
            tagged.append(Tagged(batch.source.name, record, ref, found))
            if record.ref is Default.NOW and not after.is_dated:
                lacks_date = lacks_date or any(timex.anchor == "unknown" for timex in found)
        return Done(self.finish(batch.source.name, tagged), lacks_date, error, before, after)


_job: Job[Any]


def _start_worker(job: Job[Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run_in_worker(batch: Batch) -> Done[Any]:
    if not isinstance(batch, TextBatch) or batch.first_line == 1:
        return _job.run(batch)
    top = _job.tagger.begin(_job.ref, name=batch.source.path.name)
    [(_, guess)] = _job.tagger.tag_blocks([(batch.lead_in, top)])
    return _job.run(batch, guess)


def _started_ahead(
    job: Job[_Output], batches: Iterable[Batch], jobs: int
) -> Iterator[tuple[Batch, Done[_Output] | None]]:
    if jobs == 1:
        yield from ((batch, None) for batch in batches)
        return
    from concurrent.futures import Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(job,))
    running: deque[tuple[Batch, Future[Done[_Output]]]] = deque()
    unreadable = None
    try:
        try:
            for batch in batches:
                running.append((batch, pool.submit(_run_in_worker, batch)))
                if len(running) > jobs * _BATCHES_IN_FLIGHT_PER_JOB:
                    yield running[0][0], running.popleft()[1].result()
        except InputError as error:  # what was read before it still comes out, as it does with one job
            unreadable = error
        yield from ((batch, future.result()) for batch, future in running)
    finally:
        pool.shutdown(cancel_futures=True)
    if unreadable:
        raise unreadable


def run(
    job: Job[_Output], inputs: Inputs, jobs: int = 1, *, show_progress: bool = True
) -> Generator[tuple[Batch, _Output], None, None]:
    """A worker guesses what its batch may refer back to. The rare batch with a wrong guess is tagged again here."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    size = sum(source.path.stat().st_size for source in inputs.sources if source.path != STANDARD_INPUT)
    context, may_notice = None, not inputs.is_ref_given
    with progress(size, wanted=show_progress) as advance:
        stream = (
            batch
            for source in inputs.sources
            for batch in batches(source, blocks(source, inputs.encoding, advance), inputs.columns)
        )
        for batch, done in _started_ahead(job, stream, jobs):
            if not isinstance(batch, TextBatch) or batch.first_line == 1:
                context = None
            if done is None or (context and done.before != context):
                done = job.run(batch, context)
            context = done.after
            if may_notice and done.lacks_date:
                say(f"{batch.source.name}: {_UNDATED}", err=True)
                may_notice = False
            yield batch, done.output
            if done.error:
                raise InputError(done.error)


def tagged_records(inputs: Inputs, tagger: Tagger) -> Iterator[Tagged]:
    """Every record of the inputs, in order. A document comes in blocks of many lines; `Tagged.by_line` splits them."""
    for _, records in run(Job(tagger, inputs.ref, lambda _, records: records), inputs):
        yield from records
