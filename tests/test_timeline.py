"""`timex timeline`: its rows, their order, and its formats."""

import csv
import io
import json
import textwrap
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

REF = "--ref", "2024-05-15"
PIECES = ["民国三年", "1914年", "3月5日", "周一", "公元前221年", "下午3点", "至今", "三天", "次年", "每周一", "<b>"]
PIECES += ["（", "）", "至", "起", "以前", "截至", "内", "即", "，", "。", "”", "\n", " ", "建成"]


@pytest.fixture(scope="module")
def rows(run):
    def of(text, *options):
        result = run("timeline", "--format", "jsonl", *(options or REF), stdin=text)
        assert result.exit_code == 0, result.stderr
        return [json.loads(line) for line in result.stdout.split("\n")[:-1]]

    return of


def test_a_row_has_its_time_its_sentence_and_its_source(run, tmp_path):
    path = tmp_path / "report.txt"
    path.write_text("简报\n2008年5月12日发生地震。次日，救援队抵达。\n", encoding="utf-8")
    run("timeline", path, "-o", tmp_path / "out.jsonl")
    first, second = map(json.loads, (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines())
    assert (first["sentence"], first["inferred"], first["anchor"]) == ("2008年5月12日发生地震。", False, None)
    assert second == {
        "when": "2008-05-13",
        "start": "2008-05-13T00:00:00",
        "end": "2008-05-14T00:00:00",
        "inferred": True,
        "text": "次日",
        "sentence": "次日，救援队抵达。",
        "source": str(path),
        "line": 2,
        "id": None,
        "value": "2008-05-13",
        "anchor": "mention",
        "anchor_value": "2008-05-12",
        "assumed": [],
    }


@pytest.mark.parametrize(
    ("words", "when", "inferred"),
    [
        ("民国三年（1914年）", "1914", False),
        ("1914年(民国三年)", "1914", False),
        ("民国三年（即1914年）", "1914", False),
        ("民国三年，即1914年", "1914", False),
        ("民国三年（1914年）3月5日", "1914-03-05", False),
        ("民国三年（1914年）至民国五年（1916年）", "1914 – 1916", False),
        ("光绪三年（1878年）", "1878", False),
        ("今年（2024年）", "2024", False),
        ("昨天（5月14日）", "2024-05-14", True),
        ("2024年5月20日（周一）上午9点", "2024-05-20 09:00", False),
        ("5月20日（周一）至5月24日（周五）", "2024-05-20 – 2024-05-24", True),
        ("2024年5月20日至6月10日", "2024-05-20 – 2024-06-10", False),
        ("2020年至今", "2020-01-01 – 2024-05-15", True),
        ("明天下午3点到5点", "2024-05-16 15:00 – 17:00", True),
        ("明天晚上", "2024-05-16 18:00 – 24:00", True),
        ("2024年7月1日起", "from 2024-07-01", False),
        ("2020年以前", "before 2020", False),
        ("20世纪80年代", "1980 – 1989", False),
        ("2024年第三季度", "2024-07 – 2024-09", False),
        ("公元220年", "AD 220", False),
        ("公元前221年", "221 BC", False),
        ("公元前221年2月", "221-02 BC", False),
        ("约公元前2070年", "about 2070 BC", False),
        ("公元前3世纪", "300 BC – 201 BC", False),
        ("公元前202年至公元220年", "202 BC – AD 220", False),
    ],
)
def test_a_date_or_range_is_one_row(rows, words, when, inferred):
    found = rows(f"{words}，双方在此会谈。")
    assert [(row["text"], row["when"], row["inferred"]) for row in found] == [(words, when, inferred)]


@pytest.mark.parametrize(
    "text",
    ["1914年和1916年两次扩建。", "1914年（1916年重修）建成。", "1914年（1916年）建成。", "1916年的产量高于1914年。"],
)
def test_different_dates_stay_apart(rows, text):
    assert [row["when"] for row in rows(text)] == ["1914", "1916"]


def test_bc_years_come_first_and_are_numbered_as_in_iso_8601(rows):
    found = rows("公元220年，东汉灭亡。公元前202年，西汉建立。公元前221年，秦统一六国。")
    assert [(row["start"], row["end"]) for row in found] == [
        ("-0220-01-01T00:00:00", "-0219-01-01T00:00:00"),
        ("-0201-01-01T00:00:00", "-0200-01-01T00:00:00"),
        ("0220-01-01T00:00:00", "0221-01-01T00:00:00"),
    ]


def test_an_open_side_is_null(rows):
    before, since = rows("自2024年7月1日起收费。2020年以前没有这座桥。")
    assert (before["start"], before["end"]) == (None, "2020-01-01T00:00:00")
    assert (since["start"], since["end"]) == ("2024-07-01T00:00:00", None)


def test_what_has_no_place_in_time_has_no_row(run):
    result = run("timeline", *REF, stdin="目前每周一开会，会期三天。")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "No date was found" in result.stderr


def test_an_undated_text_is_not_counted_from_today(run):
    result = run("timeline", stdin="昨天下了雨。这座桥建于1937年。")
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["when", "1937"]
    assert "--ref" in result.stderr


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("他问：“哪年建的？”答案是1937年！真早。", "答案是1937年！"),
        ("他说：“桥建于1937年。”大家都信了。", "他说：“桥建于1937年。”"),
        ("电影《你好！李先生》于1937年上映。", "电影《你好！李先生》于1937年上映。"),
        ("1937年增长3.5%；此后持平。", "1937年增长3.5%；此后持平。"),
        ("大桥的历史\n它建于1937年。", "它建于1937年。"),
        ("大桥建于1937年，\n是全省的第一座。", "大桥建于1937年，是全省的第一座。"),
        ("1937年 出任大桥工程处总工程师\n1949年 调任铁道研究所担任所长。", "1937年 出任大桥工程处总工程师"),
        ("一、大桥于1937年建成并且正式通车\n二、引桥的加固工程也已经完成。", "一、大桥于1937年建成并且正式通车"),
    ],
)
def test_a_row_has_its_whole_sentence_and_no_more(rows, text, sentence):
    assert rows(text)[0]["sentence"] == sentence


