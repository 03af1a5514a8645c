"""A spaCy component, added with `nlp.add_pipe("timex")`. Needs the `spacy` extra."""

from collections.abc import Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import minibatch

from timex.result import Timex
from timex.tagger import Default, Prefer, Tagger

_NOW = "now"


class TimexComponent:
    """Sets `doc.spans["timex"]`; each span's `._.timex` is a `Timex.to_dict()`.

    It counts from `doc._.timex_ref`. spaCy cannot serialize a datetime, so give an ISO string where docs are
    saved or pass between processes.
    """

    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):  # type: ignore[no-untyped-call]
            refs = [Default.NOW if doc._.timex_ref == _NOW else doc._.timex_ref for doc in docs]
            for doc, found in zip(docs, self._tagger.tag_many([doc.text for doc in docs], refs), strict=True):
                doc.spans["timex"] = _span_group(doc, found)
                yield doc


def _span_group(doc: Doc, found: list[Timex]) -> SpanGroup:
    """Results are kept by span id, because spaCy keeps extensions by extent and one token may hold two expressions."""
    group = SpanGroup(doc, name="timex")
    for timex in found:
        span_id = f"timex-{timex.start}"
        # Where a token holds more than the expression, the span takes the token; the dict keeps exact offsets.
        if span := doc.char_span(timex.start, timex.end, timex.type, span_id=span_id, alignment_mode="expand"):
            group.append(span)
            group.attrs[span_id] = timex.to_dict()
    return group


def _result_of(span: Span) -> Any:
    return span.doc.spans["timex"].attrs.get(span.id_) if "timex" in span.doc.spans else None


# spaCy imports this module for every pipeline, used or not, so it claims no name that is not plainly its own.
Doc.set_extension("timex_ref", default=_NOW, force=True)
Span.set_extension("timex", getter=_result_of, force=True)


@Language.factory(
    "timex", default_config={"rules": None, "extra": None, "prefer": "nearest", "region": "CN", "fiscal_start": None}
)
def make_component(
    nlp: Language,
    name: str,
    rules: str | None,
    extra: str | None,
    prefer: Prefer,
    region: str,
    fiscal_start: int | None,
) -> TimexComponent:
    return TimexComponent(Tagger(rules, extra=extra, prefer=prefer, region=region, fiscal_start=fiscal_start))
