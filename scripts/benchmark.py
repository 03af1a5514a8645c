"""Times timex beside JioNLP on plain text or JSON Lines, and prints Markdown tables.

Each figure is the best of several runs, each in a fresh process that has not seen the text. Figures are CPU time,
except start-up and the gain from --jobs, which are time on the clock. Needs the `benchmark` extra, on Linux or macOS.
"""

import argparse
import csv
import json
import logging
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout, suppress
from datetime import datetime
from importlib.metadata import version
from itertools import cycle, islice, product
from pathlib import Path
from typing import NamedTuple

from hostile_inputs import INPUTS, hostile_text

import timex
from timex.cli.sources import KINDS
from timex.cli.writers import FORMATS
from timex.corpus.jsonl import parse_record, parse_ref
from timex.files import files_under, read_text

DEFAULT_REF = datetime(2024, 5, 15, 10)
WARM_UP = "今年春天"
FIRST_TEXT = "明天下午三点"
MEGABYTE = 10**6
MEMORY_CAP = 2 * 2**30
GROWTH = 4
"""How many times longer the second size of a hostile input is."""


class Record(NamedTuple):
    text: str
    ref: datetime


def read_records(path: Path) -> list[Record]:
    """A record for each line that has any text, or for each whole file of a folder."""
    if path.is_dir():
        records = [Record(read_text(file), DEFAULT_REF) for file in files_under(path)]
    else:
        records = _lines_as_records(path)
    if not any(record.text for record in records):
        raise timex.InputError.at(path, None, "there is no text to time")
    return records


def _lines_as_records(path: Path) -> list[Record]:
    records = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            fields = parse_record(line) if KINDS.get(path.suffix) == "jsonl" and line.strip() else {"text": line}
            text, ref = fields.get("text", 0), parse_ref(fields.get("ref")) or DEFAULT_REF
            if not isinstance(text, str | None):
                raise ValueError('a record needs "text", a string')
        except ValueError as error:
            raise timex.InputError.at(path, number, str(error)) from error
        if text and text.strip():
            records.append(Record(text.strip(), datetime(*ref.timetuple()[:6])))  # JioNLP takes no date or zone
    return records


Work = Callable[[list[str], list[datetime]], object]


def meanings(results: Iterable[list[timex.Timex]]) -> Iterator[object]:
    """Reads the fields, so that work put off until first use is timed too."""
    return ((found.value, found.interval) for result in results for found in result)


def in_a_batch(texts: list[str], refs: list[datetime]) -> object:
    return list(meanings(timex.tag_many(texts, refs)))


def as_a_stream(texts: list[str], refs: list[datetime]) -> object:
    """Keeps no result, as the command keeps none."""
    return sum(1 for _ in meanings(timex.tag_many(texts, refs)))


def spans_only(texts: list[str], refs: list[datetime]) -> object:
    return list(timex.Tagger().spans_many(texts))


def one_call_each(texts: list[str], refs: list[datetime]) -> object:
    return list(meanings(map(timex.Tagger().tag, texts, refs)))


def answered(answer: Callable[[str, datetime], object], texts: list[str], refs: list[datetime]) -> None:
    for text, ref in zip(texts, refs, strict=True):
        with suppress(timex.TimeError):
            answer(text, ref)


def as_events(texts: list[str], refs: list[datetime]) -> None:
    answered(timex.schedule, texts, refs)


def as_periods(texts: list[str], refs: list[datetime]) -> None:
    answered(timex.periods, texts, refs)


def with_pandas(texts: list[str], refs: list[datetime]) -> object:
    import pandas as pd

    from timex.pandas import tag_column

    return tag_column(pd.Series(texts), pd.Series(refs))


def with_jionlp(texts: list[str], refs: list[datetime]) -> object:
    logging.disable()
    with redirect_stdout(None):  # its banner
        import jionlp

        return [jionlp.ner.extract_time(text, time_base=ref) for text, ref in zip(texts, refs, strict=True)]


PATHS: dict[str, Work] = {
    "Batch, with values and intervals": in_a_batch,
    "Batch, spans only": spans_only,
    "One call each": one_call_each,
    "`schedule`": as_events,
    "`periods`": as_periods,
    "pandas helper": with_pandas,
}


