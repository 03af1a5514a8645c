"""Word tables, kept as tab-separated files beside this module. A row's first column lists its spellings."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from timex.folding import fold

STEMS, BRANCHES, ANIMALS = "甲乙丙丁戊己庚辛壬癸", "子丑寅卯辰巳午未申酉戌亥", "鼠牛虎兔龙蛇马羊猴鸡狗猪"


def rows(table: str) -> Iterator[tuple[list[str], list[str]]]:
    """Each row's folded spellings, and its other columns."""
    for line in Path(__file__).with_name(f"{table}.tsv").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            spellings, *columns = line.split("\t")
            yield fold(spellings).split(), columns


def _spellings(table: str) -> list[str]:
    return sorted({spelling for spellings, _ in rows(table) for spelling in spellings})


@cache
def closed_sets() -> dict[str, list[str]]:
    """Sets of words that a rule base learns as one: to see 立夏 is to know all 24 solar terms."""
    return {
        "solar-term": _spellings("solar_terms"),
        # Short forms such as 元宵 and 五一 have other meanings, so each is learned for itself.
        "festival": [name for name in _spellings("festivals") if name.endswith(("节", "日", "夜"))],
        "era": _spellings("eras"),
        "zone": [f"{place}时间" for place in _spellings("zones")],
    }
