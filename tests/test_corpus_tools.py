"""Corpora as annotation tools export them, with other entities beside the times, and the bracket form."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import timex
from timex.corpus.brackets import bracketed
from timex.corpus.reader import read_corpus

TEXT = "张三明天去北京"
ENTITIES = [(0, 2, "PER"), (2, 4, "DATE"), (5, 7, "LOC")]


def exports(entities):
    spans = [{"start": start, "end": end, "label": label} for start, end, label in entities]
    values = [{"start": s, "end": e, "text": TEXT[s:e], "labels": [label]} for s, e, label in entities]
    results = [{"type": "choices", "value": {}}, *({"type": "labels", "value": value} for value in values)]
    task = {"data": {"text": TEXT}, "annotations": [{"result": results}, {"was_cancelled": True, "result": []}]}
    offsets = [{"label": label, "start_offset": s, "end_offset": e} for s, e, label in entities]
    person, day, place = (label for _, _, label in entities)
    rows = [("张三", f"B-{person}"), ("明", f"B-{day}"), ("天", f"I-{day}"), ("去", "O"), ("北京", f"U-{place}")]
    columns = "".join(f"{n}\t{token}\ttravel/plan\t{label}\n" for n, (token, label) in enumerate(rows, 1))
    brat = "".join(f"T{n}\t{label} {s} {e}\t{TEXT[s:e]}\n" for n, (s, e, label) in enumerate(entities))
    return {
        "doccano": {"a.jsonl": json.dumps({"text": TEXT, "entities": offsets, "relations": []})},
        "doccano sequences": {"a.jsonl": json.dumps({"text": TEXT, "label": entities})},
        "old doccano": {"a.json": json.dumps({"data": TEXT, "labels": entities})},
        "Label Studio": {"a.json": json.dumps([task], indent=2)},
        "Label Studio, minimal": {"a.json": json.dumps([{"text": TEXT, "label": values}])},
        "Prodigy": {"a.jsonl": json.dumps({"text": TEXT, "spans": spans, "answer": "accept"})},
        "brat": {"a.txt": TEXT, "a.ann": f"{brat}R1\tAt Arg1:T0 Arg2:T2\n#1\tAnnotatorNotes T1\t注\n"},
        "CoNLL": {"a.conll": f"# text = {TEXT}\n# grade = B\n{columns}"},
        "CoNLL as text": {"a.txt": f"# id: 1\n{columns.expandtabs(1)}"},
        "XML": {"a.xml": f"<Body><{person}>张三</{person}><{day}>明天</{day}>去<{place}>北京</{place}></Body>"},
    }


@pytest.fixture
def read(tmp_path):
    def call(files, **options):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode())
        documents = read_corpus([tmp_path], **options).documents
        return [bracketed(document.text, [span[:2] for span in document.spans]) for document in documents]

    return call


@pytest.mark.parametrize("tool", exports(ENTITIES))
def test_only_the_times_are_read(read, tool):
    assert read(exports(ENTITIES)[tool]) == ["张三[明天]去北京"]


@pytest.mark.parametrize("tool", exports(ENTITIES))
def test_labels_choose_in_every_format(read, tool):
    assert read(exports(ENTITIES)[tool], labels=["loc", "PER"]) == ["[张三]明天去[北京]"]


@pytest.mark.parametrize("tool", exports(ENTITIES))
def test_where_no_label_means_time_the_error_lists_them(read, tool):
    files = exports([(0, 2, "PER"), (2, 4, "WHEN"), (5, 7, "LOC")])[tool]
    with pytest.raises(timex.InputError, match="no label means time") as error:
        read(files, labels=["DATE"])
    assert all(label in str(error.value) for label in ("PER", "WHEN", "LOC", "--labels"))


@pytest.mark.parametrize("label", ["Time-Implicit", "datetime", "depart_date", "出发时间", "日期", "時間", "ＤＡＴＥ"])
def test_usual_names_for_time_need_no_option(read, label):
    assert read({"a.jsonl": json.dumps({"text": TEXT, "label": [[2, 4, label], [0, 2, "CANDIDATE"]]})}) == [
        "张三[明天]去北京"
    ]


def test_labels_choose_among_the_types_of_timeml(read):
    source = '<TEXT><TIMEX3 type="DATE">明天</TIMEX3>走<TIMEX3 type="DURATION">三天</TIMEX3></TEXT>'
    assert read({"a.tml": source}, labels=["DATE"]) == ["[明天]走三天"]


def test_records_that_nobody_accepted_are_left_out(read):
    answers = [{"text": f"{answer}明天", "spans": [], "answer": answer} for answer in ("reject", "ignore")]
    prodigy = "\n".join(map(json.dumps, [*answers, {"text": "嫦娥五号", "answer": "accept"}]))
    tasks = json.dumps([{"data": {"text": "今天"}, "annotations": []}])
    assert read({"a.jsonl": prodigy, "b.json": tasks}) == ["嫦娥五号"]


@pytest.mark.parametrize("stray", ['{"name": "news", "labels": ["DATE"]}', '{\n  "size": 3\n}', '["DATE"]', "{"])
def test_a_stray_json_file_does_not_stop_a_corpus(read, stray):
    assert read({"meta.json": stray, "README.txt": "见[1]", "a.txt": "[明天]见"}) == ["[明天]见"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_brat_joins_a_span_broken_by_a_line_end(read, line_end):
    files = {
        "a.txt": f"明天{line_end}下午，三或五天",
        "a.ann": "T1\tTime 0 2;3 5\t明天 下午\nT2\tTime 6 7;9 10\t三 天\n",
    }
    assert read(files) == ["[明天\n下午]，[三]或五[天]"]


def test_digits_and_the_number_sign_can_be_conll_tokens(read):
    assert read({"a.conll": "1 m B-T\n月 q I-T\n# w O\n\n2 m O\n"}) == ["[1月]#", "2"]


def test_indented_sentences_are_lines(read):
    source = (
        "<Body><Title>地震</Title><ReportTime>2008年05月12日16:15</ReportTime><Content><Sentence>\n"
        '  <Event>\n    <Time type="relTime">今天</Time>，\n    <Location>四川</Location>地震\n  </Event>\n</Sentence>'
        '<SENTENCE><TIMEX TYPE="DATE"><w>明</w><w>年</w></TIMEX><w>重建</w></SENTENCE></Content></Body>'
    )
    assert read({"a.xml": source}) == ["[今天]，四川地震\n[明年]重建\n"]


def test_brackets_and_backslashes_of_the_text_are_kept(tmp_path):
    (tmp_path / "a.txt").write_text(r"\[通知\][明天]看C:\new\\[今天]", encoding="utf-8")
    [document] = read_corpus([tmp_path / "a.txt"]).documents
    assert document.text == r"[通知]明天看C:\new\今天"
    assert [span[:2] for span in document.spans] == [(4, 6), (14, 16)]


@given(pieces=st.lists(st.text("[]\\天【(", min_size=1, max_size=4), min_size=1, max_size=6))
def test_any_line_survives_the_bracket_form(tmp_path_factory, pieces):
    extents = [(len("".join(pieces[:n])), len("".join(pieces[: n + 1]))) for n in range(1, len(pieces), 2)]
    path = tmp_path_factory.mktemp("brackets") / "a.txt"
    path.write_text(bracketed("".join(pieces), extents), encoding="utf-8")
    [document] = read_corpus([path], encoding="utf-8").documents
    assert (document.text, [span[:2] for span in document.spans]) == ("".join(pieces), extents)
