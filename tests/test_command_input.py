"""What `timex tag` reads from JSON Lines and delimited tables."""

import json

import pytest
from tagging_files import REF, records, texts, values


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl", "a.csv"])
@pytest.mark.parametrize("content", ["", "\n\n", "\ufeff"])
def test_an_empty_file_gives_no_records(tag_file, name, content):
    assert records(tag_file(name, content)) == []


@pytest.mark.parametrize(
    ("kind", "content"), [("text", "明天"), ("jsonl", '{"text": "明天"}'), ("csv", "id\ttext\n1\t明天")]
)
def test_standard_input(run, kind, content):
    assert values(run("tag", "--input-format", kind, "--format", "jsonl", *REF, stdin=content)) == [["2024-05-16"]]


def test_a_record_has_its_own_date_or_none_or_the_option(tag_file):
    lines = '{"text": "明天", "ref": "2020-02-28"}\n{"text": "明天", "ref": null}\n{"text": "明天"}\n{"text": null}'
    assert values(tag_file("a.jsonl", lines)) == [["2020-02-29"], ["XXXX-XX-XX"], ["2024-05-16"], []]


def test_a_record_keeps_its_other_keys(tag_file):
    [record] = records(tag_file("a.jsonl", '{"id": 7, "text": "好", "tags": ["甲", {"b": null}]}'))
    assert record == {"id": 7, "text": "好", "tags": ["甲", {"b": None}], "spans": []}


@pytest.mark.parametrize(
    "table",
    [
        "date,text\n2020-02-28,明天\n",
        "\ufeffdate,text\r\n\r\n2020-02-28,明天\r\n,\r\n",
        "date,text\r2020-02-28,明天\r",
        "Date;Text\n2020-02-28;明天",
        "date\ttext\n2020-02-28\t明天",
        "date|text\n2020-02-28|明天",
        'date, text\n2020-02-28, "明天, 好"',
        'sep=,\n导出报表\n\n日期,正文,\n2020-02-28,"明天\n好",',
    ],
)
def test_tables_as_people_save_them(tag_file, table):
    assert values(tag_file("a.csv", table)) == [["2020-02-29"]]


@pytest.mark.parametrize(
    ("cell", "ref"),
    [
        *((cell, "2020-02-28") for cell in ("2020/2/28", "2020.2.28", "20200228", "2/28/2020", "28/02/2020")),
        *((cell, "2020-02-28") for cell in ("28-Feb-20", "43889", "2020年2月28日 星期五", "２０２０／２／２８")),
        ("43889.75", "2020-02-28T18:00:00"),
        ("2020/2/28 下午3:05", "2020-02-28T15:05:00"),
        ("2020年2月28日10时", "2020-02-28T10:00:00"),
        ("2020-02-28 10:00 GMT+8", "2020-02-28T10:00:00+08:00"),
        ("2020-02-28 10:00 UTC", "2020-02-28T10:00:00+00:00"),
        ("2020-02-28 10:00 CST", "2020-02-28T10:00:00"),
        *((cell, "2020-02-28") for cell in ("109/02/28", "109.2.28", "1090228", "民國109年2月28日")),
        ("民國99年2月28日", "2010-02-28"),
        *((cell, None) for cell in ("", "NULL", "N/A", "\\N", "NaT", "-", "0000-00-00 00:00:00")),
    ],
)
def test_dates_as_spreadsheets_write_them(tag_file, cell, ref):
    assert records(tag_file("a.csv", f"date,text\n{cell},明天"))[0]["ref"] == ref


@pytest.mark.parametrize("cell", ["2020-02", "2020", "200228", "2020-02-30", "soon", "0001-01-01"])
def test_a_date_is_never_guessed(tag_file, cell):
    result = tag_file("a.csv", f"date,text\n{cell},明天")
    assert (result.exit_code, "a.csv, line 2:" in result.stderr) == (1, True)


def test_the_order_of_day_and_month_must_be_given_when_it_matters(tag_file):
    table = "date,text\n01/02/2024,今天\n2024/3/4,今天"
    assert "--date-order" in tag_file("a.csv", table).stderr
    assert values(tag_file("a.csv", table, "--date-order", "day-first")) == [["2024-02-01"], ["2024-03-04"]]
    assert values(tag_file("a.csv", table, "--date-order", "month-first")) == [["2024-01-02"], ["2024-03-04"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "发布,评论\n2020-02-28,明天"), ("a.jsonl", '{"发布": "2020-02-28", "评论": "明天"}')],
)
def test_columns_can_be_named(tag_file, name, content):
    assert values(tag_file(name, content, "--text-column", "评论", "--date-column", "发布")) == [["2020-02-29"]]


