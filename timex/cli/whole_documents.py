"""Puts together the blocks in which a long file is tagged."""

from collections.abc import Iterable, Iterator

from timex.cli.tagged import Tagged


def whole_documents(records: Iterable[Tagged]) -> Iterator[Tagged]:
    """The blocks of each file of text as one record. Any other record is a document already."""
    blocks: list[Tagged] = []
    for tagged in records:
        if blocks and (tagged.record.fields is not None or tagged.record.line == 1):
            yield _joined(blocks)
            blocks = []
        blocks.append(tagged)
    if blocks:
        yield _joined(blocks)


def _joined(blocks: list[Tagged]) -> Tagged:
    first, *others = blocks
    if not others:
        return first
    length = len(first.record.text)
    for block in others:
        for timex in block.found:
            timex.start += length
            timex.end += length
        length += len(block.record.text)
    text = "".join(block.record.text for block in blocks)
    found = [timex for block in blocks for timex in block.found]
    return first._replace(record=first.record._replace(text=text), found=found)
