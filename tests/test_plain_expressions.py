"""A plain expression is found, with its exact extent, in everyday sentences that the corpus does not have."""

from pathlib import Path

import pytest
from bracketed import write_corpus

import timex

FRAMES = [line.split("{}") for line in Path(__file__).with_name("frames.txt").read_text(encoding="utf-8").splitlines()]
DAYS = ["今天", "明天", "后天", "昨天", "前天"]
OTHERS = [
    *["大后天", "今晚", "明早", "周一", "周六", "星期日", "礼拜四", "下周二", "这周末", "下个月", "月底", "中秋节"],
    *["6月18号", "十月九日", "2026年3月2日", "下午两点", "早上7:15", "明天上午十点半", "周日晚上"],
]


def share_found(tagger, expressions):
    cases = [(before, expression, after) for before, after in FRAMES for expression in expressions]
    found = tagger.spans_many(map("".join, cases))
    hits = [(len(before), len(before + plain)) in spans for (before, plain, _), spans in zip(cases, found, strict=True)]
    return sum(hits) / len(hits)


@pytest.mark.parametrize(("expressions", "least"), [(DAYS, 0.995), (OTHERS, 0.98)])
def test_the_shipped_rule_base_finds_them(expressions, least):
    assert share_found(timex.Tagger(), expressions) >= least


def test_look_alikes_in_a_users_corpus_do_not_teach_it_to_lose_them(tmp_path):
    plain = [f"{who}[{day}]{does}" for who in ("我", "车间", "客户") for day in DAYS for does in ("开会", "要发货")]
    look_alikes = [
        "播放明天会更好",
        "我想听后天的原声",
        "这说明天线坏了",
        "他有后天性近视",
        "放一首昨天",
        "如今天气热了",
    ]
    rules = timex.learn(write_corpus(tmp_path / "own.jsonl", plain + look_alikes))
    assert share_found(timex.Tagger(rules), DAYS) >= 0.98
