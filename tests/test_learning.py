"""The paper's method, learned merging, and starting from the shipped rule base."""

import os
import subprocess
import sys

import pytest
from bracketed import marked_by, plain, write_corpus

import timex

PAPER = [
    "[2008年5月12日下午2点48分]发生地震",
    "[10.1]放假，圆周率是3.14，身高1.75米",
    "[二〇〇八年]的奥运会",
    "[周三]和[2024-05-01]都可以",
    "[立夏]到了",
]


def rules_of(base):
    return {rule.regex: (rule.true, rule.false) for rule in base.rules}


@pytest.fixture
def paper_corpus(tmp_path):
    return write_corpus(tmp_path / "paper.jsonl", PAPER)


def test_primitives_are_generalized_and_scored_by_precision(paper_corpus):
    rules = rules_of(timex.learn(paper_corpus, merge="adjacent", threshold=0))
    for regex in (r"\d+年", r"\d+月", r"\d+日", "下午", r"\d+点", r"\d+分", "周[一二三四五六日天]"):
        assert rules[regex] == (1, 0)
    assert rules[r"\d+\.\d+"] == (1, 2)


def test_rules_at_or_below_the_threshold_are_pruned(paper_corpus):
    unpruned, pruned = (timex.Tagger(timex.learn(paper_corpus, merge="adjacent", threshold=t)) for t in (0, None))
    assert marked_by(unpruned, "涨了2.5倍") == "涨了[2.5]倍"
    assert marked_by(pruned, "涨了2.5倍") == "涨了2.5倍"


@pytest.mark.parametrize(
    "marked",
    ["生于[1999年7月]的人", "[一九四九年]", "改到[周日下午3点]吧", "[1997/7/1]回归", "[霜降]之后", "[５月５日]"],
)
def test_the_papers_system_generalizes_and_merges_adjacent_matches(paper_corpus, marked):
    assert marked_by(timex.Tagger(timex.learn(paper_corpus, merge="adjacent")), plain(marked)) == marked


def test_a_line_of_nothing_but_touching_matches_is_learned_from(tmp_path):
    corpus = write_corpus(tmp_path / "c.jsonl", ["[今天][明天]" * 400, "我[今天]去", "你[明天]来"])
    assert marked_by(timex.Tagger(timex.learn(corpus, from_scratch=True)), "今天明天今天") == "[今天][明天][今天]"


def test_learned_merging_uses_context_where_a_threshold_cannot(tmp_path):
    hours = "一二三四五六七八九"
    lines = [f"我们[{hour}点十分]出发" for hour in hours] + [
        f"这件事十分{word}" for word in ("重要", "紧急", "复杂", "困难")
    ]
    corpus = write_corpus(tmp_path / "c.jsonl", lines * 3)
    learned = timex.Tagger(timex.learn(corpus, from_scratch=True))
    adjacent = timex.Tagger(timex.learn(corpus, merge="adjacent"))
    assert marked_by(learned, "我们十点十分出发，这件事十分麻烦") == "我们[十点十分]出发，这件事十分麻烦"
    assert marked_by(adjacent, "这件事十分麻烦") == "这件事[十分]麻烦"


def test_a_small_corpus_keeps_what_the_shipped_rule_base_knows(tmp_path):
    corpus = write_corpus(tmp_path / "c.jsonl", ["会议在[5月3日]举行", "[6月8日]交稿"])
    text = "下周三下午三点出发，大后天晚上回来"
    assert marked_by(timex.Tagger(timex.learn(corpus)), text) == "[下周三下午三点]出发，[大后天晚上]回来"
    assert "[下周三下午三点]" not in marked_by(timex.Tagger(timex.learn(corpus, from_scratch=True)), text)


def test_the_users_conventions_win(tmp_path):
    subjects = ["工程", "调查", "谈判", "抢修", "招生", "审计", "试验", "搬迁"]
    lines = [f"{subject}目前仍在进行，定于[{n}月{n}日至{n + 9}日]验收。" for n, subject in enumerate(subjects, 1)]
    tagger = timex.Tagger(timex.learn(write_corpus(tmp_path / "c.jsonl", lines)))
    text = "目前报名人数不多，活动在9月2日至6日举办，明天截止"
    assert marked_by(tagger, text) == "目前报名人数不多，活动在[9月2日至6日]举办，[明天]截止"
    whole_range = tagger.tag(text, "2024-08-20")[0]
    assert (whole_range.value, [str(moment.date()) for moment in whole_range.interval]) == (
        "P5D",
        ["2024-09-02", "2024-09-07"],
    )


@pytest.mark.parametrize("options", [[], ["--from-scratch"], ["--merge", "adjacent"]])
def test_the_same_corpus_gives_the_same_bytes_and_jieba_stays_silent(paper_corpus, tmp_path, options):
    (temp := tmp_path / "temp").mkdir()
    for seed in "12":
        command = [sys.executable, "-m", "timex", "learn", paper_corpus, "-o", tmp_path / f"{seed}.rules", *options]
        done = subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed, "TMPDIR": str(temp)}, capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "1.rules").read_bytes() == (tmp_path / "2.rules").read_bytes()
    assert not list(temp.iterdir())


@pytest.mark.parametrize(
    "marked",
    [
        "[a+b (c)]",
        "[#1]号",
        "[<5>]",
        "[😀]",
        "[\\d]",
        "[3 \t4]",
        "x[1]2",
        "[" + "很" * 80 + "]",
        "[^$.*?{}|]",
        "[\x00\x85\u2028日]",
    ],
)
@pytest.mark.parametrize("merge", ["learned", "adjacent"])
def test_any_annotated_text_gives_a_rule_base_that_saves_and_opens(tmp_path, marked, merge):
    base = timex.learn(write_corpus(tmp_path / "c.jsonl", [marked, "[明天]见"] * 3), merge=merge, from_scratch=True)
    base.save(tmp_path / "odd.rules")
    assert timex.Tagger(tmp_path / "odd.rules").rules == base


@pytest.mark.parametrize(
    ("options", "cause"), [({"threshold": 1}, "below 1"), ({"merge": "crf"}, "'learned' or 'adjacent'")]
)
def test_bad_settings_are_named(paper_corpus, options, cause):
    with pytest.raises(ValueError, match=cause):
        timex.learn(paper_corpus, **options)
