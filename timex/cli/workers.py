"""Tags batches in several processes.

A worker guesses the context of a block that goes on with a document. If it was wrong, the block is tagged again here.
"""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from threading import Thread
from typing import Any, TypeVar

import click

from timex.cli.batches import Batch, continuation
from timex.cli.job import Done, Job
from timex.context.state import Context
from timex.errors import InputError

_Output = TypeVar("_Output")
_BATCHES_IN_FLIGHT_PER_JOB = 3
_MOST_JOBS_ON_WINDOWS = 61

_job: Job[Any]


def in_workers(
    job: Job[_Output], batches: Iterable[Batch | None], jobs: int
) -> Generator[tuple[Batch, Done[_Output]], None, None]:
    jobs = min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(job,))
    running = deque[tuple[Batch, Future[Done[_Output]]]]()
    context = None

    def finish(leaving: int) -> Iterator[tuple[Batch, Done[_Output]]]:
        nonlocal context
        while len(running) > leaving:
            batch, future = running.popleft()
            done = future.result()
            if continuation(batch[0]) and done.before != context:
                done = job.run(batch, context)
            context = done.after
            yield batch, done

    try:
        try:
            for batch in batches:
                if batch:
                    is_same_document = all(continuation(earlier[-1]) for earlier, _ in running)
                    running.append((batch, pool.submit(_run, batch, context if is_same_document else None)))
                yield from finish(leaving=jobs * _BATCHES_IN_FLIGHT_PER_JOB if batch else 0)
        except InputError:  # what was read before it still comes out, as it does with one job
            yield from finish(leaving=0)
            raise
        yield from finish(leaving=0)
    except BrokenExecutor as error:
        raise click.ClickException(
            "a worker process was killed, perhaps for want of memory; try fewer --jobs"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(job: Job[Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Batch, latest: Context | None) -> Done[Any]:
    part = continuation(batch[0])
    return _job.run(batch, _job.guess_context(part, latest) if part else None)
