"""What each corpus format is read as, seen through `timex eval`."""

import json
import re
from pathlib import Path

import pytest

ACE_SAMPLE = Path(__file__).parents[1] / "corpora" / "ace07" / "sample"

# Without its tags this is "\nD1\n20240515\n明天见\n\nA&amp;B明天下午开会\n\n\n": 明天 is at 13 and at 25.
SGM = (
    "<DOC>\n<DOCID>D1</DOCID>\n<DATETIME>20240515</DATETIME>\n<HEADLINE>明天见</HEADLINE>\n"
    "<TEXT>\nA&amp;B明天下午开会\n</TEXT>\n</DOC>\n"
)


def apf(*mentions, value=""):
    extents = "".join(
        f'<timex2_mention><extent><charseq START="{start}" END="{last}">{text}</charseq></extent></timex2_mention>\n'
        for start, last, text in mentions
    )
    return (
        '<?xml version="1.0"?>\n<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">\n'
        f'<source_file><document DOCID="D1"><timex2 VAL="{value}">\n{extents}</timex2></document></source_file>'
    )


@pytest.fixture
def evaluate(run, tmp_path):
    """Writes a folder and scores a pattern on it. By default nothing is found, so each annotation is listed."""

    def call(files, *options, pattern="无此词"):
        for name, content in files.items():
            path = tmp_path / "corpus" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        rules = tmp_path / "one.rules"
        rules.write_text(f"timex-rules 1\n[patterns]\n{pattern}\n", encoding="utf-8")
        result = run("eval", tmp_path / "corpus", "--rules", rules, "--errors", *options)
        assert result.exit_code == 0, result.output
        return result.output

    return call


def annotations(output):
    return re.findall(r"^miss +.*?  (.*)$", output, re.MULTILINE)


MEETING = {
    "a.xml": "<DOC><TEXT>他说<TIMEX2>明天</TIMEX2>开会</TEXT></DOC>",
    "bare.txt": "他说<TIMEX2>明天</TIMEX2>开会\n",
    "lower.sgm": "<doc><text>他说<timex2 val=2024-05-16>明天</TIMEX2>开会</text></doc>",
    "turns.sgml": "<DOC><TEXT><TURN><P>他说<TIMEX2 VAL=''>明天</TIMEX2>开会<time_stamp t=1/></TEXT></DOC>",
    "a.tml": '<TimeML xmlns="urn:x"><TEXT>他<EVENT>说</EVENT><TIMEX3 tid="t1">明天</TIMEX3>开会</TEXT></TimeML>',
    "comment.xml": "<TEXT>他<!-- 注 -->说<TIMEX2>明<?pi?>天</TIMEX2><![CDATA[开会]]></TEXT>",
    "a.jsonl": '\n{"text": "他说明天开会", "spans": [{"start": 2, "end": 4, "text": "明天"}]}\n\n',
    "lines.json": '{ "text": "他说明天开会", "spans": [{"start": 2.0, "end": 4.0}]}',
    "a.bio": "他 O\n说 O\n明 B-TIME\n天 I-TIME\n开 O\n会 O\n",
    "a.bmes": "他\tO\n说\tO\n明\tB_T\n天\tE_T\n开\tO\n会\tO",
    "words.conll": "-DOCSTART- O\n\n他 r O\n说 v O\n明天 t S-date\n开会 v O\n",
    "marked.txt": "\n他说[明天]开会\n",
    "iob1.txt": "他说 O\n明 I-DATE\n天 I-DATE\n开会 O\n",
}


@pytest.mark.parametrize("name", MEETING)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_every_format_gives_the_same_annotation(evaluate, name, encoding, line_end):
    content = MEETING[name].replace("\n", line_end).encode(encoding)
    assert annotations(evaluate({name: content})) == ["他说[明天]开会"]


def test_sgml_keeps_bare_ampersands_and_angle_brackets(evaluate):
    output = evaluate({"a.sgm": "<TEXT>AT&T &amp; 1<2<TIMEX2>明天</TIMEX2></TEXT>"})
    assert annotations(output) == ["AT&T & 1<2[明天]"]


