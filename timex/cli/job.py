"""The work on one batch, which any process can do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from timex.cli.batches import Batch, Part, Record, TextPart, continuation
from timex.cli.tagged import Tagged
from timex.context.state import Context
from timex.dates import Reference
from timex.errors import InputError
from timex.tagger import Default, Tagger

_Output = TypeVar("_Output")


@dataclass
class Done(Generic[_Output]):
    outputs: list[_Output]
    """One for each part, up to the record that `error` is about."""
    error: str | None
    undated_source: str | None
    """The first in which a value has X for want of `--ref`."""
    before: Context | None
    after: Context | None


@dataclass
class Job(Generic[_Output]):
    tagger: Tagger
    ref: Reference
    finish: Callable[[list[Tagged]], _Output]
    """Makes a part's output from its records."""

    def run(self, batch: Batch, before: Context | None) -> Done[_Output]:
        """`before` is the context of the first part, if that goes on with a document."""
        parsed, error = _parsed(batch)
        listed = [(part, record) for part, records in parsed for record in records]
        contexts = [before if before and continuation(part) else self._begin(part, record) for part, record in listed]
        readings = self.tagger.read([record.text for _, record in listed], contexts)
        outputs, undated_source, waiting = [], None, iter(readings)
        for part, records in parsed:
            tagged = []
            for record, reading in zip(records, waiting, strict=False):
                tagged.append(Tagged(part.source, record, self._ref_of(record), reading.results))
                if record.ref is Default.NOW and not undated_source and reading.lacks_date:
                    undated_source = part.source
            outputs.append(self.finish(tagged))
        return Done(outputs, error, undated_source, before, readings[-1].context_after() if readings else None)

    def guess_context(self, part: TextPart, latest: Context | None) -> Context:
        """The context of a block, from the lines before it and the latest one known in its document."""
        if latest is None:
            latest = self._after(part.opening, self._top_of(part))
        return self._after(part.lead_in, latest)

    def _ref_of(self, record: Record) -> Reference:
        return self.ref if record.ref is Default.NOW else record.ref

    def _begin(self, part: Part, record: Record) -> Context:
        return self._top_of(part) if isinstance(part, TextPart) else self.tagger.begin(self._ref_of(record))

    def _top_of(self, part: TextPart) -> Context:
        return self.tagger.begin(self.ref, name=part.file_name, written=part.written)

    def _after(self, text: str, context: Context) -> Context:
        return self.tagger.read([text], [context])[0].context_after()


def _parsed(batch: Batch) -> tuple[list[tuple[Part, list[Record]]], str | None]:
    """Each part with its records, as far as the first bad one, and what is wrong with that."""
    parsed: list[tuple[Part, list[Record]]] = []
    try:
        for part in batch:
            records: list[Record] = []
            parsed.append((part, records))
            records.extend(part.records())
    except InputError as error:
        return parsed, str(error)
    return parsed, None
