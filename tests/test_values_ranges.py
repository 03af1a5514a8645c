"""Ranges, open ranges and sets."""

from datetime import datetime

import pytest
from dateutil.rrule import rrulestr

import timex

WEDNESDAY = "2024-05-15T10:00"

RANGES = [
    ("下周三下午3点到5点", "2024-05-22T15:00", "2024-05-22T17:00"),
    ("明天下午3到5点", "2024-05-16T15:00", "2024-05-16T17:00"),
    ("明天上午10点到2点", "2024-05-16T10:00", "2024-05-16T14:00"),
    ("明天9:00-11:30", "2024-05-16T09:00", "2024-05-16T11:30"),
    ("今晚10点到2点", "2024-05-15T22:00", "2024-05-16T02:00"),
    ("今晚8点到12点", "2024-05-15T20:00", "2024-05-16T00:00"),
    ("今晚11点至凌晨1点", "2024-05-15T23:00", "2024-05-16T01:00"),
    ("明天22:00~06:00", "2024-05-16T22:00", "2024-05-17T06:00"),
    ("14日0时至24时", "2024-05-14", "2024-05-15"),
    ("5月1日至3日", "2024-05-01", "2024-05-04"),
    ("2024年1月30日至2日", "2024-01-30", "2024-02-03"),
    ("2023年12月28日至1月3日", "2023-12-28", "2024-01-04"),
    ("下周五到周一", "2024-05-24", "2024-05-28"),
    ("去年4至6月", "2023-04-01", "2023-07-01"),
    ("去年11月到2月", "2023-11-01", "2024-03-01"),
    ("2005年到2015年", "2005-01-01", "2016-01-01"),
    ("1937-1945年", "1937-01-01", "1946-01-01"),
    ("今年端午节到中秋节", "2024-06-10", "2024-09-18"),
]


def moment(written):
    return written and datetime.fromisoformat(written)


@pytest.mark.parametrize(("text", "start", "end"), RANGES)
def test_both_ends_share_one_range(text, start, end):
    first, last = timex.tag(f"时间是{text}。", WEDNESDAY)
    assert first.range == last.range == timex.Range(moment(start), moment(end), text)


@pytest.mark.parametrize(("text", "start", "end"), RANGES)
def test_a_range_as_one_span(text, start, end):
    found = timex.parse(text, WEDNESDAY)
    assert found.interval == (found.range.start, found.range.end) == (moment(start), moment(end))


def test_a_range_of_lengths_shares_its_unit():
    assert [found.value for found in timex.tag("发货需要3到5天。", WEDNESDAY)] == ["P3D", "P5D"]


def test_an_end_borrows_any_unit():
    assert [found.value for found in timex.tag("退款需要7到10个自然日。", WEDNESDAY)] == ["P7D", "P10D"]


@pytest.mark.parametrize(
    ("text", "start"), [("我前两个月换了工作", "2024-03-16"), ("全国前两个月出口增长5%", "2024-01-01")]
)
def test_a_person_means_the_past_two_months_and_a_report_the_years_first(text, start):
    assert timex.tag(text, WEDNESDAY)[0].interval[0] == moment(start)


def test_an_end_before_the_start_is_said_to_be():
    first, last = timex.tag("时间是2015年到2005年。", WEDNESDAY)
    assert (first.value, last.value, first.range, last.range) == ("2015", "2005", None, None)
    assert "before" in last.reason


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("新规自6月1日起施行", "2024-06-01", None),
        ("请在6月1日之前提交", None, "2024-06-02"),
        ("明天下午3点以后有空", "2024-05-16T15:00", None),
        ("截至2023年12月31日，共有员工百人", None, "2024-01-01"),
        ("请于5月20日前提交", None, "2024-05-21"),
        ("2020年前成立的公司", None, "2020-01-01"),
        ("2001年9月1日前出生的孩子", None, "2001-09-01"),
        ("请在端午节前发货", None, "2024-06-10"),
        ("2025年及以后的订单", "2025-01-01", None),
        ("不早于6月发货", "2024-06-01", None),
        ("请在年底前完成", None, "2025-01-01"),
        ("请在三天内回复", WEDNESDAY, "2024-05-19"),
        ("请在两小时内回复", WEDNESDAY, "2024-05-15T12:00"),
        ("三年来变化很大", "2021-05-16", "2024-05-16"),
    ],
)
def test_a_bounding_word_gives_an_open_or_anchored_range(text, start, end):
    (found,) = timex.tag(text, WEDNESDAY)
    assert (found.range.start, found.range.end) == (moment(start), moment(end))


def test_a_range_since_a_date_runs_up_to_the_reference_time():
    (found,) = timex.tag("2020年以来房价平稳", WEDNESDAY)
    assert (found.range.start, found.range.end.date()) == (datetime(2020, 1, 1), moment(WEDNESDAY).date())


