"""Working days, holidays, fiscal years, eras and zones. The facts are from the official notices and the histories."""

import subprocess
import sys
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

import timex

WEDNESDAY = "2024-05-15T10:00"


def moments(written):
    return [datetime.fromisoformat(each) for each in written.split()]


@pytest.mark.parametrize(
    ("region", "ref", "text", "value"),
    [
        ("CN", "2024-02-08", "下一个交易日", "2024-02-19"),  # the exchange shut on New Year's Eve
        ("CN", "2024-02-08", "下一个工作日", "2024-02-09"),  # and offices did not
        ("CN", "2024-02-19", "上一个工作日", "2024-02-18"),
        ("CN", "2025-09-26", "下一个工作日", "2025-09-28"),
        ("CN", "2025-09-26", "下一个交易日", "2025-09-29"),
        ("CN", "2027-03-17", "三个工作日后", "2027-03-22"),
        ("CN", "2060-03-08", "五个工作日后", "2060-03-15"),  # unpublished, but no holiday is near
        ("CN", "2060-09-28", "三个工作日后", None),
        ("CN", "1999-03-01", "下一个工作日", None),
        ("TW", "2024-02-07", "下一个工作日", "2024-02-15"),
        ("TW", "2024-02-16", "下一个工作日", "2024-02-17"),
        ("HK", "2024-03-28", "下一个工作日", "2024-04-02"),
        ("MO", "2024-12-19", "下一个交易日", None),
        ("CN", WEDNESDAY, "今年教师节", "2024-09-10"),
        ("TW", WEDNESDAY, "今年教師節", "2024-09-28"),
        ("TW", WEDNESDAY, "今年國慶", "2024-10-10"),
    ],
)
def test_the_region_decides(region, ref, text, value):
    (found,) = timex.Tagger(region=region).tag(f"时间是{text}。", ref)
    assert (found.value, bool(found.reason)) == (value, value is None)


@pytest.mark.parametrize(
    ("region", "text", "days_off"),
    [
        ("CN", "2024年国庆假期", "2024-10-01 2024-10-08"),
        ("CN", "2025年十一黄金周", "2025-10-01 2025-10-09"),
        ("CN", "2026年春节长假", "2026-02-15 2026-02-24"),
        ("CN", "2023年元旦假期", "2022-12-31 2023-01-03"),
        ("TW", "2025年春節連假", "2025-01-25 2025-02-03"),
        ("HK", "2024年聖誕假期", "2024-12-25 2024-12-27"),
    ],
)
def test_a_holiday_has_its_official_days_off(region, text, days_off):
    (found,) = timex.Tagger(region=region).tag(f"{text}去旅行", WEDNESDAY)
    assert [found.range.start, found.range.end] == moments(days_off)


@pytest.mark.parametrize("text", ["2024年圣诞假期", "2060年国庆假期"])
def test_days_off_that_are_not_official_give_no_range(text):
    assert timex.parse(text, WEDNESDAY).range is None


def test_every_working_day_follows_the_official_calendar():
    recurrence = timex.parse("每个工作日早上9点", "2024-09-27T10:00").recurrence
    expected = moments("2024-09-29T09:00 2024-09-30T09:00 2024-10-08T09:00")
    assert recurrence.next(3) == expected
    assert list(rrulestr(recurrence.rule, dtstart=datetime(2024, 9, 28)).xafter(datetime(2024, 9, 28), 3)) == expected


def test_the_holiday_library_loads_only_when_needed():
    code = "import sys, timex; timex.tag('明天和国庆节，三个工作日'); sys.exit('holidays' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "value", "interval"),
    [
        ("2024财年", "FY2024", "2023-04-01 2024-04-01"),
        ("本财年", "FY2025", "2024-04-01 2025-04-01"),
        ("上一财年", "FY2024", "2023-04-01 2024-04-01"),
        ("2024财年第四季度", "FY2024-Q4", "2024-01-01 2024-04-01"),
    ],
)
def test_a_fiscal_year_is_named_for_the_year_that_it_ends_in(text, value, interval):
    (found,) = timex.Tagger(fiscal_start=4).tag(f"{text}的营收", WEDNESDAY)
    assert (found.value, list(found.interval)) == (value, moments(interval))
    assert timex.parse(text, WEDNESDAY).interval is None


