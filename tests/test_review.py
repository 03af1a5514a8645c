"""`timex review`."""

import json
from pathlib import Path

import pytest

import timex
from timex.corpus.document import by_line
from timex.corpus.reader import read_corpus

HELD_OUT = Path(__file__).parents[1] / "corpora" / "held-out"
PLAIN = ["会议定于2024年5月15日举行。", "这里没有别的事。", "请明天下午来"]


def test_lines_come_in_the_bracket_form(run):
    assert sorted(run("review", stdin="\n\n".join(PLAIN)).stdout.splitlines()) == [
        "会议定于[2024年5月15日]举行。",
        "请[明天下午]来",
        "这里没有别的事。",
    ]


def test_a_span_with_no_value_comes_first(run, tmp_path):
    (extra := tmp_path / "extra.rules").write_text("timex-rules 1\n[patterns]\n丙字班\n", encoding="utf-8")
    assert run("review", "-n", 1, "--extra", extra, stdin="\n".join([*PLAIN, "丙字班缺人"])).stdout == "[丙字班]缺人\n"


def test_the_first_lines_hold_far_more_than_their_share_of_errors(run):
    lines = [line for document in read_corpus([HELD_OUT]).documents for line in by_line(document)]
    wrong = {line.text for line in lines if timex.Tagger().spans(line.text) != line.extents}
    output = run("review", "-n", len(lines) // 10, "--format", "jsonl", stdin="\n".join(line.text for line in lines))
    chosen = [json.loads(record)["text"] for record in output.stdout.splitlines()]
    assert len(chosen) == len(lines) // 10
    assert len(wrong.intersection(chosen)) >= len(wrong) / 3


def test_near_duplicates_are_left_out(run):
    lines = [f"您的第{n}个包裹将于明天下午送到{place}，请保持电话畅通。" for n in range(300) for place in ("家", "店")]
    assert len(run("review", stdin="\n".join([*lines, *PLAIN])).stdout.splitlines()) == 1 + len(PLAIN)


@pytest.mark.parametrize("name", ["lines.txt", "lines.jsonl"])
def test_what_it_writes_reads_back_as_a_corpus(run, tmp_path, name):
    texts = ["[通知]明天开会[微笑]", "见C:\\今天\\[1]", "他说<TEXT>昨天", "【提醒】周五交稿"]
    (source := tmp_path / "posts.jsonl").write_text(json.dumps({"text": "\r\n".join(texts)}), encoding="utf-8")
    assert "timex learn" in run("review", source, "-o", tmp_path / name).stderr
    lines = [line for document in read_corpus([tmp_path / name]).documents for line in by_line(document)]
    assert {line.text: line.extents for line in lines} == {text: timex.Tagger().spans(text) for text in texts}


def test_records_keep_their_own_keys(run):
    output = run("review", "--input-format", "csv", "--format", "jsonl", stdin="id,text,date\n7,明天见,2024-05-15\n")
    record = json.loads(output.stdout)
    assert (record["id"], record["spans"][0]["value"]) == ("7", "2024-05-16")


def test_it_never_writes_over_its_input(run, tmp_path):
    (source := tmp_path / "a.txt").write_text("明天见", encoding="utf-8")
    assert run("review", source, "-o", source).exit_code == 1
    assert source.read_text(encoding="utf-8") == "明天见"


def test_no_text_and_an_unknown_extension_are_explained(run, tmp_path):
    assert "no text to review" in run("review", stdin="\n").stderr
    assert ".txt or .jsonl" in run("review", "-o", tmp_path / "a.csv", stdin="明天").stderr
