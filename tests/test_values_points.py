"""Single dates, times and lengths, through `timex.parse`. Phrasings that share a row share its value."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

import timex

WEDNESDAY = "2024-05-15T10:00"

WRITTEN_DATES = {
    "2008-05-12": "2008年5月12日 2008年05月12号 二〇〇八年五月十二日 二○○八年五月十二日 二零零八年五月十二日 "
    "二００八年五月十二日 ２００８年５月１２日 贰零零捌年伍月壹拾贰日 2008-05-12 2008-5-12 2008/5/12 2008.5.12 "
    "20080512 ２００８／０５／１２ 08年5月12日 公元2008年5月12日 2008年的5月12日 2008年5月12日星期一 2008年5月12",
    "2008-05": "2008年5月 2008年5月份 2008-05 二〇〇八年五月",
    "2000": "2000年 二０００年 二〇〇〇年",
    "1998": "98年 九八年 一九九八年",
    "2009": "2009年度 2009年全年",
    "2024-02-29": "2024年2月29日",
    "0220": "公元220年",
    "BC0221": "公元前221年 西元前221年",
    "FY2023": "2023财年",
}
CLOCKS = {
    "2024-05-16T15:00": "明天下午3点 明天下午三点钟 明天15点整 明天15时 明天15:00 明天１５：００ 明天3pm 明天3:00PM",
    "2024-05-16T09:15": "明天上午九点一刻 明早9点15 明天9:15am 明天上午九点十五分",
    "2024-05-16T09:30": "明天上午九点半",
    "2024-05-16T09:45": "明天上午九点三刻 明天上午差一刻十点",
    "2024-05-16T09:55": "明天上午差五分十点 明天上午十点差五分",
    "2024-05-16T09:05": "明天上午九点零五分 明天上午9点05",
    "2024-05-16T00:00": "今晚12点 今天晚上12点 今天24时 今天24:00 明天零点 明天0时 明天12am",
    "2024-05-16T01:00": "今晚1点 今天夜里一点 明天凌晨1点",
    "2024-05-16T12:00": "明天中午12点 明天12pm",
    "2024-05-16T13:00": "明天中午1点",
    "2008-05-12T14:48": "2008年5月12日下午2点48分",
    "2008-05-12T14:28:04": "2008年5月12日14时28分04秒 2008-05-12T14:28:04",
}
PARTS_OF_DAYS = {
    "2024-05-16TMO": "明天凌晨 明天清晨 明天早上 明天上午 明早",
    "2024-05-16TMI": "明天中午",
    "2024-05-16TAF": "明天下午",
    "2024-05-16TEV": "明天傍晚 明天黄昏",
    "2024-05-16TDT": "明天白天",
    "2024-05-14TNI": "昨晚 昨夜 昨天晚上 昨天夜里 昨天深夜",
}
DAYS_AND_WEEKS = {
    "2024-05-12": "大前天 上周日 上礼拜天",
    "2024-05-13": "前天 本周一 这个星期一",
    "2024-05-14": "昨天 昨日",
    "2024-05-15": "今天 今日 本周三",
    "2024-05-17": "后天 这周五",
    "2024-05-18": "大后天",
    "2024-05-22": "下周三 下星期三 下个礼拜三 下週三 下周3",
    "2024-05-29": "下下周三",
    "2024-W18": "上上周",
    "2024-W20": "本周 这个礼拜 2024年第20周",
    "2024-W22": "下下周",
    "2024-W20-WE": "本周末 这个周末",
    "2024-W21-WE": "下周末",
}
LONGER_PERIODS = {
    "2024-04": "上个月 上月",
    "2024-07": "下下个月",
    "2022": "前年",
    "2026": "后年",
    "2024-Q1": "上季度 今年一季度 2024年第1季度 2024年Q1 2024Q1",
    "2024-Q2": "本季度",
    "2024-H1": "上半年 今年上半年",
    "2023-H2": "去年下半年",
    "2024-SP": "今年春天 今春",
    "2023-SU": "去年夏天",
    "2024-FA": "2024年秋季",
    "2023-WI": "去年冬天",
    "199": "90年代 九十年代 上世纪90年代 20世纪90年代 1990年代",
    "19": "20世纪 二十世纪 上个世纪",
    "20": "21世纪 本世纪",
}
NTH_AND_LAST = {
    "2024-05-31": "本月最后一天 这个月最后一个周五 本月最后一个工作日",
    "2024-02-29": "今年2月的最后一天 2024年第60天",
    "2024-06-03": "下个月第一个周一 下个月第一个工作日",
    "2024-11-28": "今年11月第四个星期四",
    "2024-05-24": "本月倒数第二个周五",
    "2023-12": "去年最后一个月",
    "2025-01-01": "明年第一天",
}
OFFSETS = {
    "2024-05-18": "三天后 3天以后 三日之后",
    "2024-W18": "两周前 两个星期以前",
    "2024-08": "三个月后",
    "2024-11": "半年后",
    "2024-05-30": "半个月后",
    "2019": "五年前",
    "2021-05-15": "三年前的今天",
    "2021-05": "三年前的5月",
    "2024-05-15T12:00": "两小时后",
    "2024-05-15T08:00": "两小时之前",
    "2024-05-15T11:30": "一个半小时后",
    "2024-05-15T10:15": "一刻钟后 15分钟后",
    "2024-05-15T10:00:30": "30秒后",
    "2024-05-18T15:00": "三天后的下午三点",
}
VAGUE = {
    "PRESENT_REF": "现在 目前 当前 如今 现今 当今 现时 眼下 此刻 现阶段 至今 迄今",
    "PAST_REF": "过去 以前 以往 从前 此前 先前 往年 昔日 最近 近日 近来 近期 日前 近年 不久前 几天前 多年前 当时 当年",
    "FUTURE_REF": "未来 将来 今后 日后 几天后",
}
LENGTHS = {
    "P3D": "三天 3天 三个工作日 最近三天",
    "P2W": "两周 两个星期 两个礼拜 未来的两周",
    "PT1H30M": "一个半小时 1.5小时 一小时三十分钟 一个半钟头",
    "PT1M30S": "1分30秒 一分半钟",
    "PT30M": "半小时 半个钟头",
    "PT12H": "半天",
    "P1D": "一整天",
    "P15D": "半个月",
    "P6M": "半年",
    "P1Y6M": "一年半 一年零六个月 1.5年",
    "P5Y": "过去五年",
    "P50Y": "半个世纪",
    "P100Y": "一个世纪 一百年",
    "P120D": "一百二十天",
    "PXD": "几天 数天 20几天",
    "PXY": "多年 近几年",
}
LUNAR_DATES = {
    "2024-02-10": "2024年春节 2024年正月初一 今年大年初一 农历2024年正月初一 甲辰年正月初一",
    "2024-05-15": "农历四月初八 今年农历四月初八",
    "2024-05-20": "农历四月十三 阴历四月十三",
    "2024-04-13": "四月十三",
    "2024-02-02": "农历2023年腊月廿三",
    "2023-03-22": "2023年闰二月初一",
    "2020-05-23": "2020年农历闰四月初一",
    "2025-07-25": "明年闰六月初一",
    "2024-09": "今年农历八月",  # 3 September to 2 October
}
FESTIVALS = {
    "2024-01-01": "今年元旦",
    "2024-02-14": "今年情人节",
    "2024-02-24": "今年元宵节",
    "2024-03-31": "今年复活节",
    "2024-05-01": "今年五一 今年劳动节",
    "2024-05-12": "今年母亲节",
    "2024-06-10": "今年端午节 今年端午",
    "2024-06-16": "今年父亲节",
    "2024-08-10": "今年七夕",
    "2024-09-17": "今年中秋节",
    "2023-09-29": "去年的中秋节",
    "2024-10-01": "今年国庆节 今年十一",
    "2024-10-11": "今年重阳节",
    "2024-11-28": "今年感恩节",
    "2024-12-24": "今年平安夜",
    "2024-12-25": "今年圣诞节 今年耶誕節",
    "2025-01-29": "明年春节",
}
ERAS = {
    "2019": "民国108年 民國一〇八年 民國一百零八年",
    "1912": "民国元年",
    "2019-07-03": "民國108年7月3日",
    "1368": "洪武元年",
    "1421": "永乐十九年",
    "1587": "万历十五年 明万历十五年",
    "1664": "康熙三年 清康熙三年",
    "1795": "乾隆六十年",
    "1898": "光緒二十四年",
}
REGIONAL = {
    "2024-05-16": "聽日",
    "2024-05-14": "尋日 琴日",
    "2024-05-17": "後日",
    "2024-05-14TNI": "尋晚 琴晚",
    "2024-05-16TMO": "聽朝",
    "2024-05-16TAF": "聽日晏晝",
    "2024-05-16T15:00": "聽日晏晝三點",
    "2024-05-16T20:30": "聽晚八點半",
    "2024-05-24": "下個禮拜五",
    "2023": "舊年",
    "PT2H": "兩個鐘",
    "PRESENT_REF": "而家",
}
CONSTRUCTIONS = {
    "2024-05-15T10:20": "二十分钟过后 再过二十分钟",
    "2024-06-13": "6月10日的3天后",
    "2024-05-22T15:00": "一周后下午三点",
    "2023-05-14": "去年的昨天",
    "2024-W18": "大上周",
    "2024-09-17": "下一个中秋节",
    "2024-W19-WE": "上一个周末",
    "2024-W20-WE": "礼拜末",
    "2023-05": "上年同月",
    "2026-02": "202602",
    "2024-06-03": "6.3号 24/6/3 6/3 24.06.03",
    "2023-06-18": "去年618 去年6.18",
    "2024-05-15T14:30": "下午2.30 下午0230",
    "2016-FA": "2016秋季",
    "2024-Q1": "上一季",
    "2024-06-06": "下月初一",
    "PXD": "三两天 最近这几天",
    "198": "八几年",
    "1954-WI": "1954年那个冬天",
    "2017-01-28": "2017年1月28日正月初一",
    "2024-05-16T09:00": "东八区明天9点",
}
POINTS = [WRITTEN_DATES, CLOCKS, PARTS_OF_DAYS, DAYS_AND_WEEKS, LONGER_PERIODS, NTH_AND_LAST, OFFSETS, VAGUE]
TABLES = [*POINTS, LENGTHS, LUNAR_DATES, FESTIVALS, ERAS, REGIONAL, CONSTRUCTIONS]

SOLAR_TERMS_OF_2024 = (
    "小寒01-06 大寒01-20 立春02-04 雨水02-19 惊蛰03-05 春分03-20 清明04-04 谷雨04-19 立夏05-05 小满05-20 芒种06-05 "
    "夏至06-21 小暑07-06 大暑07-22 立秋08-07 处暑08-22 白露09-07 秋分09-22 寒露10-08 霜降10-23 立冬11-07 小雪11-22 "
    "大雪12-06 冬至12-21"
)


def moments(*written):
    return tuple(map(datetime.fromisoformat, written))


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for table in TABLES for value, texts in table.items() for text in texts.split()]
)
def test_value(text, value):
    assert timex.parse(text, WEDNESDAY).value == value


@pytest.mark.parametrize("term", SOLAR_TERMS_OF_2024.split())
def test_solar_term(term):
    assert timex.parse(f"2024年{term[:2]}", WEDNESDAY).value == f"2024-{term[2:]}"


def test_the_chinese_calendar_ends_with_a_reason():
    assert timex.parse("2499年立春", WEDNESDAY).value.startswith("2499-02-0")
    beyond = timex.parse("2500年春节", WEDNESDAY)
    assert (beyond.value, beyond.reason) == (None, "the Chinese calendar is known only from 2 to 2499")


def test_a_window_of_no_length_has_no_interval():
    assert [timex.parse(text, WEDNESDAY).interval for text in ("过去0天", "过去0个工作日")] == [None, None]


def test_spaces_mean_nothing_and_outer_ones_stay_outside():
    found = timex.parse(" 2021 年 8 月 6 日 ", WEDNESDAY)
    assert (found.start, found.end, found.value) == (1, 15, "2021-08-06")


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("DATE", "2024年 下周 周末 去年夏天 90年代 三天后 目前 春节"),
        ("TIME", "下午3点 昨晚 两小时后"),
        ("DURATION", "三天 多年 过去五年"),
        ("SET", "每天 每周五下午两点"),
    ],
)
def test_type(kind, texts):
    assert {text: timex.parse(text, WEDNESDAY).type for text in texts.split()} == dict.fromkeys(texts.split(), kind)


@pytest.mark.parametrize(
    ("text", "ref", "value"),
    [
        ("下周一", "2024-05-19", "2024-05-20"),  # weeks start on Monday
        ("上个小时", "2024-05-15T00:20", "2024-05-14T23:00"),
        ("本周一", "2024-05-19", "2024-05-13"),
        ("本周", "2021-01-03", "2020-W53"),
        ("本周", "2024-12-30", "2025-W01"),
        ("下个月", "2024-01-31", "2024-02"),
        ("上季度", "2024-01-01", "2023-Q4"),
        ("明天", "2024-02-28", "2024-02-29"),
        ("明天", "2023-02-28", "2023-03-01"),
        ("两小时后", "2023-12-31T23:00", "2024-01-01T01:00"),
        ("12月30日", "2024-01-02", "2023-12-30"),
        ("1月2日", "2023-12-30", "2024-01-02"),
        ("晚上8点", "2024-05-15T12:00", "2024-05-15T20:00"),
        ("除夕", "2024-02-01", "2024-02-09"),
        ("除夕", "2025-01-20", "2025-01-28"),  # that twelfth month has 29 days
        ("腊八", "2024-01-10", "2024-01-18"),
        ("三个工作日后", "2024-05-15", "2024-05-20"),
        ("一个工作日后", "2024-04-30", "2024-05-06"),  # 1 to 5 May were holidays
        ("下一个工作日", "2024-05-10", "2024-05-11"),  # and this Saturday made up for them
        ("两个工作日前", "2024-10-08", "2024-09-29"),  # a Sunday that was worked
    ],
)
def test_value_at_the_edges_of_the_calendar(text, ref, value):
    assert timex.parse(text, ref).value == value


@pytest.mark.parametrize(
    ("text", "value", "mod"),
    [
        ("去年底", "2023", "END"),
        ("明年初", "2025", "START"),
        ("今年年中", "2024", "MID"),
        ("下个月上旬", "2024-06", "START"),
        ("下个月中旬", "2024-06", "MID"),
        ("下个月下旬", "2024-06", "END"),
        ("80年代中期", "198", "MID"),
        ("19世纪末", "18", "END"),
        ("约两小时", "PT2H", "APPROX"),
        ("三天左右", "P3D", "APPROX"),
        ("昨天下午4时许", "2024-05-14T16:00", "APPROX"),
        ("1900年前后", "1900", "APPROX"),
        ("十多年", "P10Y", "MORE_THAN"),
        ("十来年", "P10Y", "APPROX"),
        ("1.5周", "P10DT12H", None),
        ("三十余天", "P30D", "MORE_THAN"),
        ("将近两小时", "PT2H", "LESS_THAN"),
        ("明天", "2024-05-16", None),
    ],
)
def test_mod(text, value, mod):
    found = timex.parse(text, WEDNESDAY)
    assert (found.value, found.mod) == (value, mod)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("明天", "2024-05-16", "2024-05-17"),
        ("本周", "2024-05-13", "2024-05-20"),
        ("本周末", "2024-05-18", "2024-05-20"),
        ("今年2月", "2024-02-01", "2024-03-01"),
        ("本月上旬", "2024-05-01", "2024-05-11"),
        ("本月中旬", "2024-05-11", "2024-05-21"),
        ("本月下旬", "2024-05-21", "2024-06-01"),
        ("本季度", "2024-04-01", "2024-07-01"),
        ("去年下半年", "2023-07-01", "2024-01-01"),
        ("90年代", "1990-01-01", "2000-01-01"),
        ("明天15:20", "2024-05-16T15:20", "2024-05-16T15:21"),
        ("明天15:20:05", "2024-05-16T15:20:05", "2024-05-16T15:20:06"),
        ("2023年闰二月", "2023-03-22", "2023-04-20"),
        ("最近三天", "2024-05-13", "2024-05-16"),
        ("未来三天", "2024-05-16", "2024-05-19"),
        ("过去两小时", "2024-05-15T08:00", "2024-05-15T10:00"),
        ("5月下旬末", "2024-05-28", "2024-06-01"),
        ("近十年", "2014-05-16", "2024-05-16"),
        ("往后三天", "2024-05-16", "2024-05-19"),
        ("今明后三天", "2024-05-15", "2024-05-18"),
        ("过去三个完整月", "2024-02-01", "2024-05-01"),
        ("YTD", "2024-01-01", "2024-05-16"),
        ("20260301-20260315", "2026-03-01", "2026-03-16"),
        ("下午 三 点", "2024-05-15T15:00", "2024-05-15T16:00"),
        ("下午三四点", "2024-05-15T15:00", "2024-05-15T16:00"),
        ("去年前三季度", "2023-01-01", "2023-10-01"),
    ],
)
def test_interval(text, start, end):
    assert timex.parse(text, WEDNESDAY).interval == moments(start, end)


@pytest.mark.parametrize(
    ("text", "value", "direction"),
    [("过去五年", "P5Y", "ENDING"), ("未来两周", "P2W", "STARTING"), ("前三季度", "P9M", "STARTING")],
)
def test_a_window_is_an_anchored_length(text, value, direction):
    found = timex.parse(text, WEDNESDAY)
    assert (found.type, found.value, found.anchor_direction) == ("DURATION", value, direction)


@pytest.mark.parametrize("text", ["三天", "多年", "将来"])
def test_what_has_no_place_in_time_has_no_interval(text):
    assert timex.parse(text, WEDNESDAY).interval is None


@pytest.mark.parametrize(
    ("text", "ref", "start"),
    [
        ("明天下午3点", "2024-05-15T10:00+08:00", "2024-05-16T15:00+08:00"),
        ("北京时间5月16日20时", WEDNESDAY, "2024-05-16T20:00+08:00"),
        ("UTC+8 2024年5月16日20:00", WEDNESDAY, "2024-05-16T20:00+08:00"),
        ("2024-05-16T20:00:00Z", WEDNESDAY, "2024-05-16T20:00+00:00"),
        ("美东时间2024年1月10日上午9点", WEDNESDAY, "2024-01-10T09:00-05:00"),
        ("美东时间2024年7月10日上午9点", WEDNESDAY, "2024-07-10T09:00-04:00"),
        ("伦敦时间2024年7月10日上午9点", WEDNESDAY, "2024-07-10T09:00+01:00"),
        ("美东时间今天晚上11点", "2024-05-15T10:00+08:00", "2024-05-14T23:00-04:00"),  # still the 14th there
        ("当地时间5月16日20时", "2024-05-15T10:00", "2024-05-16T20:00"),
    ],
)
def test_the_value_is_the_wall_clock_and_the_interval_has_the_zone(text, ref, start):
    found = timex.parse(text, ref)
    assert (found.value[:16], found.interval[0].isoformat(timespec="minutes")) == (start[:16], start)


@pytest.mark.parametrize(
    ("text", "start"), [("两小时后", "2024-03-10T04:00-04:00"), ("明天上午9点", "2024-03-11T09:00-04:00")]
)
def test_summer_time_begins_an_hour_after_the_reference_time(text, start):
    ref = datetime(2024, 3, 10, 1, tzinfo=ZoneInfo("America/New_York"))
    assert timex.parse(text, ref).interval[0].isoformat(timespec="minutes") == start


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("5月12日", "XXXX-05-12"),
        ("明天", "XXXX-XX-XX"),
        ("去年", "XXXX"),
        ("周五", "XXXX-WXX-5"),
        ("夏天", "XXXX-SU"),
        ("晚上", "XXXX-XX-XXTNI"),
        ("明天下午3点", "XXXX-XX-XXT15:00"),
    ],
)
def test_an_unknown_reference_time_leaves_x(text, value):
    found = timex.parse(text, None)
    assert (found.value, found.interval, found.anchor) == (value, None, "unknown")


@pytest.mark.parametrize(
    "text",
    [
        *("2月30日", "2023年2月29日", "4月31日", "2024年13月", "下个月31号", "2021年第53周", "本月第五个周一"),
        *("25点", "3点61分", "9999999999天后", "2024年闰二月初一", "康熙七十年", "今年前0个月", "明天香蕉", "香蕉", ""),
    ],
)
def test_what_cannot_be_has_a_reason_and_no_value(text):
    found = timex.parse(text, WEDNESDAY)
    assert (found.text, found.value, found.interval) == (text, None, None)
    assert found.reason


def test_working_days_that_an_unpublished_holiday_may_move_have_a_reason_and_no_value():
    found = timex.parse("三个工作日后", "2090-09-29")
    assert found.value is None
    assert "not yet published" in found.reason


def test_parse_refuses_an_overlong_text_with_the_limit():
    found = timex.parse("来" * 100_000 + "到明天", "2024-05-15")
    assert (found.value, found.reason) == (None, "an expression has at most 64 characters")


def test_half_of_a_second_has_no_interval():
    found = timex.parse("明天10:00:05初", "2024-05-15T10:00")
    assert (found.interval, found.reason) == (None, "a second is too short to have parts")


@pytest.mark.parametrize(("text", "value"), [("上午十一点二", "2024-05-15T11:10"), ("上午11点二", None)])
def test_a_mark_on_the_dial_follows_only_an_hour_in_chinese(text, value):
    assert timex.parse(text, "2024-05-15T10:00").value == value
