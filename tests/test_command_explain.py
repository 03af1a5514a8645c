"""`timex explain`, `timex rules` and the help."""

import re
import unicodedata

import pytest


def width(text):
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def test_explain_shows_the_primitives_and_the_value(run):
    output = run("explain", "下周三下午3点开会", "--ref", "2024-05-15").stdout
    assert "kept, starts 下周三下午3点" in output
    assert "下周三下午3点  TIME 2024-05-22T15:00" in output


def test_explain_says_why_a_look_alike_was_rejected(run):
    output = run("explain", "这一点十分重要").stdout
    assert "rejected" in output
    assert "kept, " not in output


def test_explain_with_nothing_to_show(run):
    assert run("explain", "").stdout == "No rule matches anywhere in this text.\n"


def test_tables_align_wide_characters(run):
    heading, *rows = run("explain", "下周三下午3点开会").stdout.partition("\n\n")[0].splitlines()
    starts = {width(row[: row.index("rejected" if "rejected" in row else "kept")]) for row in rows}
    assert starts == {heading.index("verdict")}


def test_rules_lists_the_most_used_first(run):
    heading, *rows = run("rules").stdout.split("\n\n")[1].splitlines()
    assert heading.split() == ["score", "true", "false", "status", "example", "regex"]
    uses = [int(row.split()[1]) for row in rows]
    assert len(uses) > 100
    assert uses == sorted(uses, reverse=True)


@pytest.mark.parametrize("command", [[], ["tag"], ["review"], ["learn"], ["eval"], ["explain"], ["rules"]])
def test_help_has_examples(run, command):
    assert f"Examples:\n    {'echo' if command == ['tag'] else 'timex'} " in run(*command, "--help").stdout


def test_a_bad_reference_time_says_how_to_write_one(run):
    result = run("explain", "明天", "--ref", "soon")
    assert (result.exit_code, "write it like 2024-05-15" in result.stderr) == (2, True)


def test_explain_names_weights_in_words(run):
    reasons = "cutting through the word (说明|天线)|coming after 说|coming before 线"
    assert re.search(rf"rejected: .* most of all for ({reasons}) \(-\d+\)", run("explain", "说明天线坏了").stdout)


def test_what_explain_says_to_do_next_works(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *_, line, command, _ = run("explain", "请明天来[1]").stdout.splitlines()
    assert line.strip() == r"请[明天]来\[1\]"
    (tmp_path / "fixes.txt").write_text(line.replace("明天]来", "明天来]"), encoding="utf-8")
    assert run(*command.split()[1:]).exit_code == 0
    assert "kept, starts 明天来" in run("explain", "请明天来[1]", "--rules", "mine.rules").stdout
