"""Texts made to be slow, for `benchmark.py --hostile`. Each is an endless run of pieces, to be cut to any length."""

import random
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import count, cycle, repeat

_PROSE = "会议于二〇二四年五月十五日下午三点在北京举行，去年同期的项目已经完成，下周一继续讨论"
_UNITS = {
    "A digit": "1",
    "NUL": "\0",
    "A lone surrogate": "\ud800",
    "An emoji": "😀",
    **{unit: unit for unit in ("9999999999天后", "一", "1-", "明天", "下", "3点到", "每天")},
    "Prose with no punctuation": "他们在河边走了很久也没有说话",
    "Brackets": "（明天）[5月3日]《今天》",
    "Brackets that never close": "（[《“明天",
    "Line breaks": "\n",
    "A character a line": "明\n天\n",
    "Cells": "明天\t",
}


def _lunar_dates() -> Iterator[str]:
    draw = random.Random(0)
    while True:
        month, day = draw.choice("正二三四五六七八九十冬腊"), draw.choice("一二三四五六七八九十")
        yield f"{draw.randrange(1000, 3000)}年农历{month}月初{day}，"


def _stamps(form: str) -> Iterator[str]:
    return (form.format(datetime(2024, 1, 1) + timedelta(seconds=4001 * number)) for number in count())


def _wrapped(width: int) -> Iterator[str]:
    for place, character in enumerate(cycle(_PROSE), 1):
        yield character if place % width else character + "\n"


INPUTS: dict[str, Callable[[], Iterable[str]]] = {
    **{name: partial(repeat, unit) for name, unit in _UNITS.items()},
    "Lunar dates of the years 1000 to 2999": _lunar_dates,
    "Stamps, one a line": partial(_stamps, "{:%Y-%m-%d %H:%M:%S} 张三：明天见\n"),
    "Stamps in brackets, on one line": partial(_stamps, "[{:%Y-%m-%d %H:%M}] 昨天 "),
    "Lines wrapped at 30 characters": partial(_wrapped, 30),
    "Lines wrapped at 4 characters": partial(_wrapped, 4),
}


def hostile_text(name: str, length: int) -> str:
    pieces, endless, size = [], iter(INPUTS[name]()), 0
    while size < length:
        pieces.append(next(endless))
        size += len(pieces[-1])
    return "".join(pieces)[:length]