@pytest.mark.parametrize(
    "header",
    [
        "<DATE_TIME>10/03/2000 18:46:13.59</DATE_TIME>",
        "<DATE>2000-10-03 20:56:35</DATE>",
        "<DATETIME>20001003-20:24:00</DATETIME>",
        '<STORY_REF_TIME><TIMEX2 VAL="2000-10-03">十月三日</TIMEX2></STORY_REF_TIME>',
        '<DCT><TIMEX3 value="2000-10-03" functionInDocument="CREATION_TIME"/></DCT>',
    ],
)
def test_the_header_gives_the_reference_time(evaluate, header):
    document = f'<DOC>{header}<TEXT><TIMEX2 VAL="1999">明天</TIMEX2></TEXT></DOC>'
    assert "is 1999, not 2000-10-04" in evaluate({"a.sgm": document}, pattern="明天")


@pytest.mark.parametrize(
    "document",
    [
        "<TimeML>{created}<TEXT>{tagged}</TEXT></TimeML>",
        "<TimeML><TEXT>{tagged}{created}</TEXT></TimeML>",
        "<TimeML><DATE>1990-01-01</DATE><HEAD>{created}</HEAD>{tagged}</TimeML>",
        "<DOC><DATE>October 3, 2000 06:43 Eastern Time</DATE><TEXT>{tagged}</TEXT></DOC>",
    ],
)
def test_the_creation_time_is_read_wherever_it_stands(evaluate, document):
    created = '<TIMEX3 value="2000-10-03" functionInDocument="CREATION_TIME"/>'
    source = document.format(created=created, tagged='<TIMEX3 value="1999">明天</TIMEX3>')
    output = evaluate({"a.tml": source}, pattern="明天")
    assert "is 1999, not 2000-10-04" in output
    assert "Left out" not in output


def test_an_unreadable_header_date_is_unknown_and_named(evaluate):
    output = evaluate({"a.xml": "<DOC>\n<DATE>不详</DATE><TEXT><TIMEX2>明天</TIMEX2></TEXT></DOC>"})
    assert annotations(output) == ["[明天]"]
    assert re.search(r"Left out 1 header date that cannot be read \(.*a\.xml, line 2\)", output)


def test_of_nested_tags_the_outermost_is_kept_with_its_value(evaluate):
    text = '<TIMEX2 VAL="P3D"><TIMEX2 VAL="P9D">三天</TIMEX2></TIMEX2>，<TIMEX2><TIMEX2>去年</TIMEX2>夏天</TIMEX2>'
    output = evaluate({"a.xml": text}, pattern="三天")
    assert annotations(output) == ["三天，[去年夏天]"]
    assert "P9D" not in output
    assert "2 annotations inside or across another" in output


def test_tags_outside_text_and_empty_ones_are_counted(evaluate):
    document = (
        '<TimeML><DCT><TIMEX3 value="2024-05-15" functionInDocument="CREATION_TIME"/></DCT>'
        "<TITLE><TIMEX3>今天</TIMEX3></TITLE><TEXT><TIMEX3/><TIMEX3> </TIMEX3><TIMEX3>明天 </TIMEX3></TEXT></TimeML>"
    )
    output = evaluate({"a.tml": document})
    assert annotations(output) == [" [明天] "]
    assert "1 annotation outside TEXT" in output
    assert "2 annotations covering no text" in output


def test_a_file_may_hold_several_documents(evaluate):
    documents = "".join(f"<DOC><DOCNO> {name} </DOCNO><TEXT><TIMEX2>明天</TIMEX2></TEXT></DOC>\n" for name in "AB")
    assert re.findall(r"miss +(\S+)", evaluate({"a.sgm": documents})) == ["A", "B"]


