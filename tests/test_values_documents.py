"""Whole documents: their own dates, the narrative's time, and how a time is used."""

import json
import textwrap

import pytest
from bracketed import write_corpus

import timex

WEDNESDAY, LATER = "2024-05-15T10:00", "2027-01-02"
NOTICE = "各班级：\n请于10月18日前把报名表交到教务处，明天开始报名。\n教务处\n2021年10月11日"
LOG = "2022-03-04 21:15:07 小林\n明天下午三点见\n\n2022-03-09 08:02:44 阿杰\n昨晚的文件收到了"
STORY = (
    "1956年3月，水库开工建设，数万名民工从各县赶来参加劳动，工地上红旗招展。目前留存的图纸显示，"
    "大坝在7月遇到洪水，经过紧张施工，终于合龙，并于11月20日开始蓄水，次日放闸，同年12月8日通过验收。"
)


def values(text, ref=WEDNESDAY, **options):
    return [found.value for found in timex.tag(text, ref, **options)]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("发布时间：2019-06-12 10:30\n市水务局昨天通报了情况。", "2019-06-11"),
        ("---\ntitle: 搬家记\ndate: 2018-11-05\n---\n上周六终于搬完了家。", "2018-11-03"),
        ("今天（2019年4月30日）开了会，明天放假。", "2019-05-01"),
        ("今天是2019年4月30日，明天放假。", "2019-05-01"),
        ("## 2020年3月2日\n开了会。\n## 2020年3月9日\n昨天把方案改完了。", "2020-03-08"),
        ("2020年3月2日 星期一 晴\n开了会。\n3月9日 星期一 雨\n昨天把方案改完了。", "2020-03-08"),
        ("2020年3月2日\n开了会。\n10月9日\n昨天把方案改完了。", "2020-10-08"),
        ("日期：2021-01-12\n12月29日的故障已经查明。", "2020-12-29"),
        (LOG, "2022-03-08TNI"),
    ],
)
@pytest.mark.parametrize("ref", [None, LATER])
def test_a_text_counts_from_its_own_date(text, last, ref):
    found = timex.tag(text, ref)[-1]
    assert (found.value, found.anchor) == (last, "document")


def test_a_signature_dates_what_stands_above_it():
    assert values(NOTICE, None) == ["2021-10-18", "2021-10-12", "2021-10-11"]


def test_a_stamp_dates_the_title_above_it():
    assert values("老桥昨日开始加固\n发布时间：2016-08-15 09:12\n施工队已经进场。", None)[0] == "2016-08-14"


@pytest.mark.parametrize(("ref", "yesterday"), [("2019-03-20", "2019-03-04"), (None, "XXXX-03-04")])
def test_the_reference_time_fills_in_what_a_dateline_leaves_out(ref, yesterday):
    assert values("新华社北京3月5日电 会议昨天闭幕。", ref)[-1] == yesterday


def test_a_date_still_to_come_is_no_date_of_writing():
    assert values("行程安排\n2024年6月1日\n参观工厂。请明天确认。")[-1] == "2024-05-16"


def test_the_command_reads_the_date_in_a_files_name(run, tmp_path):
    (path := tmp_path / "周报_2021-03-05.txt").write_text("昨天完成了联调。\n", encoding="utf-8")
    (span,) = json.loads(run("tag", path, "--format", "jsonl").stdout)["spans"]
    assert (span["value"], span["anchor"], span["anchor_value"]) == ("2021-03-04", "document", "2021-03-05")


@pytest.mark.parametrize("text", [NOTICE, LOG, "发布时间：2019-06-12\n" + "一切照旧。\n" * 60_000 + "昨天通车。"])
@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_gives_what_the_library_gives(run, tmp_path, text, jobs):
    (path := tmp_path / "text.txt").write_text(text, encoding="utf-8")
    lines = run("tag", path, "--format", "jsonl", "--jobs", jobs).stdout.splitlines()
    assert [span["value"] for line in lines for span in json.loads(line)["spans"]] == values(text, None)


