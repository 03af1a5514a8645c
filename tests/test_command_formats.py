"""`timex tag` on Word, PDF, Excel, HTML, JSON and gzip files."""

import gzip
import json
import subprocess
import sys
from datetime import date, datetime
from xml.etree.ElementTree import fromstring

import docx
import pytest
from saved_files import PASSWORD, SAVE_AS, SCAN, page, pdf, repacked, saved, typeset, word, workbook
from tagging_files import REF, records, texts, values

REPORT = "2008年5月12日发生地震，A&B公司停工三天。\n次日救援队赶到。\n明天下午3点～5点开会。\n"
REPORT_VALUES = [["2008-05-12", "P3D"], ["2008-05-13"], ["2024-05-16T15:00", "2024-05-16T17:00"]]
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


@pytest.mark.parametrize("name", SAVE_AS)
def test_every_format_gives_the_same_text_and_values(tag_file, name):
    result = tag_file(name, SAVE_AS[name](REPORT))
    assert (texts(result), values(result)) == (REPORT.splitlines(), REPORT_VALUES)
    assert [record["line"] for record in records(result)] == [1, 2, 3]


@pytest.mark.parametrize("name", ["a.docx", "a.pdf", "a.xlsx", "a.txt.gz"])
def test_a_binary_format_is_known_by_its_content(run, tag_file, name):
    content = SAVE_AS[name](REPORT)
    assert values(run("tag", *REF, "--format", "jsonl", stdin=content)) == REPORT_VALUES
    assert values(tag_file("misnamed.doc", content)) == REPORT_VALUES


