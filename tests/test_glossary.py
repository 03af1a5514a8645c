"""A glossary gives a word its meaning, with no learning."""

import pickle
from datetime import datetime

import pytest

import timex

WEDNESDAY = "2024-05-15T10:00"
GLOSSARY = r"""timex-rules 1
[glossary]
早班 = 8点到16点
司庆 = 6月18日
开学季 = 8月25日到9月10日
T\+(\d+) = \1个交易日后
发薪日＝每月10号
520 = 5月20日
"""


def tagger_with(tmp_path, text):
    (tmp_path / "own.rules").write_text(text, encoding="utf-8")
    return timex.Tagger(extra=tmp_path / "own.rules")


@pytest.fixture
def tagger(tmp_path):
    return tagger_with(tmp_path, GLOSSARY)


@pytest.mark.parametrize(
    ("text", "span", "start", "end"),
    [
        ("我明天早班，别约我", "明天早班", "2024-05-16T08:00", "2024-05-16T16:00"),
        ("下周三早班谁来", "下周三早班", "2024-05-22T08:00", "2024-05-22T16:00"),
        ("去年司庆发了奖金", "去年司庆", "2023-06-18", "2023-06-19"),
        ("司慶下午三點合影", "司慶下午三點", "2024-06-18T15:00", "2024-06-18T16:00"),
        ("去年开学季的销量", "去年开学季", "2023-08-25", "2023-09-11"),
        ("资金T+3到账", "T+3", "2024-05-20", "2024-05-21"),
        ("今年520送什么", "今年520", "2024-05-20", "2024-05-21"),
    ],
)
def test_a_word_is_found_and_combines_like_any_other(tagger, text, span, start, end):
    (found,) = tagger.tag(text, WEDNESDAY)
    assert (found.text, found.interval) == (span, (datetime.fromisoformat(start), datetime.fromisoformat(end)))


def test_a_meaning_may_be_a_set(tagger):
    (found,) = tagger.tag("发薪日记得还款", WEDNESDAY)
    assert found.recurrence.next(1) == [datetime(2024, 6, 10)]


def test_the_hours_of_a_meaning_are_never_guessed(tmp_path):
    (found,) = tagger_with(tmp_path, "timex-rules 1\n[glossary]\n开闸 = 4点\n").tag("明天开闸", WEDNESDAY)
    assert (found.value, found.assumed) == ("2024-05-16T04:00", ())


def test_a_word_does_not_fire_inside_a_longer_number(tagger):
    assert tagger.tag("一共15200元，另付520.5元", WEDNESDAY) == []
    assert [found.value for found in tagger.tag("他生于1520年。", WEDNESDAY)] == ["1520"]


def test_two_taggers_in_one_process_can_differ(tmp_path, tagger):
    other = tagger_with(tmp_path, "timex-rules 1\n[glossary]\n司庆 = 3月1日\n")
    values = [[found.value for found in each.tag("今年司庆", WEDNESDAY)] for each in (tagger, other, timex.Tagger())]
    assert values == [["2024-06-18"], ["2024-03-01"], ["2024"]]


def test_a_glossary_survives_pickling_and_saving(tmp_path, tagger):
    tagger.rules.save(tmp_path / "saved.rules")
    for copy in (pickle.loads(pickle.dumps(tagger)), timex.Tagger(tmp_path / "saved.rules")):
        assert copy.tag("去年司庆", WEDNESDAY)[0].value == "2023-06-18"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("司庆 = 香蕉", "cannot read '香蕉'"),
        ("司庆 = 2月30日", "no day 30"),
        ("早班 = 8点到25点", "no such time"),
        ("司庆", "an equals sign"),
        (r"T\+\d = \1天后", "group 1"),
        ("T+( = 明天", "not a valid regex"),
    ],
)
def test_a_line_that_cannot_be_read_is_an_error_with_its_place(tmp_path, line, cause):
    with pytest.raises(timex.InputError, match=f"own.rules, line 4: .*{cause}"):
        tagger_with(tmp_path, f"timex-rules 1\n[glossary]\n开业 = 3月1日\n{line}\n")


def test_a_festival_that_a_rule_base_has_never_seen_is_found(tmp_path):
    shipped = timex.Tagger().rules
    shipped.save(tmp_path / "older.rules")
    older = (tmp_path / "older.rules").read_text(encoding="utf-8").replace("|寒衣节|", "|")
    assert "寒衣节|" not in older
    (tmp_path / "older.rules").write_text(older, encoding="utf-8")
    (found,) = timex.Tagger(tmp_path / "older.rules").tag("今年寒衣节回乡", WEDNESDAY)
    assert (found.text, found.value) == ("今年寒衣节", "2024-11-01")
