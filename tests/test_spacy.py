import pickle
import subprocess
import sys
from datetime import date, datetime

import pytest

spacy = pytest.importorskip("spacy")

from spacy.tokens import Doc, DocBin  # noqa: E402

WEDNESDAY = "2024-05-15T10:00"


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("zh")
    pipeline.add_pipe("timex")
    return pipeline


def dated(doc, ref=WEDNESDAY):
    doc._.timex_ref = ref
    return doc


def values(doc):
    return [span._.timex["value"] for span in doc.spans["timex"]]


def test_a_saved_pipeline_loads_through_the_entry_point_in_a_fresh_process(tmp_path):
    saved = spacy.blank("zh")
    saved.add_pipe("timex", config={"prefer": "future"})
    saved.to_disk(tmp_path)
    program = """
import sys, spacy
nlp = spacy.load(sys.argv[1])
spacy.tokens.Doc.set_extension("ref", default=None)  # a plain name stays free for the user
doc = nlp.make_doc("5月3日")
doc._.timex_ref = "2024-05-15"
print(nlp(doc).spans["timex"][0]._.timex["value"])
"""
    done = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True)
    assert done.stdout == "2025-05-03\n", done.stderr


def test_spans_have_the_type_as_label_and_the_whole_result(nlp):
    doc = nlp(dated(nlp.make_doc("我们 下周三下午3点到5点开会")))
    first, second = doc.spans["timex"]
    assert (first.text, first.label_, first.start_char, second.text) == ("下周三下午3点", "TIME", 3, "5点")
    assert first._.timex["value"] == "2024-05-22T15:00"
    assert second._.timex["range"]["end"] == "2024-05-22T17:00:00"


def test_other_spans_have_no_result(nlp):
    assert nlp("明天见")[2:]._.timex is None
    assert nlp.make_doc("明天见")[:2]._.timex is None


def test_with_no_reference_time_it_is_today(nlp):
    before = date.today().isoformat()
    assert before <= values(nlp("今天很热"))[0] <= date.today().isoformat()


def test_pipe_keeps_order_and_each_documents_reference_time(nlp):
    cases = [("明天见", "2024-02-28"), ("", None), ("明天见", None), ("你好", None), ("明天见", datetime(2023, 12, 31))]
    docs = nlp.pipe((dated(nlp.make_doc(text), ref) for text, ref in cases), batch_size=2)
    assert list(map(values, docs)) == [["2024-02-29"], [], ["XXXX-XX-XX"], [], ["2024-01-01"]]


def test_pipe_reads_one_batch_at_a_time(nlp):
    texts = iter(["明天见"] * 10)
    next(nlp.pipe(texts, batch_size=2))
    assert len(list(texts)) == 8


def test_pipe_in_two_processes(nlp):
    docs = nlp.pipe([f"{year}年5月1日开业" for year in range(2001, 2005)], n_process=2, batch_size=1)
    assert list(map(values, docs)) == [[f"{year}-05-01"] for year in range(2001, 2005)]


def test_two_expressions_in_one_token_keep_their_own_values(nlp):
    doc = nlp(dated(Doc(nlp.vocab, words=["他", "昨天来，明天", "走"], spaces=[False] * 3)))
    assert [span.text for span in doc.spans["timex"]] == ["昨天来，明天"] * 2
    assert [(span._.timex["start"], span._.timex["text"]) for span in doc.spans["timex"]] == [(1, "昨天"), (5, "明天")]
    assert values(doc) == ["2024-05-14", "2024-05-16"]


def test_tagging_again_replaces_the_spans(nlp):
    doc = nlp(dated(nlp.make_doc("明天见")))
    assert values(nlp(dated(doc, "2020-01-01"))) == ["2020-01-02"]


def test_spans_can_become_entities(nlp):
    doc = nlp(dated(nlp.make_doc("明天见")))
    doc.ents = doc.spans["timex"]
    assert [entity._.timex["value"] for entity in doc.ents] == ["2024-05-16"]


def test_results_survive_serialization(nlp):
    doc = nlp(dated(nlp.make_doc("每周三下午3点开会，从明天到后天休息")))
    from_bytes = Doc(spacy.blank("zh").vocab).from_bytes(doc.to_bytes())
    (from_bin,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(spacy.blank("zh").vocab)
    for copy in (from_bytes, from_bin, doc.copy()):
        assert values(copy)[1:] == ["2024-05-16", "2024-05-17"]
        assert [span._.timex for span in copy.spans["timex"]] == [span._.timex for span in doc.spans["timex"]]


def test_the_pipeline_pickles(nlp):
    assert values(pickle.loads(pickle.dumps(nlp))("2020年5月1日开业")) == ["2020-05-01"]


def test_a_missing_rule_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"absent\.rules"):
        spacy.blank("zh").add_pipe("timex", config={"rules": str(tmp_path / "absent.rules")})


def test_the_region_and_fiscal_year_can_be_configured():
    nlp = spacy.blank("zh")
    nlp.add_pipe("timex", config={"region": "TW", "fiscal_start": 4})
    doc = nlp("2024年教师节放假，2024财年盈利")
    teachers_day, fiscal_year = (span._.timex for span in doc.spans["timex"])
    assert (teachers_day["value"], fiscal_year["interval"][0][:10]) == ("2024-09-28", "2023-04-01")