def timed(work: Work, texts: list[str], refs: list[datetime]) -> float:
    """Imports and loading are left out, by a first call on another text."""
    work([WARM_UP], [DEFAULT_REF])
    start = time.process_time()
    work(texts, refs)
    return max(time.process_time() - start, time.get_clock_info("process_time").resolution)


def cpu_seconds(work: Work, path: Path, megabytes: float | None) -> float:
    records = read_records(path)
    records = list(repeated(records, megabytes)) if megabytes else records
    return timed(work, [record.text for record in records], [record.ref for record in records])


def best_cpu_seconds(work: Work, path: Path, runs: int, megabytes: float | None = None) -> float:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh_processes:
        return min(fresh_processes.submit(cpu_seconds, work, path, megabytes).result() for _ in range(runs))


class Usage(NamedTuple):
    cpu_seconds: float
    clock_seconds: float
    peak_bytes: float


def usage_of(arguments: list[str]) -> Usage:
    """What a Python process takes from start to end, with its output thrown away."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: python {' '.join(arguments)}")
    peak_bytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Usage(used.ru_utime + used.ru_stime, time.perf_counter() - start, peak_bytes)


def best_usage(arguments: list[str], runs: int) -> Usage:
    cpu, clock, peak = zip(*(usage_of(arguments) for _ in range(runs)), strict=True)
    return Usage(min(cpu), min(clock), max(peak))


def report_library(path: Path, runs: int) -> None:
    records = read_records(path)
    characters = sum(len(record.text) for record in records)
    print(f"### {path.name}: {len(records):,} texts, {characters:,} characters\n")
    print("| Path | Characters/s | Times JioNLP |\n|---|--:|--:|")
    # The paths take turns, so that a slow spell of the machine falls on all alike.
    rounds = [[best_cpu_seconds(work, path, 1) for work in (with_jionlp, *PATHS.values())] for _ in range(runs)]
    peer, *ours = map(min, zip(*rounds, strict=True))
    print(f"| JioNLP {version('jionlp')} | {characters / peer:,.0f} | 1.0 |")
    for name, seconds in zip(PATHS, ours, strict=True):
        print(f"| {name} | {characters / seconds:,.0f} | {peer / seconds:.1f} |")
    print()


def report_start_up(runs: int) -> None:
    programs = f"import jionlp; jionlp.ner.extract_time({FIRST_TEXT!r})", f"import timex; timex.tag({FIRST_TEXT!r})"
    rounds = [[usage_of(["-c", program]).clock_seconds for program in programs] for _ in range(runs)]
    peer, ours = map(min, zip(*rounds, strict=True))
    print("### Process start to first result\n\n| Library | Seconds | Times JioNLP |\n|---|--:|--:|")
    print(f"| JioNLP {version('jionlp')} | {peer:.2f} | 1.0 |\n| timex | {ours:.2f} | {peer / ours:.1f} |\n")


def repeated(records: list[Record], megabytes: float) -> Iterator[Record]:
    """The records over and over, until their texts reach that size in UTF-8."""
    remaining = megabytes * MEGABYTE
    for record in cycle(records):
        yield record
        if (remaining := remaining - len(record.text.encode())) <= 0:
            return


def write_input(path: Path, source: Path, megabytes: float) -> None:
    rows = ({"text": text, "ref": ref.isoformat()} for text, ref in repeated(read_records(source), megabytes))
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            table = csv.DictWriter(file, Record._fields)
            table.writeheader()
            table.writerows(rows)
        elif path.suffix == ".jsonl":
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        else:
            file.writelines(row["text"] + "\n" for row in rows)


def report_command(path: Path, megabytes: float, runs: int) -> None:
    print(f"### `timex tag` on {path.name}, repeated or cut to {megabytes:g} MB of text\n")
    print("| Input | Output | Share of the library's speed | Peak memory (MB) | Speed-up with `--jobs 2` |")
    print("|---|---|--:|--:|--:|")
    library = best_cpu_seconds(as_a_stream, path, runs, megabytes)
    with tempfile.TemporaryDirectory() as folder:
        inputs = [Path(folder, f"input{suffix}") for suffix in (".txt", ".jsonl", ".csv")]
        # A child's peak memory starts from its parent's, so this process never holds the text.
        with ProcessPoolExecutor(1) as writer:
            for file in inputs:
                writer.submit(write_input, file, path, megabytes).result()
        for file, output in product(inputs, FORMATS):
            command = ["-m", "timex", "tag", str(file), "--format", output, "--ref", DEFAULT_REF.isoformat()]
            one, two = (best_usage([*command, "--jobs", jobs], runs) for jobs in ("1", "2"))
            print(
                f"| {file.suffix} | {output} | {library / one.cpu_seconds:.0%} "
                f"| {one.peak_bytes / MEGABYTE:.0f} | {one.clock_seconds / two.clock_seconds:.1f} |"
            )
        for name in ("timeline", "review"):
            used = best_usage(["-m", "timex", name, str(inputs[1])], runs)
            print(
                f"| .jsonl | `timex {name}` | {library / used.cpu_seconds:.0%} | {used.peak_bytes / MEGABYTE:.0f} | |"
            )
    print()


def report_small_files(path: Path, count: int, runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for number, record in enumerate(islice(cycle(read_records(path)), count)):
            Path(folder, f"{number}.txt").write_text(record.text + "\n", encoding="utf-8")
        used = best_usage(["-m", "timex", "tag", folder, "--ref", DEFAULT_REF.isoformat()], runs)
    print(f"### `timex tag` on texts of {path.name}, a file each\n")
    print("| Files | Seconds | Peak memory (MB) |\n|--:|--:|--:|")
    print(f"| {count:,} | {used.cpu_seconds:.1f} | {used.peak_bytes / MEGABYTE:.0f} |\n")


def hostile_seconds(name: str, length: int) -> tuple[float, float]:
    """For spans alone, and with values."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    text = hostile_text(name, length)
    return timed(spans_only, [text], [DEFAULT_REF]), timed(in_a_batch, [text], [DEFAULT_REF])