@pytest.mark.parametrize("width", range(18, 30))
def test_a_sentence_runs_across_wrapped_lines(rows, width):
    sentence = "1937年，工程人员克服了水深流急和江底流沙等重重困难，终于建成这座铁路公路两用的双层大桥。"
    wrapped = "\n".join(textwrap.wrap(f"{sentence}两岸的居民从此不必再等渡船了。", width))
    assert [row["sentence"] for row in rows(f"大桥简史\n{wrapped}\n")] == [sentence]


def test_text_with_no_full_stop_is_cut(rows):
    found = rows("1937年建成，" * 1000)
    assert len(found) == 1000
    assert max(len(row["sentence"]) for row in found) <= 1000


def test_lines_are_counted_through_a_file_of_many_blocks(rows):
    [row] = rows("这一行里没有任何日期。\n" * 20_000 + "大桥建于1937年。\n")
    assert (row["line"], row["sentence"]) == (20_001, "大桥建于1937年。")


def test_each_record_counts_from_its_own_date(rows):
    table = "id,date,text\na,2021-03-01,昨天到货。\nb,2020-03-01,昨天发货。\n"
    found = rows(table, "--input-format", "csv")
    assert [(row["when"], row["id"], row["line"]) for row in found] == [("2020-02-29", "b", 3), ("2021-02-28", "a", 2)]


@settings(max_examples=25)
@given(days=st.lists(st.dates(date(1100, 1, 1), date(2099, 12, 31)), max_size=8))
def test_rows_are_in_the_order_of_time(rows, days):
    found = rows("".join(f"会议于{day.year}年{day.month}月{day.day}日举行。" for day in days))
    expected = [(f"{day}T00:00:00", f"{day + timedelta(1)}T00:00:00") for day in sorted(days)]
    assert [(row["start"], row["end"]) for row in found] == expected


@settings(max_examples=150)
@given(text=st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join))
def test_any_text_is_whole_in_the_page_and_any_row_is_sound(run, rows, text):
    page = html.fromstring(run("timeline", *REF, "--format", "html", stdin=text).stdout)
    assert page.find(".//article/p").text_content() == text
    found = rows(text)
    assert sorted(page.xpath("//main//@data-when")) == sorted(row["when"] for row in found)
    assert all(row["text"] in row["sentence"] and (row["start"] or row["end"]) for row in found)


def test_the_table_has_a_line_for_each_row(run):
    assert run("timeline", stdin="1937年建成，次年被毁。").stdout.splitlines() == [
        "when  date is   sentence (source)",
        "1937  written   1937年建成，次年被毁。 (<stdin>:1)",
        "1938  inferred  1937年建成，次年被毁。 (<stdin>:1)",
    ]


@pytest.mark.parametrize(("name", "delimiter"), [("out.csv", ","), ("out.tsv", "\t")])
def test_a_spreadsheet_gets_no_formula(run, tmp_path, name, delimiter):
    run("timeline", "-o", tmp_path / name, stdin="=1+1，公元前221年统一。")
    text = (tmp_path / name).read_text(encoding="utf-8")
    assert text.startswith("\ufeffwhen")
    [row] = csv.DictReader(io.StringIO(text), delimiter=delimiter)
    assert (row["start"], row["inferred"]) == ("'-0220-01-01 00:00:00", "false")
    assert row["sentence"] == "'=1+1，公元前221年统一。"


@pytest.mark.parametrize(("text", "count"), [("", 0), ("1937年建成。" * 1001, 1001)], ids=["empty", "long"])
def test_json_is_one_list(run, text, count):
    assert len(json.loads(run("timeline", "--format", "json", stdin=text).stdout)) == count


@pytest.mark.parametrize("name", ["out.xlsx", "out.xml", "out.tml", "out"])
def test_a_name_that_is_no_format_of_a_timeline_is_refused(run, tmp_path, name):
    result = run("timeline", "-o", tmp_path / name, stdin="1937年建成。")
    assert (result.exit_code, ".csv" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_an_input_is_never_overwritten(run, tmp_path):
    path = tmp_path / "posts.csv"
    path.write_text("text\n1937年建成。", encoding="utf-8")
    assert run("timeline", path, "-o", path).exit_code == 1
    assert path.read_text(encoding="utf-8") == "text\n1937年建成。"
