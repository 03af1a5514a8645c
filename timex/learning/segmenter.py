"""The only module that touches jieba, so that its log, warnings and shared cache file never reach users."""

import warnings
from functools import cache
from typing import Any, NamedTuple


class Entry(NamedTuple):
    frequency: int
    part_of_speech: str


@cache
def _tokenizer() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba

    tokenizer = jieba.Tokenizer()
    # Filling it here skips `initialize`, which logs and trusts a cache in the shared temp folder.
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    return tokenizer


def cut(text: str) -> list[str]:
    return list(_tokenizer().cut(text, HMM=False))


@cache
def vocabulary() -> dict[str, Entry]:
    """jieba's words, without the rarest, most of which are scraps."""
    with _tokenizer().get_dict_file() as file:
        rows = (line.split(" ") for line in file.read().decode().splitlines())
    return {word: Entry(int(count), tag) for word, count, tag in rows if len(count) > 1}
