"""The paper's hand-written baseline. Brackets mark the spans."""

import re
from pathlib import Path

import pytest

import timex

BASELINE = Path(__file__).parents[1] / "rules" / "handwritten.rules"

EXAMPLES = [
    "[2008年5月12日下午2点48分]发生地震",
    "[二〇〇八年底]完工，[28日]验收",
    "[２００８年５月]與[兩個小時]",
    "发布于[2008-05-12]，[14:28:04]更新",
    "[上世纪80年代末]和[今年第三季度]",
    "[北京时间8日晚上八点]开幕，[九点半]结束",
    "[下周五]或[本周末]",
    "[昨晚]到达，[次日]离开，[上个月]回来",
    "[目前]已停工[三个多月]，[二十年前]也有过",
    "[过去五年]里[每周五]都开会",
    "[春节]、[冬至]、[夏天]和[腊月廿三]",
]
LOOK_ALIKES = [
    "一点也不累",
    "十分重要",
    "5号线",
    "圆周率是3.14",
    "说明天线坏了",
    "三年级",
    "十周年",
    "20日元",
    "出现在门口",
]


@pytest.fixture(scope="module")
def baseline():
    return timex.Tagger(BASELINE)


@pytest.mark.parametrize("example", EXAMPLES + LOOK_ALIKES)
def test_spans(baseline, example):
    text = re.sub(r"[][]", "", example)
    assert [text[start:end] for start, end in baseline.spans(text)] == re.findall(r"\[(.*?)]", example)


def test_it_has_26_regexes_over_seven_kinds(baseline):
    assert len(baseline.rules.patterns) == 26
    assert re.findall(r"^# (\d)\. ", BASELINE.read_text(encoding="utf-8"), re.MULTILINE) == list("1234567")


def test_the_examples_use_every_regex(baseline):
    assert [p.regex for p in baseline.rules.patterns if not re.search(p.regex, "\n".join(EXAMPLES))] == []