def report_hostile(length: int, runs: int) -> None:
    print(f"### Hostile input: one text of {length:,} characters, under a {MEMORY_CAP // 2**30} GiB cap\n")
    print(f"Growth is against a text {GROWTH} times shorter, so {GROWTH} is linear.\n")
    print("| Text | Spans, seconds | Growth | With values, seconds | Growth |\n|---|--:|--:|--:|--:|")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh_processes:

        def best(name: str, size: int) -> Iterator[float]:
            timings = [fresh_processes.submit(hostile_seconds, name, size).result() for _ in range(runs)]
            return map(min, zip(*timings, strict=True))

        for name in INPUTS:
            pairs = zip(best(name, length // GROWTH), best(name, length), strict=True)
            print(f"| {name} |", *(f"{long:.2f} | {long / short:.1f} |" for short, long in pairs), flush=True)


def report(arguments: argparse.Namespace) -> None:
    if arguments.hostile:
        report_hostile(arguments.hostile, arguments.runs)
    elif arguments.command:
        for path in arguments.files:
            report_command(path, arguments.command, arguments.runs)
    elif arguments.small_files:
        for path in arguments.files:
            report_small_files(path, arguments.small_files, arguments.runs)
    else:
        for path in arguments.files:
            report_library(path, arguments.runs)
        report_start_up(arguments.runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    files = 'a text a line, {"text", "ref"} a line, or a folder of whole articles'
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help=files)
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--command", metavar="MB", type=float, help="time the command instead, on this much text")
    instead("--small-files", metavar="N", type=int, help="time `timex tag` instead, on N files of one text each")
    instead("--hostile", metavar="LENGTH", type=int, nargs="?", const=10**6, help="time hostile texts instead (Linux)")
    parser.add_argument("--runs", metavar="N", type=int, default=3, help="take the best of N (default: %(default)s)")
    arguments = parser.parse_args()
    numbers = arguments.runs, arguments.command, arguments.small_files, arguments.hostile
    if any(number is not None and number <= 0 for number in numbers):
        parser.error("every number must be above 0")
    if bool(arguments.files) == bool(arguments.hostile):
        parser.error("give either files or --hostile")
    try:
        report(arguments)
    except timex.InputError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