@pytest.mark.parametrize("option", [{"region": "US"}, {"fiscal_start": 0}, {"fiscal_start": "4"}])
def test_a_bad_region_or_fiscal_start_is_refused(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        timex.Tagger(**option)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("蜀建兴五年", "0227"),
        ("东晋建元元年", "0343"),
        ("东汉元和二年", "0085"),
        ("唐元和二年", "0807"),
        ("金贞元元年", "1153"),
        ("三国吴宝鼎二年", "0267"),
        ("唐建元元年", None),
        ("贞元元年", None),
        ("光绪二十一年4月17日", "1895-04-17"),
        ("光绪二十一年三月二十三日", "1895-04-17"),
    ],
)
def test_a_dynasty_never_gets_another_states_era(text, value):
    assert timex.parse(text, WEDNESDAY).value == value


@pytest.mark.parametrize("year", [7, 9, 24, 25, 240, 1582, 2033])
def test_one_lunar_year_ends_where_the_next_begins(year):
    last_day = date.fromisoformat(timex.parse(f"公元{year}年农历十二月最后一天", None).value)
    assert timex.parse(f"公元{year + 1}年正月初一", None).value == (last_day + timedelta(1)).isoformat()


@pytest.mark.parametrize("year", [23, 239])
def test_lunar_months_that_are_in_doubt_have_no_value(year):
    assert "in doubt" in timex.parse(f"公元{year}年农历五月初一", None).reason


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("澳大利亚东部时间7月1日9点开会", "2024-07-01T09:00+10:00"),
        ("国内时间明天9点开会", "2024-05-16T09:00+08:00"),
        ("明天9点北京时间开会", "2024-05-16T09:00+08:00"),
        ("会议在明天9点（东京时间）开始", "2024-05-16T09:00+09:00"),
        ("太平洋标准时间7月1日9点开会", "2024-07-01T09:00-08:00"),
        ("明天3pm EST开会", "2024-05-16T15:00-05:00"),
    ],
)
def test_a_zone_before_or_after_the_time(text, start):
    assert timex.tag(text, WEDNESDAY)[0].interval[0].isoformat(timespec="minutes") == start


@pytest.mark.parametrize("text", ["美国时间5月16日9点", "亚特兰蒂斯时间5月16日9点", "5月16日9点CST"])
def test_an_unknown_zone_gives_no_interval(text):
    found = timex.parse(text, "2024-05-15T10:00+08:00")
    assert (found.value, found.interval) == ("2024-05-16T09:00", None)


def test_local_time_is_not_in_the_zone_of_the_reference_time():
    assert timex.parse("当地时间5月16日9点", "2024-05-15T10:00+08:00").interval[0] == datetime(2024, 5, 16, 9)


def test_a_zone_at_the_end_of_the_calendar():
    assert timex.tag("北京时间明天", "9799-12-31T23:00+00:00")[0].value == "9800-01-02"


def test_a_recurrence_keeps_its_zone():
    recurrence = timex.parse("纽约时间每天上午9点", WEDNESDAY).recurrence
    assert recurrence.next(1)[0].isoformat() == "2024-05-16T09:00:00-04:00"
    assert recurrence.to_dict()["zone"] == "America/New_York"


def test_hourly_skips_the_hour_that_summer_time_removed():
    ref = datetime(2024, 3, 10, 0, 30, tzinfo=ZoneInfo("America/New_York"))
    assert [moment.hour for moment in timex.parse("每小时", ref).recurrence.next(3)] == [1, 3, 4]


@pytest.mark.parametrize(
    ("text", "upcoming"), [("每月", "2024-02-29 2024-03-31 2024-04-30"), ("每季度", "2024-04-30 2024-07-31 2024-10-31")]
)
def test_a_set_from_the_31st_skips_no_month(text, upcoming):
    assert timex.parse(text, "2024-01-31").recurrence.next(3) == moments(upcoming)


@pytest.mark.parametrize("text", ["这个冬天", "今冬", "今年冬天"])
@pytest.mark.parametrize(("ref", "value"), [("2025-01-10", "2024-WI"), ("2025-03-10", "2025-WI")])
def test_this_winter_in_january_is_the_one_under_way(text, ref, value):
    assert timex.parse(text, ref).value == value