def test_naming_a_column_of_plain_text_is_refused(run):
    assert "--input-format" in run("tag", "--text-column", "评论", stdin="评论\n明天").stderr


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "明天"}\n\n{"text"', "line 3: not JSON"),
        ("a.jsonl", '{"text": "明天"}\n[1]', "line 2: expected an object"),
        ("a.jsonl", '{"text": "明天"}\n{"body": "好"}', 'line 2: "text" must be a string'),
        ("a.jsonl", '{"text": "明天"}\n{"text": "好", "ref": 5}', "line 2: the date must be a string"),
        ("a.csv", 'text\n"明天\n好"\n甲,乙', "line 4: 2 cells under 1 headings"),
        ("a.csv", 'text\n明天\n"好', "line 3: malformed row"),
    ],
)
def test_a_bad_record_is_named_after_the_good_ones_come_out(tag_file, name, content, message, jobs):
    result = tag_file(name, content, "--jobs", jobs)
    assert result.exit_code == 1
    assert f"{name}, {message}" in result.stderr
    assert json.loads(result.stdout)["spans"][0]["value"] == "2024-05-16"


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ("a,b\n1,2", (), "name one with --text-column"),
        ("text,b\n1,2", ("--date-column", "when"), "no column is headed when; there are text, b"),
        ("text,text\n1,2", (), "more than one column is headed text"),
    ],
)
def test_a_bad_header_says_what_to_do(tag_file, table, options, message):
    assert message in tag_file("a.csv", table, *options).stderr


@pytest.mark.parametrize("name", ["date", "DATE", "Time", "日期", "时间", "時間", "发布时间", "createdAt"])
def test_the_usual_names_for_a_date_hold_in_tables_and_records_alike(tag_file, name):
    assert values(tag_file("a.csv", f"{name},内容\n2020-02-28 10:00,明天")) == [["2020-02-29"]]
    assert values(tag_file("a.jsonl", json.dumps({name: "2020-02-28 10:00", "内容": "明天"}))) == [["2020-02-29"]]


@pytest.mark.parametrize("cell", ["10:30", "3小时", 45427, 0.5, None, {"took": 3}])
def test_a_time_column_that_holds_no_date_is_not_the_date(tag_file, cell):
    assert values(tag_file("a.jsonl", json.dumps({"time": cell, "text": "明天"}))) == [["2024-05-16"]]


def test_a_time_column_that_holds_a_bad_date_is_an_error(tag_file):
    assert "line 2: '2020-02-30'" in tag_file("a.csv", "time,text\n2020-02-30,明天").stderr


@pytest.mark.parametrize("number", [1582844400, 1582844400000, 1582844400.25, 20200228])
def test_a_date_may_be_a_number(tag_file, number):
    assert values(tag_file("a.jsonl", json.dumps({"time": number, "text": "明天"}))) == [["2020-02-29"]]


def test_a_date_column_can_be_turned_off(tag_file):
    table = "发布时间,text\n3小时前,明天"
    assert "--date-column none" in tag_file("a.csv", table).stderr
    assert values(tag_file("a.csv", table, "--date-column", "none")) == [["2024-05-16"]]


@pytest.mark.parametrize("title", ["内容", "内容,", "内容,客户反馈2024", "栏目,内容\n"])
def test_a_title_that_names_a_text_column_is_not_the_header(tag_file, title):
    assert values(tag_file("a.csv", f"{title}\n日期,正文\n2020-02-28,明天")) == [["2020-02-29"]]


def test_a_row_that_names_a_text_column_is_not_the_header(tag_file):
    assert texts(tag_file("a.csv", ",text\n0,明天\n1,内容\n2,后天")) == ["明天", "内容", "后天"]


@pytest.mark.parametrize(
    "cells", [['"十一"放假', "好"], ['"明天开会', "好"], ['"明天开会', "好", '他说完了"'], ["好", '"', '"甲"和"乙"']]
)
def test_a_tsv_cell_may_start_with_a_quotation_mark(tag_file, cells):
    table = "id\ttext\n" + "".join(f"{number}\t{cell}\n" for number, cell in enumerate(cells))
    assert texts(tag_file("a.tsv", table)) == cells


def test_a_tsv_cell_may_be_quoted_as_excel_quotes_it(tag_file):
    table = 'text\tid\n"明天\n""好"""\t1\n后天\t2\n'
    assert texts(tag_file("a.tsv", table)) == ['明天\n"好"', "后天"]
