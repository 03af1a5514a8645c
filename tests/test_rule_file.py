"""The rule base file: what is saved is what is loaded, and damage is refused with its place."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import timex

CORPUS = Path(__file__).parents[1] / "corpora" / "ace07" / "sample"
TEXT = "大桥2009年6月通车，昨天下午停工两个小时。"


@pytest.fixture(scope="module")
def learned():
    return timex.learn(CORPUS, from_scratch=True)


@pytest.fixture(scope="module")
def saved(learned, tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "saved.rules"
    learned.save(path)
    return path.read_text(encoding="utf-8")


def load(folder, text, encoding="utf-8"):
    path = folder / "mine.rules"
    path.write_bytes(text.encode(encoding))
    return timex.Tagger(path)


def reloaded(base, folder):
    base.save(folder / "again.rules")
    return timex.Tagger(folder / "again.rules").rules


def test_a_saved_rule_base_tags_alike_and_saves_alike(learned, saved, tmp_path):
    tagger = load(tmp_path, saved)
    assert tagger.spans(TEXT) == timex.Tagger(learned).spans(TEXT) != []
    tagger.rules.save(tmp_path / "again.rules")
    assert (tmp_path / "again.rules").read_bytes() == saved.encode()


@pytest.mark.parametrize("threshold", [0, 0.00001, 0.6])
def test_any_threshold_survives(tmp_path, threshold):
    base = timex.learn(CORPUS, merge="adjacent", threshold=threshold)
    assert reloaded(base, tmp_path) == base


@pytest.mark.parametrize("merge", ["learned", "adjacent"])
@pytest.mark.parametrize("sign", ["#", "##", " ", "\t", "\n", "\r", "[end]", "\\", "＊", "\u2028", "\0"])
def test_rules_learned_from_the_files_own_syntax_survive(tmp_path, merge, sign):
    expression = f"今天{sign}下午"
    record = {"text": f"{sign}到{expression}{sign}见", "spans": [{"start": len(sign) + 1, "end": 2 * len(sign) + 5}]}
    (tmp_path / "a.jsonl").write_text(f"{json.dumps(record)}\n" * 5, encoding="utf-8")
    base = timex.learn(tmp_path / "a.jsonl", merge=merge, threshold=0, from_scratch=True)
    again = reloaded(base, tmp_path)
    assert [rule.regex for rule in again.rules] == [rule.regex for rule in base.rules]
    assert timex.Tagger(again).spans(record["text"]) == timex.Tagger(base).spans(record["text"])


def test_lone_surrogates_in_a_corpus_do_not_stop_a_save(tmp_path):
    records = [{"text": f"{half}今天{half}下午见", "spans": [{"start": 1, "end": 6}]} for half in "\ud83d\ud83e" * 5]
    records += [{"text": "明天见", "spans": [{"start": 0, "end": 2}]}] * 5
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    base = reloaded(timex.learn(tmp_path / "a.jsonl", from_scratch=True), tmp_path)
    assert timex.Tagger(base).spans("明天见") == [(0, 2)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_saved_by_notepad_is_the_same(learned, saved, tmp_path, encoding):
    assert load(tmp_path, saved.rstrip().replace("\n", "\r\n"), encoding).rules.rules == learned.rules


def test_the_listing_gives_each_rules_record(run, tmp_path):
    (tmp_path / "a.xml").write_text("<TIMEX2>5年</TIMEX2>，<TIMEX2>8年</TIMEX2>，<TIMEX2>9年</TIMEX2>，3年级", "utf-8")
    timex.learn(tmp_path / "a.xml", merge="adjacent").save(tmp_path / "a.rules")
    assert re.search(r"0\.75 +3 +1 +kept +[589]年 +\\d\+年", run("rules", tmp_path / "a.rules").output)


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    with pytest.raises(timex.InputError, match=r"mine\.rules, line 1: format 3 is newer .* upgrade"):
        load(tmp_path, "timex-rules 3\nnew: setting\n[weights of tomorrow]\n")


@pytest.mark.parametrize("text", ["", "[patterns]\n早高峰\n", "# 规则\n[never]\n明天科技\n", "早高峰\n"])
def test_a_forgotten_first_line_says_what_to_add(tmp_path, text):
    with pytest.raises(timex.InputError, match="add 'timex-rules 1' as its first line"):
        load(tmp_path, text)


def test_a_truncated_file_is_refused(saved, tmp_path):
    for length in [*range(50), *range(50, len(saved), len(saved) // 30), len(saved) - 2]:
        with pytest.raises(timex.InputError, match=r"mine\.rules"):
            load(tmp_path, saved[:length])


@pytest.mark.parametrize(
    ("after", "added", "cause"),
    [
        ("timex-rules 2", "merge: clever", "learned or adjacent"),
        ("timex-rules 2", "threshold: 0.5.1", "from 0 to 1"),
        ("timex-rules 2", "threshold: nan", "from 0 to 1"),
        ("timex-rules 2", "colour: red", "expected merge"),
        ("[rules]", "甲\t甲\t1", "between tabs"),
        ("[rules]", "甲\t甲\tone\t0\t1.0\tk\tf\tg\t甲", "whole numbers"),
        ("[rules]", "甲\t甲\t1\t0\tnan\tk\tf\tg\t甲", "from 0 to 1"),
        ("[rules]", "[rules]", "a second time"),
        ("[rules]", "[weights of tomorrow]", "no template"),
        ("[weights start rule]", "今天", "between tabs"),
        ("[words]", "abc\t天线", "a level and a part of speech"),
        ("[words]", "天线", "between tabs"),
        ("[end]", "早高峰", "needs a heading"),
    ],
)
def test_a_damaged_line_is_named(saved, tmp_path, after, added, cause):
    lines = saved.split("\n")
    index = lines.index(after) + 1
    with pytest.raises(timex.InputError, match=rf"mine\.rules, line {index + 1}: .*{cause}"):
        load(tmp_path, "\n".join([*lines[:index], added, *lines[index:]]))


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("[neighbours]\n甲\t乙", "between tabs"),
        ("[weights start rule]\n甲\t＊ many", "not pairs"),
        ("[weights start rule]\n甲\t＊ 99999", "not pairs"),
        ("[weights joint rule rule]\n甲\t甲", "not pairs"),
        (f"[weights joint rule rule]\n甲\t甲 {'9' * 25}", "too large"),
        ("乙\t(乙|丙)*\t1\t0\t1.0\tk\tf\tg\t乙", r"put it under \[patterns\]"),
    ],
)
def test_a_damaged_section_is_named(tmp_path, section, cause):
    text = f"timex-rules 1\nmerge: learned\n[rules]\n甲\t甲\t1\t0\t1.0\tk\tf\tg\t甲\n{section}\n[end]\n"
    with pytest.raises(timex.InputError, match=rf"mine\.rules, line \d+: .*{cause}"):
        load(tmp_path, text)


def test_a_file_beyond_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.rules").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    with pytest.raises(timex.InputError, match="limit of 64 MiB"):
        timex.Tagger(tmp_path / "big.rules")


@settings(max_examples=40)
@given(share=st.floats(0, 1), cut=st.integers(0, 4), added=st.text("\t\n []#\\-9天\0", max_size=3))
def test_a_mutated_file_tags_or_is_refused_by_name(run, saved, tmp_path_factory, share, cut, added):
    path, place = tmp_path_factory.mktemp("mutated") / "mine.rules", int(share * len(saved))
    path.write_text(saved[:place] + added + saved[place + cut :], encoding="utf-8")
    result = run("tag", "--rules", path, "--ref", "2024-05-15", stdin=TEXT)
    assert result.exit_code == 0 or "mine.rules" in result.stderr


@pytest.mark.parametrize(("deleted", "left"), [("目前\t", [(5, 7)]), ("", [])], ids=["one", "all"])
def test_a_rule_is_deleted_by_deleting_its_row(tmp_path, deleted, left):
    path = tmp_path / "mine.rules"
    timex.Tagger().rules.save(path)
    lines = path.read_text(encoding="utf-8").split("\n")
    kept = [line for line in lines if not (line.startswith(deleted) and line.count("\t") == 8)]
    path.write_text("\n".join(kept), encoding="utf-8")
    assert timex.Tagger(path).spans("目前正常，明天验收") == left


def test_a_nul_among_the_dictionarys_words_does_no_harm(tmp_path):
    timex.Tagger().rules.save(path := tmp_path / "mine.rules")
    with_nul = path.read_text(encoding="utf-8").replace("[words]\n0#\t", "[words]\n0#\t\0 ")
    assert "\0" in with_nul
    path.write_text(with_nul, encoding="utf-8")
    assert timex.Tagger(path).spans("项目明天上线") == [(2, 4)]