@pytest.mark.parametrize("name", ["a.docx", "a.pdf", "a.xlsx", "a.txt.gz"])
def test_a_file_that_is_cut_short_is_called_damaged(tag_file, name):
    content = SAVE_AS[name](REPORT)
    result = tag_file(name, content[: len(content) // 2])
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"{name}: the " in result.stderr and "is damaged" in result.stderr


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", pdf(SCAN, SCAN + " " + typeset("2")), "may be a scan"),
        ("a.pdf", pdf(typeset("\1\2\3\4\5\6"), characters="/Identity-H", ordering="Identity"), "no readable text"),
        ("a.pdf", pdf(typeset("明天"), trailer=PASSWORD), "it is encrypted"),
        ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "it is encrypted"),
        ("a.doc", OLD_OFFICE, "save it as .docx or .xlsx"),
        ("a.docx", "明天".encode(), "not really a .docx file"),
        ("a.pdf", b"", "it is empty"),
        ("a.zip", repacked(word(""), lambda members: members.clear() or members.update(a=b"")), "it is an archive"),
        ("a.docx", repacked(word(""), lambda members: members.update({"word/document.xml": b"<"})), "is damaged"),
        ("a.xlsx", repacked(workbook(a=[["好"]]), lambda m: m.update({"xl/worksheets/sheet1.xml": b"<"})), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(tag_file, name, content, cause):
    result = tag_file(name, content)
    assert result.exit_code == 1
    assert f"{name}: " in result.stderr and cause in result.stderr


def test_a_file_that_unpacks_beyond_the_limit_is_refused_before_any_output(tag_file):
    files = {
        "a.txt.gz": gzip.compress(b"\n" * 2**20) * 257,
        "a.docx": repacked(word("明天"), lambda members: members.update({"word/notes.xml": bytes(2**26)})),
        "a.xlsx": repacked(workbook(a=[["明天"]]), lambda members: members.update({"xl/a.bin": bytes(2**28)})),
    }
    for name, content in files.items():
        result = tag_file(name, content)
        assert (result.exit_code, result.stdout, "larger than the limit" in result.stderr) == (1, "", True)


def test_plain_text_loads_no_other_formats_library():
    code = "import sys; from timex.cli import main; main(['tag'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], input="明天".encode()).decode().split()
    assert not {"docx", "openpyxl", "pypdfium2", "chardet", "opencc"} & set(loaded)


def test_a_word_table_has_a_line_for_each_row_and_a_merged_cell_once(tag_file):
    document = docx.Document()
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "明天开会"
    table.cell(1, 0).text, table.cell(1, 1).text = "1", "2024年6月1日"
    result = tag_file("a.docx", saved(document))
    assert (texts(result), values(result)) == (["明天开会", "1\t2024年6月1日"], [["2024-05-16"], ["2024-06-01"]])


def test_word_is_read_with_its_changes_accepted_and_its_date_pickers_and_notes(tag_file):
    body = """<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:del><w:r><w:delText>昨天</w:delText></w:r></w:del>
        <w:ins><w:r><w:t>明天</w:t></w:r></w:ins><w:r><w:t>开会</w:t></w:r></w:p>
        <w:sdt><w:sdtContent><w:p><w:r><w:t>6月1日交货</w:t></w:r></w:p></w:sdtContent></w:sdt>"""
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/footnotes"
    link = f'<Relationship Id="n" Type="{kind}" Target="notes.xml"/></Relationships>'.encode()

    def change(members):
        members["word/document.xml"] = f"<w:document {W}><w:body>{body}</w:body></w:document>"
        members["word/notes.xml"] = f"<w:footnotes {W}><w:p><w:r><w:t>见1998年年报</w:t></w:r></w:p></w:footnotes>"
        links = "word/_rels/document.xml.rels"
        members[links] = members[links].replace(b"</Relationships>", link)

    assert texts(tag_file("a.docx", repacked(word(""), change))) == ["明天开会", "6月1日交货", "见1998年年报"]


def test_a_date_may_cross_a_line_or_a_page_of_a_pdf(tag_file):
    lines = "公司董事会经过认真研究，决定于2024年", "6月1日在上海总部召开股东大会，并于7月", "8日公布表决的结果。"
    result = tag_file("a.pdf", pdf(typeset("\n".join(lines[:2])), typeset(lines[2])))
    assert (texts(result), values(result)) == (["\n".join(lines)], [["2024-06-01", "2024-07-08"]])


def test_the_scanned_pages_of_a_pdf_are_named(tag_file):
    result = tag_file("a.pdf", pdf(typeset("明天开会"), SCAN, ""))
    assert values(result) == [["2024-05-16"]]
    assert "a.pdf: no readable text on page 2;" in result.stderr


def test_a_sheet_with_a_text_column_is_a_table(tag_file):
    rows = [["导出报表"], [], ["id", "发布时间", "正文"], [7, date(2020, 2, 28), "明天", "旁注"], [8, None, "明天"]]
    result = tag_file("a.xlsx", workbook(评论=[*rows, [9, datetime(2020, 2, 28, 10), "一小时后"]], 空白=[]))
    assert values(result) == [["2020-02-29"], ["XXXX-XX-XX"], ["2020-02-28T11:00"]]
    assert [record["id"] for record in records(result)] == ["7", "8", "9"]


def test_with_no_text_column_each_sheet_is_a_document_whose_lines_are_its_rows(tag_file):
    found = records(tag_file("a.xlsx", workbook(甲=[[], ["开工", date(2020, 2, 28)]], 乙=[["明天"]])))
    assert [(record["source"][-8:], record["line"], record["text"]) for record in found] == [
        ("a.xlsx#甲", 2, "开工\t2020-02-28"),
        ("a.xlsx#乙", 1, "明天"),
    ]


def test_a_sheet_of_notes_beside_a_table_is_named_and_skipped(tag_file):
    result = tag_file("a.xlsx", workbook(说明=[["导出于2020年"]], 数据=[["text"], ["明天"]]))
    assert (values(result), "a.xlsx#说明: no column" in result.stderr) == ([["2024-05-16"]], True)


def test_a_named_column_must_be_in_some_sheet(tag_file):
    book = workbook(甲=[["评论"], ["明天"]], 乙=[["说明"]])
    result = tag_file("a.xlsx", book, "--text-column", "评论")
    assert (values(result), "a.xlsx#乙: no column" in result.stderr) == ([["2024-05-16"]], True)
    assert tag_file("a.xlsx", book, "--text-column", "留言").exit_code == 1


@pytest.mark.parametrize("name", ["a.txt", "a.tsv", "a.csv"])
def test_excels_unicode_text_is_a_table(tag_file, name):
    table = '日期\t正文\r\n2020/2/28\t"明天\n好"\r\n'
    assert values(tag_file(name, table.encode("utf-16"))) == [["2020-02-29"]]


@pytest.mark.parametrize(
    "content", ["id\t正文\n1\t甲\n2\t乙".encode("utf-16"), workbook(a=[["甲"]], b=[["乙"]])], ids=["table", "sheets"]
)
def test_a_file_that_turns_out_to_hold_several_documents_gives_well_formed_xml(run, content):
    assert [text.text.strip() for text in fromstring(run("tag", stdin=content).stdout).iter("TEXT")] == ["甲", "乙"]


def test_unicode_text_can_still_be_read_as_a_document(tag_file):
    assert texts(tag_file("a.txt", "id\t正文".encode("utf-16"), "--input-format", "text")) == ["id\t正文"]
    assert texts(tag_file("a.txt", "正文\n明天".encode("utf-16"))) == ["正文", "明天"]


def test_a_page_gives_only_what_a_browser_shows(tag_file):
    markup = """<title>昨天</title><style>p {}</style><script>x = "<p>昨天"</script><!-- 昨天 -->
        <h1>通知</h1><div hidden><p>昨天</div><p style="display: none">昨天<p title="昨天"><b>6</b>月<i>1</i>日
        开会 &amp; 聚餐<br>三天<table><tr><td>1<td>2024/5/1</table><pre>甲\n 乙</pre>"""
    assert texts(tag_file("a.html", markup)) == ["通知", "6月1日开会 & 聚餐", "三天", "1\t2024/5/1", "甲", " 乙"]


@pytest.mark.parametrize("markup", ["<div>" * 5000 + "明天", "<p>好</p></body></html>明天", "<meta charset=gbk>明天"])
def test_no_text_is_lost_from_a_badly_made_page(tag_file, markup):
    assert values(tag_file("a.html", markup))[-1] == ["2024-05-16"]


@pytest.mark.parametrize(
    ("head", "tomorrow"),
    [
        ('<meta property="article:published_time" content="2020-02-28T09:00:00+08:00">', "2020-02-29"),
        ('<meta property="article:published_time" content="2020-02-27T23:00:00Z">', "2020-02-29"),
        ('<meta name="date" content="2021-01-01"><meta name="PubDate" content="2020-02-28 10:00">', "2020-02-29"),
        ('<script type="application/ld+json">{"datePublished": "2020-02-28"}</script>', "2020-02-29"),
        ('<meta property="article:modified_time" content="2020-02-28">', "XXXX-XX-XX"),
        ('<meta name="pubdate" content="{{date}}">', "XXXX-XX-XX"),
    ],
)
def test_a_page_is_dated_by_when_it_was_published(run, head, tomorrow):
    result = run("tag", "--input-format", "html", "--format", "jsonl", stdin=page("明天开会", head))
    assert values(result) == [[tomorrow]]


RECORDS = [{"Date": "2020-02-28", "content": "明天"}, {"content": "后天", "n": [1.5, {"text": "昨天"}]}]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2, ensure_ascii=False),
        json.dumps({"code": 0, "tags": ["昨天"], "data": {"content": RECORDS}}),
        json.dumps({"a": RECORDS[0], "b": RECORDS[1]}),
        "\n".join(map(json.dumps, RECORDS)),
    ],
)
def test_json_as_programs_export_it(tag_file, content):
    result = tag_file("a.json", content)
    assert values(result) == [["2020-02-29"], ["2024-05-17"]]
    assert records(result)[1]["n"] == RECORDS[1]["n"]


@pytest.mark.parametrize(("content", "expected"), [('["明天", "好"]', [["2024-05-16"], []]), ("[ ]", []), ("", [])])
def test_json_with_bare_texts_or_none(tag_file, content, expected):
    assert values(tag_file("a.json", content)) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[\n{"text": "好"},\n{"body": "好"}]', 'a.json, line 3: "text" must be a string'),
        ('[\n{"text": "好"},\n{"text"}]', "a.json, line 3: not JSON"),
        ('{"port": 80}', "a.json: no record has the key"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["no text", "broken", "settings", "deep"],
)
def test_bad_json_is_named_with_its_place(tag_file, content, message):
    result = tag_file("a.json", content)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_a_list_saved_as_json_lines_is_read(tag_file):
    assert values(tag_file("a.jsonl", json.dumps(RECORDS, indent=1))) == [["2020-02-29"], ["2024-05-17"]]


def test_a_compressed_file_is_of_the_kind_inside(tag_file):
    assert values(tag_file("a.CSV.gz", gzip.compress("date,text\n2020-02-28,明天".encode()))) == [["2020-02-29"]]
