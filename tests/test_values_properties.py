"""What holds at every reference time."""

import json
from datetime import datetime, time
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import timex
from timex.lexicon.tables import rows

MONTH_ENDS = ["2024-01-31", "2023-02-28", "2024-03-31", "2024-04-30", "2023-12-31"]
LEAP_DAYS = ["2000-02-29", "2024-02-29"]
IN_LEAP_LUNAR_MONTHS = ["2020-05-23", "2023-04-19", "2025-08-01", "2033-12-25"]
IN_WEEK_53 = ["2020-12-28", "2021-01-03", "2026-12-31"]
AWKWARD_DAYS = list(map(datetime.fromisoformat, MONTH_ENDS + LEAP_DAYS + IN_LEAP_LUNAR_MONTHS + IN_WEEK_53))
AWKWARD_TIMES = [datetime.combine(day, at) for day in AWKWARD_DAYS for at in (time(0), time(12), time(23, 59))]

refs = st.sampled_from(AWKWARD_TIMES) | st.datetimes(datetime(1950, 1, 1), datetime(2080, 1, 1))
preferences = st.sampled_from(["past", "nearest", "future"])

PARTS = {
    "今年 去年 明年": "2月 12月31日 上半年 第四季度 夏天 年初 年底 最后一天 最后一个月 中秋节 春节 冬至",
    "本月 上个月 下个月": "1号 28号 上旬 中旬 下旬 月底 最后一天 第一个周一 最后一个周五",
    "本周 上周 下下周": "周一 周日 周末",
    "今天 昨天 后天": "凌晨 上午 中午 下午 傍晚 下午3点 23:59",
    "本季度 上季度": "第一天 最后一天 最后一个月",
}
RANGE_ENDS = [
    "3点 11点 上午9点 下午5点 晚上11点 凌晨2点 23:30",
    "1号 15号 30号 31号",
    "周一 周三 周日",
    "1月1日 2月29日 6月30日 12月31日",
    "1月 6月 12月",
    "春节 清明 中秋节 腊月廿三 元旦",
]
SCRIPTS = {
    "后天下午两点": "後天下午兩點",
    "这个礼拜五": "這個禮拜五",
    "上周末": "上週末",
    "农历腊月廿三": "農曆臘月廿三",
    "闰二月初一": "閏二月初一",
    "国庆节": "國慶節",
    "惊蛰": "驚蟄",
    "过去两个小时": "過去兩個小時",
    "三十分钟后": "三十分鐘後",
    "上个世纪": "上個世紀",
    "每周五晚上八点": "每週五晚上八點",
    "万历十五年": "萬曆十五年",
    "美东时间15号9点": "美東時間15號9點",
}
TIME_WORDS = (
    "0 1 2 12 24 31 60 2024 9999 99999999999 1.5 〇 一 两 十 廿 百 万 半 几 多 第 最后 倒数 个 年 月 日 号 "
    "天 周 星期 点 时 分 秒 刻 小时 季度 世纪 年代 工作日 旬 今 明 去 上 下 本 前 后 当 次 同期 过去 未来 每 "
    "隔 初 底 末 差 约 左右 的 到 至 起 以来 内 - : / . 、 "
    "凌晨 下午 晚上 周末 夏天 农历 闰 腊月 春节 除夕 冬至 甲午 民国 康熙 公元前 北京时间 UTC+8 pm"
)


@pytest.mark.parametrize(
    ("parent", "part"),
    [(parent, part) for parents, parts in PARTS.items() for parent in parents.split() for part in parts.split()],
)
def test_a_part_lies_inside_its_parent(parent, part):
    for ref in AWKWARD_TIMES:
        outer, inner = timex.parse(parent, ref).interval, timex.parse(f"{parent}的{part}", ref).interval
        assert outer[0] <= inner[0] < inner[1] <= outer[1], ref


