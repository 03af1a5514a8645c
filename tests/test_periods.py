"""`periods` and `Timex.length`. The cases in questions.jsonl are model-written and model-labelled."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from dateutil.relativedelta import relativedelta

import timex

NOW = datetime(2027, 3, 17, 10)
CASES = [json.loads(line) for line in Path(__file__).with_name("questions.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_a_question_gives_its_periods(case):
    periods = timex.Tagger(fiscal_start=case["fiscal_start"]).periods if "fiscal_start" in case else timex.periods
    found = sorted(periods(case["text"], case["ref"]), key=lambda period: period.compared)
    wanted = [tuple(side and datetime.fromisoformat(side) for side in sides) for sides in case["periods"]]
    assert [(period.start, period.end) for period in found] == wanted


def test_a_period_has_its_words_and_says_whether_it_is_compared():
    found = timex.periods("3月以来的销量比去年同期", NOW)
    assert [(each.text, each.compared) for each in found] == [("3月以来", False), ("去年同期", True)]
    assert found[0].assumed == ("year",)


def test_a_leap_day_is_compared_with_a_whole_day():
    _, earlier = timex.periods("今天销量同比", "2028-02-29")
    assert (earlier.start, earlier.end) == (datetime(2027, 2, 28), datetime(2027, 3, 1))


@pytest.mark.parametrize(
    ("text", "ref"),
    [("2月30日的订单", NOW), ("2026财年的利润", NOW), ("昨天的订单", None), ("2026年到2024年的订单", NOW)],
)
def test_a_time_that_cannot_be_is_not_taken_for_no_condition(text, ref):
    with pytest.raises(timex.TimeError, match=text.partition("的")[0]):
        timex.periods(text, ref)


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("一年半", relativedelta(years=1, months=6)),
        ("近两周", relativedelta(days=14)),
        ("一个半小时", relativedelta(minutes=90)),
        ("今年前三个月", relativedelta(months=3)),
        ("几天", None),
        ("三个工作日", None),
        ("明天", None),
    ],
)
def test_a_duration_has_a_length(text, length):
    assert timex.parse(text, NOW).length == length