def test_an_annotated_copy_is_kept_rather_than_its_plain_source(evaluate):
    document = "<DOC><DOCNO>A</DOCNO><TEXT>{}开会</TEXT></DOC>".format
    output = evaluate({"a.sgm": document("明天"), "a.tmx.sgml": document("<TIMEX2>明天</TIMEX2>")})
    assert annotations(output) == ["[明天]开会"]
    assert "1 document seen already" in output


def test_what_a_dropped_copy_holds_is_not_counted_again(evaluate):
    document = "<DOC><DOCNO>A</DOCNO><TEXT><TIMEX2><TIMEX2>去年</TIMEX2>夏天</TIMEX2></TEXT></DOC>"
    assert "1 annotation inside or across another" in evaluate({"a.xml": document, "b.xml": document})


def test_other_files_in_a_folder_are_skipped_and_counted(evaluate):
    output = evaluate({"deep/er/a.xml": MEETING["a.xml"], "notes.txt": "说明", "a.png": b"\x89PNG\xff", ".a.xml": "<"})
    assert "Read 1 expression in 1 document" in output
    assert "Left out 2 files in no corpus format (a.png, notes.txt)." in output


def test_bio_labels_can_be_named_and_the_others_are_counted(evaluate):
    files = {"a.bio": "北 B-LOC\n京 I-LOC\n今 B-时间\n天 I-时间\n明 B-时间\n天 I-时间\n\n后天 S-DATE\n"}
    output = evaluate(files, "--labels", "时间")
    assert annotations(output) == ["北京[今天]明天", "北京今天[明天]"]
    assert "Left out 2 annotations with another label (LOC, DATE)." in output


def test_a_space_can_be_a_bio_token(evaluate):
    assert annotations(evaluate({"a.bio": "5 B-T\n  I-T\n月 I-T\n"})) == ["[5 月]"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_apf_offsets_count_the_header_and_include_the_end(evaluate, line_end):
    mentions = apf((13, 14, "明天"), (25, 28, "明天\n下午"), (27, 28, "下午"))
    output = evaluate({"d.sgm": SGM.replace("\n", line_end), "d.apf.xml": mentions})
    assert annotations(output) == ["A&amp;B[明天下午]开会"]
    assert "1 annotation outside TEXT" in output
    assert "1 annotation inside or across another" in output


def test_apf_gives_values_and_the_date(evaluate):
    output = evaluate({"d.sgm": SGM, "d.apf.xml": apf((25, 26, "明天"), value="1999")}, pattern="明天")
    assert "is 1999, not 2024-05-16" in output


def test_a_named_encoding_holds_for_both_ace_files(evaluate):
    files = {"d.sgm": SGM.encode("utf-32"), "d.apf.xml": apf((25, 26, "明天")).encode("utf-32")}
    assert annotations(evaluate(files, "--encoding", "utf-32")) == ["A&amp;B[明天]下午开会"]


def test_the_adjudicated_copy_of_an_ace_document_is_preferred(evaluate):
    copies = {"adj": (25, 26, "明天"), "fp1": (27, 28, "下午"), "timex2norm": (25, 28, "明天下午")}
    files = {f"{folder}/d.apf.xml": apf(mention) for folder, mention in copies.items()}
    output = evaluate(files | {f"{folder}/d.sgm": SGM for folder in copies})
    assert annotations(output) == ["A&amp;B[明天下午]开会"]
    assert "2 documents seen already" in output


def test_the_ace_sample_is_read_whole_and_marked_as_ours(run):
    sources = [path.read_text(encoding="utf-8") for path in ACE_SAMPLE.iterdir()]
    in_text = sum(source.count("<charseq") for source in sources) - 1
    output = run("eval", ACE_SAMPLE).output
    assert f"Read {in_text} expressions in 4 documents" in output
    assert "1 annotation outside TEXT" in output
    assert all("Not ACE data: a model-written and model-labelled" in source for source in sources)


def test_offsets_in_json_lines_are_code_points(evaluate):
    record = json.dumps({"text": "😀\u2028明天", "spans": [{"start": 2, "end": 4}]}, ensure_ascii=False)
    assert annotations(evaluate({"a.jsonl": record})) == ["😀\u2028[明天]"]
