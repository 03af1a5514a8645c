"""Values that depend on the rest of the text, through `timex.tag`."""

import pytest

import timex

WEDNESDAY = "2024-05-15T10:00"

BACK_REFERENCES = {
    "2019年3月8日他抵达北京，当天就开了会，次日返回。": "2019-03-08 2019-03-08 2019-03-09",
    "2019年12月31日他抵达北京，当晚住下，第二天离开。": "2019-12-31 2019-12-31TNI 2020-01-01",
    "他2010年3月入职，同年7月转正，翌年升职。": "2010-03 2010-07 2011",
    "2019年3月8日开工，工期很紧，当月就封顶。": "2019-03-08 2019-03",
    "2024年3月销量大涨，高于去年同期。": "2024-03 2023-03",
    "他1998年来到深圳，当时还很年轻。": "1998 1998",
    "节后第一个工作日上午9点开会。去年同期曾经漏水。": "XXXX-XX-XXT09:00 XXXX",
    "当时大家都很年轻。": "PAST_REF",
    "2019年3月8日他到过北京，明天还要去。": "2019-03-08 2024-05-16",
}
CONTINUATIONS = {
    "1949年1月北平解放，5月上海解放。": "1949-01 1949-05",
    "2008年5月12日发生地震，14日救援队抵达。": "2008-05-12 2008-05-14",
    "会议定于6月3日（周一）下午3点举行。": "2024-06-03 2024-06-03 2024-06-03T15:00",
    "张某，1985年生，5月10日被刑拘。": "1985 2024-05-10",
    "患儿2023年3月1日出生，3月4日出院。": "2023-03-01 2023-03-04",
    "下周一、周四都有课。": "2024-05-20 2024-05-23",
    "5月14日22时起火，凌晨2时扑灭。": "2024-05-14T22:00 2024-05-15T02:00",
    "把下周三的会提前到周二": "2024-05-22 2024-05-21",
    "公元前221年至前206年": "BC0221 BC0206",
    "康熙三年中举，十五年进士及第。": "1664 1676",
}
TENSES = {
    "大会将于3月1日举行。": "2025-03-01",
    "大会已于7月1日闭幕。": "2023-07-01",
    "他们应主办方邀请于5月13日到访。": "2024-05-13",
    "警方5月10日将嫌疑人抓获。": "2024-05-10",
    "我司5月10日将货物发往上海，对方未付款。": "2024-05-10",
    "5月10日将近一百人参加了活动。": "2024-05-10",
    "会议后来推迟到5月10日举行，会上通过了决议。": "2024-05-10",
    "会议推迟到周一": "2024-05-20",
    "縣府昨（14）日晚間宣布，明（16）天停課。": "2024-05-14TNI 2024-05-16",
    "提醒我周一交报告": "2024-05-20",
    "货物已于周五送达。": "2024-05-10",
    "昨天开了会，3点提醒我发纪要。": "2024-05-14 2024-05-15T15:00",
    "早上8点提醒我吃药": "2024-05-16T08:00",
    "晚上8点开会": "2024-05-15T20:00",
}
GENERAL_STATEMENTS = {
    "这里夏天很热，游客不多，物价也便宜。": "XXXX-SU",
    "猫头鹰通常在晚上出来捕食老鼠。": "XXXX-XX-XXTNI",
    "在科技高度发达的今天，纸书依然有人读。": "PRESENT_REF",
}


@pytest.mark.parametrize(("text", "values"), (BACK_REFERENCES | CONTINUATIONS | TENSES | GENERAL_STATEMENTS).items())
def test_values_in_context(text, values):
    assert [found.value for found in timex.tag(text, WEDNESDAY)] == values.split()


@pytest.mark.parametrize(
    "text",
    ["患者术后第3天出院。", "手术三天后可以进食。", "应当在开庭三日以前通知当事人。", "自签订之日起30日内付款。"],
)
def test_a_time_counted_from_an_event_has_no_date(text):
    (found,) = timex.tag(text, WEDNESDAY)
    assert (found.anchor, found.interval, found.range) == ("event", None, None)
    assert found.value in ("XXXX-XX-XX", "P30D")


def test_a_deadline_runs_from_the_date_just_named():
    _, deadline = timex.tag("自2020年3月1日起10日内付款。", WEDNESDAY)
    assert (deadline.anchor, deadline.anchor_value, deadline.range.start.year) == ("mention", "2020-03-01", 2020)


@pytest.mark.parametrize(
    ("text", "past", "nearest", "future"),
    [
        ("周五", "2024-05-10", "2024-05-17", "2024-05-17"),
        ("5月3日", "2024-05-03", "2024-05-03", "2025-05-03"),
        ("20号", "2024-04-20", "2024-05-20", "2024-05-20"),
        ("5月15日", "2024-05-15", "2024-05-15", "2024-05-15"),
        ("中秋节", "2023-09-29", "2024-09-17", "2024-09-17"),
        ("下午3点", "2024-05-14T15:00", "2024-05-15T15:00", "2024-05-15T15:00"),
        ("上周五", "2024-05-10", "2024-05-10", "2024-05-10"),
    ],
)
def test_prefer_settles_what_the_text_leaves_open(text, past, nearest, future):
    values = [timex.parse(text, WEDNESDAY, prefer=prefer).value for prefer in ("past", "nearest", "future")]
    assert values == [past, nearest, future]


@pytest.mark.parametrize(
    ("text", "prefer", "value"), [("将于3月1日举行", "past", "2025-03-01"), ("已于7月1日闭幕", "future", "2023-07-01")]
)
def test_a_tense_word_outranks_prefer(text, prefer, value):
    assert timex.tag(text, WEDNESDAY, prefer=prefer)[0].value == value


@pytest.mark.parametrize(
    ("text", "anchor", "assumed"),
    [
        ("2008年5月12日", None, ()),
        ("明天", "reference", ()),
        ("5月3日", "reference", ("year",)),
        ("20号开会", "reference", ("year", "month")),
        ("周五开会", "reference", ("year", "week")),
        ("下午3点", "reference", ("year", "month", "day")),
        ("明天3点开会", "reference", ("am/pm",)),
        ("他2015年入学，次年转了专业", "mention", ()),
        ("2008年5月1日至3日", "range", ("year", "month")),
    ],
)
def test_the_last_expression_names_its_anchor_and_what_it_assumed(text, anchor, assumed):
    found = timex.tag(text, WEDNESDAY)[-1]
    assert (found.anchor, found.assumed) == (anchor, assumed)


def test_a_back_reference_needs_no_reference_time():
    found = timex.tag("2019年3月8日他抵达北京，次日返回。", None)[-1]
    assert (found.value, found.anchor_value) == ("2019-03-09", "2019-03-08")


def test_an_impossible_date_keeps_its_span_and_spoils_no_other():
    impossible, possible = timex.tag("原定2月30日开会，改到明天。", WEDNESDAY)
    assert (impossible.text, impossible.value, possible.value) == ("2月30日", None, "2024-05-16")
    assert impossible.reason
