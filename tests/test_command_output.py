"""What `timex tag` writes, and where."""

import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

import timex
from timex.corpus.reader import read_corpus

REF = "--ref", "2024-05-15"
AWKWARD = ["<", ">", "&", "&amp;", "]]>", "</TEXT>", "<TIMEX2>", "<!--", "<!ENTITY", '"', "\0", "\x1b", "\r", "\n"]
AWKWARD += ["\x85", "\u2028", "\ufeff", "\uffff", "\ud800", " ", "😀", "明天", "下午3点", "每周一", "三天", "2月30日"]


def rows_of(result):
    assert result.stdout_bytes.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"), newline="")))


def test_inline_timex2_is_the_default(run):
    assert run("tag", *REF, stdin="A&B明天开会\n").stdout == (
        "<DOC>\n<DOCID>&lt;stdin&gt;</DOCID>\n<DATE_TIME>2024-05-15</DATE_TIME>\n"
        '<TEXT>A&amp;B<TIMEX2 VAL="2024-05-16">明天</TIMEX2>开会\n</TEXT>\n</DOC>\n'
    )


def test_timeml_numbers_its_tags(run):
    output = run("tag", *REF, "--format", "timeml", stdin="明天开会\n会期三天\n").stdout
    assert re.findall('tid="(.*?)" type="(.*?)" value="(.*?)"', output) == [
        ("t0", "DATE", "2024-05-15"),
        ("t1", "DATE", "2024-05-16"),
        ("t2", "DURATION", "P3D"),
    ]


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("2月30日", {"type": "DATE", "value": "XXXX-XX-XX", "temporalFunction": "false"}),
        ("每周一", {"type": "SET", "value": "XXXX-WXX-1", "quant": "EVERY"}),
        ("每周一三五", {"type": "SET", "value": "XXXX-WXX-X", "freq": "3X"}),
    ],
)
def test_timeml_has_no_comment_no_comma_and_no_bare_set(run, text, attributes):
    document = etree.fromstring(run("tag", *REF, "--format", "timeml", stdin=f"{text}开会").stdout)
    assert (document.tag, [child.tag for child in document]) == ("TimeML", ["DOCID", "DCT", "TEXT"])
    assert dict(document.find("TEXT/TIMEX3").attrib) == {"tid": "t1", **attributes}


def test_timeml_gives_each_document_a_file_in_a_folder(run, tmp_path):
    records = [{"id": "a", "text": "明天"}, {"id": "A", "text": "后天"}, {"id": "../b", "text": "昨天"}]
    command = "tag", *REF, "--input-format", "jsonl", "--format", "timeml", "-o", tmp_path
    run(*command, stdin="\n".join(map(json.dumps, records)))
    tags = {file.name: etree.parse(file).getroot().find("TEXT/TIMEX3") for file in tmp_path.iterdir()}
    assert {name: (tag.get("tid"), tag.get("value")) for name, tag in tags.items()} == {
        "a.tml": ("t1", "2024-05-16"),
        "A (2).tml": ("t1", "2024-05-17"),
        "_._b.tml": ("t1", "2024-05-14"),
    }
    assert "not empty" in run(*command, stdin='{"id": "a", "text": ""}').stderr


@pytest.mark.parametrize("name", ["out.xml", "out.sgm", "out.tml", "out.jsonl"])
@settings(max_examples=40)
@given(texts=st.lists(st.lists(st.sampled_from(AWKWARD), max_size=12).map("".join), max_size=3))
def test_output_reads_back_as_a_corpus(run, tmp_path_factory, name, texts):
    texts = ["明天开会", *texts]  # a corpus must hold an annotation
    path = tmp_path_factory.getbasetemp() / name
    lines = "\n".join(json.dumps({"text": text}) for text in texts)
    assert run("tag", "--input-format", "jsonl", *REF, "-o", path, stdin=lines).exit_code == 0
    documents = read_corpus([path]).documents
    assert [document.text for document in documents] == texts
    assert [[(span.start, span.end, span.value) for span in document.spans] for document in documents] == [
        [(found.start, found.end, found.value) for found in timex.tag(text, "2024-05-15")] for text in texts
    ]


def test_a_tagged_table_keeps_its_dates_as_a_corpus(run, tmp_path):
    run("tag", "--input-format", "csv", "-o", tmp_path / "out.jsonl", stdin="date,text\n2020/2/28,明天开会")
    assert str(read_corpus([tmp_path / "out.jsonl"]).documents[0].ref) == "2020-02-28"


def test_csv_has_a_row_for_each_expression(run):
    first, second = rows_of(run("tag", *REF, "--format", "csv", stdin="好\n明天下午3点到5点开会"))
    assert (first["line"], first["start"], first["end"], first["text"]) == ("2", "0", "6", "明天下午3点")
    assert (second["value"], second["interval_start"]) == ("2024-05-16T17:00", "2024-05-16 17:00:00")
    assert (first["range_start"], first["range_end"]) == ("2024-05-16 15:00:00", "2024-05-16 17:00:00")


