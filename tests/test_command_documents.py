"""How `timex tag` treats whole documents and folders."""

import os
from datetime import date

import pytest
from saved_files import SCAN, pdf, word
from tagging_files import REF, records, texts, values

import timex

JSONL = "--format", "jsonl"
FILLER = "队伍继续向山里走" * 12 + "。\n"


@pytest.fixture
def save(tmp_path):
    def call(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)

    return call


def test_stored_text_is_not_taken_to_be_written_today(run):
    assert values(run("tag", *JSONL, stdin="明天开会")) == [["XXXX-XX-XX"]]


def test_today_can_be_asked_for(run):
    before = date.today().isoformat()
    [[value]] = values(run("tag", *JSONL, "--ref", "now", stdin="今天很热"))
    assert before <= value <= date.today().isoformat()


def test_a_missing_date_is_said_once(run, tmp_path, save):
    save({"a.txt": "会期三天", "b.txt": "明天\n后天", "c.txt": "明天"})
    [notice] = run("tag", tmp_path).stderr.splitlines()
    assert "b.txt: " in notice and "--ref now" in notice


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("明天", REF),
        ("明天", ("--ref", "none")),
        ("2008年5月12日发生地震，停课三天。", ()),
        ('{"text": "明天", "ref": "2024-05-15"}\n{"text": "明天", "ref": null}', ("--input-format", "jsonl")),
    ],
)
def test_nothing_is_said_where_a_ref_would_change_nothing(run, content, options):
    assert run("tag", *options, stdin=content).stderr == ""


def test_the_lines_that_an_expression_crosses_are_one_record(tag_file):
    wrapped = "公司董事会经过认真研究，决定于2024年\n6月1日在上海总部召开全体股东大会。"
    _, joined, last = records(tag_file("a.txt", f"通知\n{wrapped}\n会期三天\n"))
    [span] = joined["spans"]
    assert (joined["line"], joined["text"], span["value"]) == (2, wrapped, "2024-06-01")
    assert wrapped[span["start"] : span["end"]] == "2024年\n6月1日"
    assert (last["line"], last["spans"][0]["start"]) == (4, 2)


def test_a_document_gets_what_the_library_gives_it(tag_file):
    text = "明天出发。\n" + FILLER * 1000 + "3月5日返回。\n\n市教育局\n2019年3月1日\n"
    found = [value for line in values(tag_file("a.txt", text)) for value in line]
    assert found == [result.value for result in timex.tag(text, "2024-05-15")]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_long_document_is_never_cut_inside_a_wrapped_sentence(tag_file, jobs):
    sentence = "公司董事会经过认真研究，决定于2024年\n6月1日在上海总部召开全体股东大会。\n"
    found = records(tag_file("a.txt", sentence * 10_000, "--jobs", jobs))
    assert [record["line"] for record in found] == list(range(1, 20_000, 2))
    assert {tuple(span["value"] for span in record["spans"]) for record in found} == {("2024-06-01",)}


def test_jobs_agree_on_a_folder_of_long_and_short_dated_files(run, tmp_path, save):
    long = "发布时间：2019-03-01 10:00\n" + (FILLER * 50 + "昨天下雨。\n") * 80
    save({"a.txt": "昨天", "b.txt": long, "c.csv": "text\n昨天", "d.txt": long.replace("2019", "2011"), "e.txt": ""})
    alone, together = (run("tag", tmp_path, "--jobs", jobs).stdout for jobs in (1, 2))
    assert alone.splitlines() == together.splitlines()
    assert alone.count("<DOC>") == 5


def test_a_folder_is_read_in_order_and_names_what_it_skips(run, tmp_path, save):
    save({"sub/c.csv": "text\n后天", "b.docx": word("明天"), "a.txt": "今天", ".hidden.txt": "昨天", "~$b.docx": "?"})
    save({"photo.png": "昨天", "settings.json": '{"port": 80}'})
    result = run("tag", tmp_path, *JSONL, *REF)
    assert values(result) == [["2024-05-15"], ["2024-05-16"], ["2024-05-17"]]
    assert "skipped 1 of 5 files: photo.png" in result.stderr
    assert "settings.json: no record has the key" in result.stderr


def test_many_skipped_files_are_counted_by_kind(run, tmp_path, save):
    save({"a.txt": "好"} | {f"{number:02}.png": "" for number in range(25)})
    assert "19.png, 5 more .png" in run("tag", tmp_path).stderr


def test_a_folder_with_nothing_to_read_is_an_error(run, tmp_path):
    assert "the folder holds no" in run("tag", tmp_path).stderr


def test_an_unreadable_file_in_a_folder_fails_the_run_but_spares_the_rest(run, tmp_path, save):
    save({"in/a.pdf": pdf(SCAN), "in/b.txt": "明天"})
    (tmp_path / "in/c.txt").symlink_to("gone.txt")
    result = run("tag", tmp_path / "in", *REF, "-o", tmp_path / "out.xml")
    assert result.exit_code == 1
    assert "a.pdf: it has no readable text" in result.stderr and "c.txt: No such file" in result.stderr
    assert "2024-05-16" in (tmp_path / "out.xml").read_text(encoding="utf-8")


def test_a_barred_subfolder_is_named(run, tmp_path, save, monkeypatch):
    save({"a.txt": "明天", "private/b.txt": "后天"})
    scandir = os.scandir

    def barring(folder):  # permissions would not stop root
        if folder == tmp_path / "private":
            raise PermissionError(13, "Permission denied")
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", barring)
    result = run("tag", tmp_path, *REF)
    assert (result.exit_code, "private: Permission denied" in result.stderr) == (1, True)
    assert "2024-05-16" in result.stdout


def test_a_linked_folder_is_read_once_and_a_link_back_up_is_not_followed(run, tmp_path, save):
    save({"in/a.txt": "甲", "elsewhere/b.txt": "乙", "outside.txt": "丙"})
    for name, target in {"link": "../elsewhere", "link again": "../elsewhere", "self": ".", "up": ".."}.items():
        (tmp_path / "in" / name).symlink_to(target, target_is_directory=True)
    assert texts(run("tag", tmp_path / "in", *JSONL)) == ["甲", "乙"]


def test_back_references_carry_between_lines_but_not_between_files(run, tmp_path, save):
    save({"a.txt": "2008年5月12日发生地震。\n\n次日救援队赶到。\n", "b.txt": "次日救援队赶到。\n"})
    _, same_file, next_file = values(run("tag", tmp_path, *JSONL, *REF))
    assert same_file == ["2008-05-13"]
    assert next_file != ["2008-05-13"] and next_file != ["2008-05-14"]


def test_a_document_is_dated_by_its_name_or_its_text(run, tmp_path, save):
    save({"2020-02-28 纪要.docx": word("明天开会"), "b.txt": "发布时间：2021-02-28\n明天开会"})
    result = run("tag", tmp_path, *JSONL)
    assert (values(result), result.stderr) == ([["2020-02-29"], ["2021-02-28"], ["2021-03-01"]], "")


def test_the_region_and_fiscal_year_can_be_given(run, tag_file):
    [record] = records(tag_file("a.txt", "2024年教师节放假，2024财年盈利", "--region", "tw", "--fiscal-start", 4))
    teachers_day, fiscal_year = record["spans"]
    assert (teachers_day["value"], fiscal_year["interval"][0][:10]) == ("2024-09-28", "2023-04-01")
    assert "2024-09-28" in run("explain", "2024年教师节放假", "--region", "TW").stdout
