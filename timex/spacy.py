"""A spaCy component, added with `nlp.add_pipe("timex")`. Needs the `spacy` extra."""

from collections.abc import Iterable, Iterator
from itertools import tee

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from timex.tagger import Default, Prefer, Tagger


class TimexComponent:
    """Sets `doc.spans["timex"]`, and on each span `._.timex`, a `Timex.to_dict()`. It reads `doc._.ref`."""

    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int | None = None) -> Iterator[Doc]:
        docs, for_texts, for_refs = tee(stream, 3)
        refs = (Default.NOW if doc._.ref == _NOW else doc._.ref for doc in for_refs)
        for found, doc in zip(self._tagger.tag_many((doc.text for doc in for_texts), refs), docs, strict=True):
            doc.spans["timex"] = SpanGroup(doc, name="timex")
            for timex in found:
                # Where a token holds more than the expression, the span takes the token; the dict keeps exact offsets.
                if span := doc.char_span(
                    timex.start, timex.end, timex.type, span_id=str(timex.start), alignment_mode="expand"
                ):
                    span._.timex = timex.to_dict()
                    doc.spans["timex"].append(span)
            yield doc


_NOW = "now"
Doc.set_extension("ref", default=_NOW, force=True)
Span.set_extension("timex", default=None, force=True)


@Language.factory("timex", default_config={"rules": None, "extra": None, "prefer": "nearest"})
def make_component(nlp: Language, name: str, rules: str | None, extra: str | None, prefer: Prefer) -> TimexComponent:
    return TimexComponent(Tagger(rules, extra=extra, prefer=prefer))