@settings(max_examples=500)
@given(st.sampled_from(RANGE_ENDS).flatmap(lambda ends: st.permutations(ends.split())), refs, preferences)
def test_a_range_never_runs_backwards(ends, ref, prefer):
    found = timex.parse(f"{ends[0]}到{ends[1]}", ref, prefer=prefer)
    assert found.range.start < found.range.end


@given(st.dates(datetime(1000, 1, 1).date(), datetime(2999, 12, 31).date()), refs | st.none(), preferences)
def test_a_written_date_ignores_the_reference_time(day, ref, prefer):
    for text in (f"{day.year}年{day.month}月{day.day}日", day.isoformat(), f"{day.year}/{day.month}/{day.day}"):
        assert timex.parse(text, ref, prefer=prefer).value == day.isoformat()


@given(refs | st.none(), preferences)
def test_an_absolute_date_of_another_calendar_ignores_the_reference_time(ref, prefer):
    values = {"2023年闰二月初一": "2023-03-22", "2024年中秋节": "2024-09-17", "民国108年": "2019", "康熙三年": "1664"}
    assert {text: timex.parse(text, ref, prefer=prefer).value for text in values} == values


@pytest.mark.parametrize(("simplified", "traditional"), SCRIPTS.items())
def test_both_scripts_agree(simplified, traditional):
    for ref in AWKWARD_TIMES:
        expected = timex.parse(simplified, ref).to_dict()
        assert expected["value"], ref
        assert timex.parse(traditional, ref).to_dict() == expected | {"text": traditional}


@settings(max_examples=1000)
@given(
    st.lists(st.sampled_from(TIME_WORDS.split()), min_size=1, max_size=7).map("".join),
    refs | st.sampled_from([None, datetime(200, 1, 1), datetime(9799, 12, 31), "2024-05-15T10:00+08:00"]),
    preferences,
)
def test_any_string_of_time_words_has_a_value_or_a_reason(text, ref, prefer):
    for found in (timex.parse(text, ref, prefer=prefer), *timex.tag(text, ref, prefer=prefer)):
        assert found.value or found.reason
        assert found.interval is None or found.interval[0] < found.interval[1]
        assert json.loads(json.dumps(found.to_dict()))["text"] == text[found.start : found.end]


def words_of(*kinds):
    """The words of the lexicon whose tokens are all of these kinds."""
    tokens = {word: row.columns[0].split() for row in rows("words") for word in row.spellings}
    return sorted(word for word, own in tokens.items() if all(token.startswith(kinds) for token in own))


NUMBERS = ["1", "2", "5", "12", "31", "三", "两", "十五", "2024"]
# A winter, a week and a night may each reach past the period that they are picked from.
NARROWING = words_of("edge", "tendays", "halfof", "halfyear", "season:1", "season:2", "season:3", "part:MO", "part:AF")
NARROWING += ["2月", "5月", "12月", "3日", "28日", "第二季度", "最后一天", "第二个周五", "前三天", "最后两个月", "15点"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(words_of("")) | st.sampled_from(NUMBERS), min_size=1, max_size=5), refs | st.none())
def test_no_chain_of_the_lexicons_words_runs_backwards(words, ref):
    found = timex.parse("".join(words), ref)
    assert found.value or found.reason
    assert found.interval is None or found.interval[0] < found.interval[1]
    assert not (found.range and found.range.start and found.range.end) or found.range.start <= found.range.end
    assert json.dumps(found.to_dict())


@settings(max_examples=1500)
@given(st.sampled_from(["去年", "本月", "下季度", "本世纪"]), st.lists(st.sampled_from(NARROWING), max_size=3), refs)
def test_no_chain_of_narrowing_words_leaves_its_parent(origin, words, ref):
    chain = [timex.parse("的".join([origin, *words[:count]]), ref).interval for count in range(len(words) + 1)]
    for outer, inner in pairwise(chain):
        assert not (outer and inner) or outer[0] <= inner[0] < inner[1] <= outer[1]