@pytest.mark.parametrize(
    ("text", "ref", "expected"),
    [
        (STORY, LATER, "1956-03 PRESENT_REF 1956-07 1956-11-20 1956-11-21 1956-12-08"),
        ("客流比去年同期增长一成，春节期间还会更高。", "2025-01-20", "2024 2025-01-29"),
        ("3月5日股价较前一日涨，成交较前一日放大，换手较前一日高。", "2024-03-06", "2024-03-05" + " 2024-03-04" * 3),
        ("下周三出发周六返程", WEDNESDAY, "2024-05-22 2024-05-25"),
        ("2026年9月较上月增长一成", LATER, "2026-09 2026-08"),
        ("1954年发了大水。这一年他十岁。", LATER, "1954 1954"),
        ("1811年(嘉庆十六年)11月26日，他生于湖南。", LATER, "1811 1811 1811-11-26"),
        ("崇祯十一年十一月二十九日，巡抚到任。十二月初八，开仓放粮。", LATER, "1639-01-02 1639-01-11"),
        ("11月29日(周日) 下午13:00开始", None, "XXXX-11-29 XXXX-11-29 XXXX-11-29T13:00"),
        ("11月29日(周日)开始", "2021-04-20", "2020-11-29 2020-11-29"),
        ("我上周六去了杭州，周日才回来", WEDNESDAY, "2024-05-11 2024-05-12"),
        ("培训改到下周二，周一下班前交回执", WEDNESDAY, "2024-05-21 2024-05-20"),
        ("早上的会推迟到下午两点", WEDNESDAY, "2024-05-15TMO 2024-05-15T14:00"),
        ("前天晚上下大雨，早上发现车被淹了", WEDNESDAY, "2024-05-13TNI 2024-05-14TMO"),
        ("1号到15号的考勤", "2024-05-17", "2024-05-01 2024-05-15"),
        ("上周五出发，周一才到", WEDNESDAY, "2024-05-10 2024-05-13"),
        ("大年三十回家，初七回来", "2024-01-10", "2024-02-09 2024-02-16"),
        ("2021年3月5日入院。3天前出现胸痛。入院当天行造影。", None, "2021-03-05 2021-03-02 2021-03-05"),
        ("10月份消费回升。从投资看，1—10月份增长3%。", "2024-11-15", "2024-10 2024-01 2024-10"),
        ("周五到今天一共卖了十台", WEDNESDAY, "2024-05-10 2024-05-15"),
    ],
)
def test_the_narratives_time(text, ref, expected):
    assert values(text, ref) == expected.split()


@pytest.mark.parametrize("width", range(14, 41))
def test_a_hard_wrapped_document_gives_the_same_values(width):
    assert values("\n".join(textwrap.wrap(STORY, width)), LATER) == values(STORY, LATER)


@pytest.mark.parametrize(
    "text",
    [
        "营业时间：周一至周日 11:00-02:00",
        "孩子白天还好，一到晚上就咳得厉害，吃药也不见效。",
        "有时星期六要加班",
        "这家店早上七点开门，晚上十点关门",
        "新会员30天后才能退卡",
    ],
)
def test_a_generic_time_has_no_date(text):
    found = timex.tag(text, WEDNESDAY)
    assert found
    assert all(each.value.startswith("XXXX") and each.interval is None for each in found)


@pytest.mark.parametrize(
    ("text", "last", "is_guessed"),
    [
        ("会议于2024年6月14日14:30召开，网络投票在9:15至15:00进行。", "2024-06-14T15:00", False),
        ("6月8号两点开会", "2024-06-08T14:00", True),
        ("7点叫我起床", "2024-05-16T07:00", True),
        ("明天七点吃晚饭", "2024-05-16T19:00", True),
        ("每天七点吃晚饭", "XXXX-XX-XXT19:00", True),
    ],
)
def test_the_half_of_the_day(text, last, is_guessed):
    found = timex.tag(text, WEDNESDAY)[-1]
    assert (found.value, "am/pm" in found.assumed) == (last, is_guessed)


@pytest.mark.parametrize(
    ("text", "prefer", "value"),
    [
        ("我想周六入住", "future", "2024-05-18"),
        ("周一约了朋友", "future", "2024-05-20"),
        ("周五要的报表", "past", "2024-05-10"),
        ("我想周六入住", "nearest", "2024-05-18"),
        ("帮我订周一的票", "nearest", "2024-05-20"),
        ("该公司周五发布了财报，营收高于预期。", "nearest", "2024-05-10"),
    ],
)
def test_only_words_that_leave_no_doubt_overrule_prefer(text, prefer, value):
    assert values(text, prefer=prefer) == [value]


@pytest.mark.parametrize(("prefer", "direction"), [("past", "ENDING"), ("future", "STARTING")])
def test_prefer_says_which_way_within_looks(prefer, direction):
    assert timex.tag("30天内的订单", WEDNESDAY, prefer=prefer)[0].anchor_direction == direction


def test_explain_names_the_rule_and_the_weights_that_decided(run):
    output = run("explain", "周五发布了财报", "--ref", WEDNESDAY).stdout
    assert "likelier_tense: " in output
    assert "it is still to come: no" in output


def test_use_is_learned_from_a_corpus_with_values(tmp_path):
    """In this shop, 盘点 is always still to come, and 盘库 has always been done."""
    days = {"周一": (13, 20), "周二": (14, 21), "周四": (9, 16), "周五": (10, 17), "周六": (11, 18)}
    records = [
        {"text": f"{day}{word}", "ref": WEDNESDAY, "spans": [{"start": 0, "end": 2, "value": f"2024-05-{date:02}"}]}
        for day, dates in days.items()
        for word, date in zip(("盘库", "盘点"), dates, strict=True)
    ]
    (path := tmp_path / "shop.jsonl").write_text("\n".join(map(json.dumps, records * 3)), encoding="utf-8")
    timex.learn(path).save(tmp_path / "shop.rules")
    tagger = timex.Tagger(tmp_path / "shop.rules")
    assert [tagger.tag(text, WEDNESDAY)[0].value for text in ("周日盘库", "周日盘点")] == ["2024-05-12", "2024-05-19"]


def test_a_corpus_without_values_leaves_use_as_it_was(tmp_path):
    learned = timex.learn(write_corpus(tmp_path / "plain.jsonl", ["[周五]盘点", "目前正常"]))
    assert learned.use == timex.Tagger().rules.use
