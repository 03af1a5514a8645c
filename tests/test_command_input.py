"""What `timex tag` reads: text, JSON Lines and tables, in files, folders and standard input."""

import json

import pytest

REF = "--ref", "2024-05-15"
SIMPLIFIED = "明天下午三点开会，请大家准时到。\n"
TRADITIONAL = "明天下午三點開會，請大家準時到。\n"
CANTONESE = "明天嘅會議改咗時間，請大家準時到。\n"


@pytest.fixture
def tag(run, tmp_path):
    """Saves a file and tags it as JSON Lines."""

    def call(name, content, *options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run("tag", tmp_path / name, "--format", "jsonl", *REF, *options)

    return call


def records(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def values(result):
    return [[span["value"] for span in record["spans"]] for record in records(result)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((SIMPLIFIED, name) for name in ("utf-8", "utf-8-sig", "utf-16", "gb18030")),
        *(("明天\n", name) for name in ("utf-8", "utf-16", "gb18030", "big5")),
        (TRADITIONAL, "big5"),
        (TRADITIONAL, "gb18030"),
        (CANTONESE, "big5hkscs"),
    ],
)
def test_encodings_need_no_flag(tag, text, encoding):
    assert [record["text"] for record in records(tag("a.txt", text.encode(encoding)))] == [text.strip()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030", "big5"])
def test_a_character_or_line_end_cut_by_a_read_stays_whole(tag, encoding):
    line = "請大家準時到，不要忘記帶資料。" * 40 + "a"
    found = records(tag("a.txt", (f"{line}\r\n" * 500).encode(encoding)))
    assert [(record["line"], record["text"]) for record in found] == [(n, line) for n in range(1, 501)]


def test_the_encoding_can_be_named(tag):
    assert values(tag("a.txt", "明天".encode("utf-16-le"), "--encoding", "utf-16-le")) == [["2024-05-16"]]


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_an_unknown_encoding_is_refused(tag, name):
    assert f"no text encoding called {name}" in tag("a.txt", "明天", "--encoding", name).stderr


@pytest.mark.parametrize("good_lines", [2, 3000])
def test_bad_bytes_are_an_error_with_their_line(tag, good_lines):
    result = tag("a.txt", ("请大家准时到。" * 10 + "\n").encode() * good_lines + b"\xff\n")
    assert result.exit_code == 1
    assert f"a.txt, line {good_lines + 1}: the bytes ff are not utf-8" in result.stderr


def test_a_file_cut_inside_a_character_is_an_error(tag):
    assert "line 2: the bytes" in tag("a.txt", (SIMPLIFIED + "明天").encode()[:-1]).stderr


def test_a_spreadsheet_is_refused_with_advice(tag):
    assert "save it as text or CSV" in tag("a.xlsx", b"PK\x03\x04\x14\x00").stderr


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl", "a.csv"])
@pytest.mark.parametrize("content", ["", "\n\n", "\ufeff"])
def test_an_empty_file_gives_no_records(tag, name, content):
    assert records(tag(name, content)) == []


@pytest.mark.parametrize(
    ("kind", "content"), [("text", "明天"), ("jsonl", '{"text": "明天"}'), ("csv", "id\ttext\n1\t明天")]
)
def test_standard_input(run, kind, content):
    assert values(run("tag", "--input-format", kind, "--format", "jsonl", *REF, stdin=content)) == [["2024-05-16"]]


def test_a_folder_is_read_in_order_and_says_what_it_skips(run, tmp_path):
    (tmp_path / "sub").mkdir()
    files = {"sub/c.csv": "text\n后天", "b.txt": "明天", "a.txt": "今天", ".hidden.txt": "昨天", "photo.png": "昨天"}
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    result = run("tag", tmp_path, "--format", "jsonl", *REF)
    assert values(result) == [["2024-05-15"], ["2024-05-16"], ["2024-05-17"]]
    assert "skipped 1 of 4 files" in result.stderr


def test_a_folder_with_nothing_to_read_is_an_error(run, tmp_path):
    assert "the folder holds no" in run("tag", tmp_path).stderr


def test_back_references_carry_between_lines_but_not_between_files(run, tmp_path):
    (tmp_path / "a.txt").write_text("2008年5月12日发生地震。\n\n次日救援队赶到。\n", encoding="utf-8")
    (tmp_path / "b.txt").write_text("次日救援队赶到。\n", encoding="utf-8")
    _, same_file, next_file = values(run("tag", tmp_path, "--format", "jsonl", *REF))
    assert same_file == ["2008-05-13"]
    assert next_file != ["2008-05-13"] and next_file != ["2008-05-14"]


def test_a_record_has_its_own_date_or_none_or_the_option(tag):
    lines = '{"text": "明天", "ref": "2020-02-28"}\n{"text": "明天", "ref": null}\n{"text": "明天"}\n{"text": null}'
    assert values(tag("a.jsonl", lines)) == [["2020-02-29"], ["XXXX-XX-XX"], ["2024-05-16"], []]


def test_a_record_keeps_its_other_keys(tag):
    [record] = records(tag("a.jsonl", '{"id": 7, "text": "好", "tags": ["甲", {"b": null}]}'))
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
def test_tables_as_people_save_them(tag, table):
    assert values(tag("a.csv", table)) == [["2020-02-29"]]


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
        ("", None),
    ],
)
def test_dates_as_spreadsheets_write_them(tag, cell, ref):
    assert records(tag("a.csv", f"date,text\n{cell},明天"))[0]["ref"] == ref


@pytest.mark.parametrize("cell", ["2020-02", "2020", "200228", "2020-02-30", "soon", "0001-01-01"])
def test_a_date_is_never_guessed(tag, cell):
    result = tag("a.csv", f"date,text\n{cell},明天")
    assert (result.exit_code, "a.csv, line 2:" in result.stderr) == (1, True)


def test_the_order_of_day_and_month_must_be_given_when_it_matters(tag):
    table = "date,text\n01/02/2024,今天\n2024/3/4,今天"
    assert "--date-order" in tag("a.csv", table).stderr
    assert values(tag("a.csv", table, "--date-order", "day-first")) == [["2024-02-01"], ["2024-03-04"]]
    assert values(tag("a.csv", table, "--date-order", "month-first")) == [["2024-01-02"], ["2024-03-04"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "发布,评论\n2020-02-28,明天"), ("a.jsonl", '{"发布": "2020-02-28", "评论": "明天"}')],
)
def test_columns_can_be_named(tag, name, content):
    assert values(tag(name, content, "--text-column", "评论", "--date-column", "发布")) == [["2020-02-29"]]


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
def test_a_bad_record_is_named_after_the_good_ones_come_out(tag, name, content, message, jobs):
    result = tag(name, content, "--jobs", jobs)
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
def test_a_bad_header_says_what_to_do(tag, table, options, message):
    assert message in tag("a.csv", table, *options).stderr


def test_a_missing_date_is_said_once_and_only_when_it_matters(run, tmp_path):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text("明天\n后天\n", encoding="utf-8")
    assert run("tag", tmp_path).stderr.count("give one with --ref") == 1
    assert run("tag", tmp_path, *REF).stderr == ""
    assert run("tag", "--input-format", "jsonl", stdin='{"text": "明天", "ref": "2024-05-15"}').stderr == ""
