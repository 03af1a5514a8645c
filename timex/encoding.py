"""Turns bytes into text. chardet proposes an encoding, and it is taken only if the text then reads as Chinese."""

import codecs
import re
from functools import cache
from os import PathLike

from timex.errors import InputError
from timex.folding import fold

SAMPLE_BYTES = 2**14
"""How much tells the encoding, counted from the first byte that is not plain ASCII."""

_PLAIN = bytes(range(0x20, 0x7F)) + b"\t\n\r\f\x1b"
_CONTROL = re.compile(rb"[\0-\x08\x0b\x0e-\x1a\x1c-\x1f]")
_MARKS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_CHINESE = ["gb18030", "big5hkscs", "utf-16-le", "utf-16-be"]
_NEIGHBOURS = ["cp949", "euc_jis_2004"]
"""Korean and Japanese, whose bytes can spell common Chinese characters."""
_LEAST_COMMON_SHARE = 0.66
"""Real text has over 0.9 of its characters among the common ones, and misread text under 0.5."""
_CLEAR_LEAD = 1.5
_SURE_OF_NEIGHBOUR = 0.3
_EURO_OR_PAIR = re.compile(rb"\x80|\xa3\xe1|([\x81-\xfe].)", re.DOTALL)

_SUPERSETS = {"big5": "big5hkscs", "gbk": "gb18030", "gb2312": "gb18030"}
_WINDOWS_BIG5_SYMBOLS = list(zip("•､‾∼♁☉¥¢£￭", "‧﹑¯～⊕⊙￥￠￡▓", strict=True))
"""Python's Big5-HKSCS has the first of each pair where Windows and browsers have the second."""
_WINDOWS_EUROS = {"big5hkscs": b"\xa3\xe1", "gb18030": b"\x80"}


def _read_euro(error: UnicodeError) -> tuple[str, int]:
    if isinstance(error, UnicodeDecodeError):
        euro = _WINDOWS_EUROS.get(error.encoding)
        if euro and error.object.startswith(euro, error.start):
            return "€", error.start + len(euro)
    raise error


codecs.register_error("timex-euro", _read_euro)


class Decoder:
    """Decodes a file piece by piece, with Big5 and GBK as Windows writes them."""

    def __init__(self, encoding: str) -> None:
        name = codecs.lookup(encoding).name
        self.encoding = _SUPERSETS.get(name, name)
        self._decoder = codecs.getincrementaldecoder(self.encoding)("timex-euro")

    def decode(self, data: bytes, final: bool = False) -> str:
        if final and self.encoding in _WINDOWS_EUROS:  # Python would drop what follows a euro sign in the last bytes
            text = self._decoder.decode(data) + self._decoder.getstate()[0].decode(self.encoding, "timex-euro")
        else:
            text = self._decoder.decode(data, final)
        for symbol, on_windows in _WINDOWS_BIG5_SYMBOLS if self.encoding == "big5hkscs" else ():
            text = text.replace(symbol, on_windows)
        return text

    def failure(self, source: str | PathLike[str], error: UnicodeError, lines_read: int = 0) -> InputError:
        if not isinstance(error, UnicodeDecodeError):
            return InputError.at(source, None, f"it is not {self.encoding}: {error}")
        line = lines_read + error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        found = error.object[error.start : error.end].hex(" ")
        advice = "mend them, or name the right encoding with --encoding"
        return InputError.at(source, line, f"the bytes {found} are not {self.encoding}; {advice}")


def past_ascii(data: bytes) -> bytes:
    """What is left after the plain ASCII at the start, which says nothing. UTF-16's pairs stay whole."""
    rest = len(data.lstrip(_PLAIN))
    return data[(len(data) - rest) // 2 * 2 :] if rest else b""


def detect_encoding(source: str | PathLike[str], data: bytes) -> str:
    """The encoding of a file that starts with `data`. Where it is in doubt, that is an error."""
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), None):
        return marked
    sample = past_ascii(data)[:SAMPLE_BYTES]
    is_utf8 = _is_utf8(sample)
    if (is_utf8 and not _CONTROL.search(sample)) or data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    if _reads_as_chinese(sample, "utf-8"):  # with a few bad bytes, which decoding will point out
        return "utf-8"
    if found := _other_than_utf8(sample) or (is_utf8 and "utf-8"):
        return found
    raise InputError.at(source, None, "it is not text, or its encoding is in doubt; name that with --encoding")


def _other_than_utf8(sample: bytes) -> str | None:
    import chardet

    # chardet rules Big5 and GBK out if it meets Windows' euro sign.
    without_euros = _EURO_OR_PAIR.sub(rb"\1", sample)
    guesses = chardet.detect_all(
        without_euros,
        ignore_threshold=True,
        include_encodings=[*_CHINESE, *_NEIGHBOURS, "utf-8"],
        no_match_encoding="utf-8",
        compat_names=False,
    )
    confidence = {guess["encoding"]: guess["confidence"] for guess in guesses}
    if guesses[0]["encoding"] in _NEIGHBOURS and guesses[0]["confidence"] > _SURE_OF_NEIGHBOUR:
        return None
    readable = [(confidence.get(name, 0), name) for name in _CHINESE if _reads_as_chinese(sample, name)]
    match sorted(readable, reverse=True):
        case [(_, only)]:
            return only
        case [(lead, best), (runner_up, _), *_] if lead > _CLEAR_LEAD * runner_up:
            return best
    return None


def _is_utf8(sample: bytes) -> bool:
    try:
        codecs.utf_8_decode(sample)  # the last character may be cut
    except UnicodeDecodeError:
        return False
    return True


@cache
def _common_characters() -> frozenset[str]:
    """GB 2312's punctuation and its first level of 3,755 characters."""
    rows = 0xA1, 0xA2, 0xA3, 0xA9, *range(0xB0, 0xD8)
    characters = (bytes([row, cell]).decode("gb18030") for row in rows for cell in range(0xA1, 0xFF))
    return frozenset(fold("".join(characters)) + _PLAIN.decode() + "〇•､∼‧﹑")


def _reads_as_chinese(sample: bytes, encoding: str) -> bool:
    text = codecs.getincrementaldecoder(encoding)("replace").decode(sample)
    telling = fold(re.sub(r"[\t-\r -~]", "", text))
    common = _common_characters()
    return sum(character in common for character in telling) >= _LEAST_COMMON_SHARE * len(telling)
