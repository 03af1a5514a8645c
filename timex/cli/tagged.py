"""A record with its expressions: what the commands make their output from."""

import io
from collections.abc import Iterator
from typing import NamedTuple

from timex import Timex
from timex.cli.batches import Record
from timex.dates import Reference


class Tagged(NamedTuple):
    source: str
    record: Record
    """A table's row, a JSON record, or many whole lines of a document."""
    ref: Reference
    """The date that came with the text, or else `--ref`. A date in the text itself shows in the results."""
    found: list[Timex]

    def by_line(self) -> Iterator["Tagged"]:
        """A document's lines one by one, joined where an expression crosses them. Any other record stays whole.

        The results are moved into their lines, so this record is spent.
        """
        if self.record.fields is not None:
            yield self
            return
        text, waiting = self.record.text, self.found[::-1]
        number, start, end = self.record.line, 0, 0
        found: list[Timex] = []
        for next_number, line in enumerate(io.StringIO(text, newline="\n"), number + 1):
            end += len(line)
            while waiting and waiting[-1].start < end:
                found.append(waiting.pop())
            if found and found[-1].end > end:
                continue
            for timex in found:
                timex.start -= start
                timex.end -= start
            yield Tagged(self.source, Record(number, text[start:end], self.record.ref), self.ref, found)
            number, start, found = next_number, end, []
