"""Tags batches in this process or in several, with the same output in the same order."""

import io
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from timex.cli.batches import Batch, Record, TextBatch
from timex.cli.writers import Writer, written
from timex.dates import Reference
from timex.errors import InputError
from timex.tagger import Default, Tagger, as_now
from timex.values.anchoring import Mentions

_BATCHES_IN_FLIGHT_PER_JOB = 3


class Done(NamedTuple):
    output: bytes
    used_default_ref: bool
    error: str | None
    """What stopped the batch. `output` holds the records before it."""
    mentions_before: Mentions = ()
    mentions_after: Mentions = ()


@dataclass
class Job:
    tagger: Tagger
    writer: Writer
    default_ref: Reference

    def run(self, batch: Batch, mentions: Mentions | None = None) -> Done:
        """`mentions` is what a text batch may refer back to; None has it worked out from the lead-in."""
        records: list[Record] = []
        error = None
        try:
            records.extend(batch.records())
        except InputError as bad_record:
            error = str(bad_record)
        texts = [record.text for record in records]
        refs = [self.default_ref if record.ref is Default.NOW else record.ref for record in records]
        after: Mentions = ()
        if isinstance(batch, TextBatch):
            now = as_now(self.default_ref)
            if mentions is None:
                mentions = self.tagger._tag_lines(list(io.StringIO(batch.lead_in, newline="\n")), now, ())[1]
            found, after = self.tagger._tag_lines(texts, now, mentions)
        else:
            found = list(self.tagger.tag_many(texts, refs))
        output = self.writer.render(batch.source.name, zip(records, _written_each(refs), found, strict=True))
        used_default = any(record.ref is Default.NOW for record in records)
        return Done(output.encode(errors="backslashreplace"), used_default, error, mentions or (), after)


def _written_each(refs: list[Reference]) -> Iterator[str | None]:
    """Records in a row mostly share a date."""
    previous = text = None
    for ref in refs:
        if ref is not previous:
            previous, text = ref, written(ref)
        yield text


_job: Job


def _start_worker(job: Job) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run_in_worker(batch: Batch) -> Done:
    return _job.run(batch)


def _started_ahead(job: Job, batches: Iterable[Batch], jobs: int) -> Iterator[tuple[Batch, Done | None]]:
    if jobs == 1:
        yield from ((batch, None) for batch in batches)
        return
    from concurrent.futures import Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(job,))
    running: deque[tuple[Batch, Future[Done]]] = deque()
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


def run(job: Job, batches: Iterable[Batch], jobs: int) -> Generator[tuple[Batch, Done], None, None]:
    """A worker guesses what its batch may refer back to. The rare batch with a wrong guess is tagged again here."""
    mentions: Mentions = ()
    for batch, done in _started_ahead(job, batches, jobs):
        if not isinstance(batch, TextBatch) or batch.first_line == 1:
            mentions = ()
        if done is None or done.mentions_before != mentions:
            done = job.run(batch, mentions)
        mentions = done.mentions_after
        yield batch, done