@pytest.mark.parametrize("text", ["明天早上7点起床", "他明天前往上海", "明天起不来"])
def test_a_word_that_only_starts_like_a_bound_gives_no_range(text):
    (found,) = timex.tag(text, WEDNESDAY)
    assert found.range is None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("每天", "P1D"),
        ("天天", "P1D"),
        ("每两周", "P2W"),
        ("每年", "P1Y"),
        ("每小时", "PT1H"),
        ("每隔三天", "P3D"),
        ("每周五", "XXXX-WXX-5"),
        ("每周五下午两点", "XXXX-WXX-5T14:00"),
        ("每月18号", "XXXX-XX-18"),
        ("每年5月", "XXXX-05"),
        ("每天早上六点半", "XXXX-XX-XXT06:30"),
        ("每晚", "XXXX-XX-XXTNI"),
    ],
)
def test_value_of_a_set(text, value):
    found = timex.parse(text, WEDNESDAY)
    assert (found.type, found.value) == ("SET", value)


@pytest.mark.parametrize(
    ("text", "upcoming"),
    [
        ("每周一三五", "2024-05-17 2024-05-20 2024-05-22"),
        ("每周五下午两点", "2024-05-17T14:00 2024-05-24T14:00 2024-05-31T14:00"),
        ("每周五晚上12点", "2024-05-18 2024-05-25 2024-06-01"),
        ("每个工作日早上9点", "2024-05-16T09:00 2024-05-17T09:00 2024-05-20T09:00"),
        ("每天早上六点半", "2024-05-16T06:30 2024-05-17T06:30 2024-05-18T06:30"),
        ("每天晚上8点", "2024-05-15T20:00 2024-05-16T20:00 2024-05-17T20:00"),
        ("每月最后一个周五", "2024-05-31 2024-06-28 2024-07-26"),
        ("每月最后一天", "2024-05-31 2024-06-30 2024-07-31"),
        ("每月31号", "2024-05-31 2024-07-31 2024-08-31"),
        ("每年2月29日", "2028-02-29 2032-02-29 2036-02-29"),
        ("每季度最后一天", "2024-06-30 2024-09-30 2024-12-31"),
        ("每隔三天", "2024-05-18 2024-05-21 2024-05-24"),
        ("每两小时", "2024-05-15T12:00 2024-05-15T14:00 2024-05-15T16:00"),
        ("每年中秋节", "2024-09-17 2025-10-06 2026-09-25"),
        ("每周一至周五", "2024-05-16 2024-05-17 2024-05-20"),
        ("隔周周五", "2024-05-17 2024-05-31 2024-06-14"),
        ("每天早八点晚八点", "2024-05-15T20:00 2024-05-16T08:00 2024-05-16T20:00"),
        ("每天早七点半晚八点", "2024-05-15T20:00 2024-05-16T07:30 2024-05-16T20:00"),
        ("每月第五个周五", "2024-05-31 2024-08-30 2024-11-29"),
        ("每年年底", "2024-12-31 2025-12-31 2026-12-31"),
        ("每月初一", "2024-06-06 2024-07-06 2024-08-04"),
    ],
)
def test_next_occurrences(text, upcoming):
    assert timex.parse(text, WEDNESDAY).recurrence.next(3) == list(map(moment, upcoming.split()))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("每周一三五", "FREQ=WEEKLY;BYDAY=MO,WE,FR"),
        ("每月最后一个周五", "FREQ=MONTHLY;BYDAY=-1FR"),
        ("每隔三天", "FREQ=DAILY;INTERVAL=3"),
        ("每年5月12日", "FREQ=YEARLY;BYMONTH=5;BYMONTHDAY=12"),
    ],
)
def test_rule(text, parts):
    assert timex.parse(text, WEDNESDAY).recurrence.rule == f"RRULE:{parts}"


def test_a_lunar_set_lists_dates_that_dateutil_reads():
    rule = timex.parse("每年春节", WEDNESDAY).recurrence.rule
    assert list(rrulestr(rule))[:2] == [datetime(2025, 1, 29), datetime(2026, 2, 17)]


def test_occurrences_keep_the_zone_of_the_reference_time():
    (first,) = timex.parse("每天晚上8点", "2024-05-15T10:00+08:00").recurrence.next(1)
    assert first.isoformat() == "2024-05-15T20:00:00+08:00"


def test_a_set_has_a_rule_and_no_occurrences_when_the_reference_time_is_unknown():
    assert timex.parse("每周五", None).recurrence.to_dict() == {"rule": "RRULE:FREQ=WEEKLY;BYDAY=FR", "next": []}