def test_csv_ends_with_what_each_value_rests_on(run):
    rows = rows_of(run("tag", *REF, "--format", "csv", stdin="将于5月20日开会。\n2008年5月12日地震，次日救援。"))
    assert list(rows[0])[-5:] == ["context", "ref", "anchor", "anchor_value", "assumed"]
    assert [list(row.values())[-4:] for row in rows] == [
        ["2024-05-15", "reference", "2024-05-15", "year"],
        ["2024-05-15", "", "", ""],
        ["2024-05-15", "mention", "2008-05-12", ""],
    ]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "＝", " =", "\t=", "\r="])
def test_no_csv_cell_can_run_as_a_formula(run, start):
    record = json.dumps({"id": f"{start}1+1", "text": f"{start}SUM(A1)，明天开会"})
    [row] = rows_of(run("tag", *REF, "--input-format", "jsonl", "--format", "csv", stdin=record))
    assert row["id"] == f"'{start}1+1"
    assert row["context"] == f"'{start.strip()}SUM(A1)，明天开会"


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.htm", "<!DOCTYPE"),
        ("a.tsv", "\ufeffsource\tline\t"),
        ("a.json", "["),
        ("a.ndjson", "{"),
        ("a.html", "<!DOCTYPE"),
        ("a.CSV", "\ufeffsource"),
        ("a.jsonl", "{"),
        ("a.tml", "<TimeML>"),
        ("a.xml", "<DOC>"),
    ],
)
def test_the_extension_chooses_the_format(run, tmp_path, name, start):
    assert run("tag", *REF, "-o", tmp_path / name, stdin="明天").stdout == ""
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize("name", ["a.xlsx", "a.XLS", "a.docx", "a.pdf", "a.jsonl.gz", "a.parquet"])
def test_a_format_that_is_not_written_is_refused(run, tmp_path, name):
    result = run("tag", *REF, "-o", tmp_path / name, stdin="明天")
    assert (result.exit_code, "timex does not write" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_dash_is_standard_output(run):
    assert "2024-05-16" in run("tag", "-", *REF, "-o", "-", stdin="明天").stdout


def test_a_failed_run_leaves_the_old_output_and_nothing_else(run, tmp_path):
    (tmp_path / "out.xml").write_text("old")
    result = run("tag", "--input-format", "jsonl", *REF, "-o", tmp_path / "out.xml", stdin='{"text": "明天"}\nbad')
    assert result.exit_code == 1
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"out.xml": "old"}


@pytest.mark.parametrize(("source", "output"), [("a.txt", "a.txt"), (".", "a.txt"), ("a.txt", "link.xml")])
def test_an_input_is_never_overwritten(run, tmp_path, source, output):
    (tmp_path / "a.txt").write_text("明天", encoding="utf-8")
    (tmp_path / "link.xml").symlink_to("a.txt")
    assert "it is an input" in run("tag", tmp_path / source, "-o", tmp_path / output).stderr
    assert (tmp_path / "a.txt").read_text(encoding="utf-8") == "明天"


def test_an_output_in_a_missing_folder_is_named(run, tmp_path):
    result = run("tag", "-o", tmp_path / "missing" / "out.xml", stdin="明天")
    assert (result.exit_code, "out.xml: No such file" in result.stderr) == (1, True)


@pytest.mark.parametrize("output_format", ["timeml", "jsonl"])
def test_jobs_agree_on_a_chain_of_back_references_longer_than_a_batch(run, tmp_path, output_format):
    filler = "队伍继续向山里走" * 12
    path = tmp_path / "diary.txt"
    path.write_text("2000年1月1日出发。\n" + f"次日，{filler}。\n" * 3653, encoding="utf-8")
    alone, together = (run("tag", path, *REF, "--format", output_format, "-j", jobs).stdout for jobs in (1, 2))
    assert alone.splitlines() == together.splitlines()
    assert re.findall(r"value\W+([-\d]+)", alone)[-2 if output_format == "jsonl" else -1] == "2010-01-01"


def test_a_read_only_file_is_not_replaced(run, tmp_path):
    output = tmp_path / "out.xml"
    output.write_text("old")
    output.chmod(0o444)
    assert "out.xml: it is read-only" in run("tag", "-o", output, stdin="明天").stderr
    assert output.read_text() == "old"


@pytest.mark.parametrize("name", ["link", "link.rules"])
def test_a_corpus_is_not_overwritten_through_a_link(run, tmp_path, name):
    corpus = '<DOC><TEXT><TIMEX2 VAL="P3D">三天</TIMEX2></TEXT></DOC>'
    (tmp_path / "m.xml").write_text(corpus, encoding="utf-8")
    (tmp_path / name).symlink_to("m.xml")
    assert "it is an input" in run("learn", tmp_path / "m.xml", "-o", tmp_path / name).stderr
    assert (tmp_path / "m.xml").read_text(encoding="utf-8") == corpus
