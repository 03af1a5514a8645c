"""What the output formats share. Each renders a batch by itself, so that any process can do it."""

from collections.abc import Iterable

from timex import Timex
from timex.cli.batches import Record
from timex.cli.tagged import Tagged
from timex.dates import Reference


class Writer:
    head = tail = ""

    def __init__(self, *, is_single: bool, on_screen: bool) -> None:
        self.is_single, self.on_screen = is_single, on_screen

    def document(self, name: str, ref: str | None) -> tuple[str, str]:
        """What stands before and after a document's text."""
        return "", ""

    def render(self, batch: Iterable[Tagged]) -> str:
        raise NotImplementedError

    def render_document(self, whole: Tagged) -> str:
        """A record, or all the blocks of a file as one."""
        before, after = self.document(whole.source, written(whole.ref)) if whole.record.fields is None else ("", "")
        return before + self.render([whole]) + after

    def in_order(self, rendered: bytes) -> bytes:
        """Any last touch that depends on what came before."""
        return rendered


class MarkupWriter(Writer):
    """A file of text is one document, which comes in blocks. Any other record is a document of its own."""

    def text(self, text: str, found: list[Timex]) -> str:
        raise NotImplementedError

    def render(self, batch: Iterable[Tagged]) -> str:
        pieces: list[str] = []
        for tagged in batch:
            record = tagged.record
            text = self.text(record.text, tagged.found)
            if record.fields is None:
                pieces.append(text)
            else:
                before, after = self.document(id_of(record) or f"{tagged.source}:{record.line}", written(tagged.ref))
                pieces += before, text, after
        return "".join(pieces)


def id_of(record: Record) -> str:
    name = record.fields.get("id") if record.fields else None
    return "" if name is None else str(name)


def written(ref: Reference) -> str | None:
    return ref.isoformat() if ref else None
