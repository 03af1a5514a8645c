"""A corpus that is malformed, or beyond the limits, is refused with its file, place and cause."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import timex

TAGGED = "<TIMEX2>明天</TIMEX2>"
SGM = "<DOC><TEXT>明天开会</TEXT></DOC>"
APF = (
    '<source_file><document DOCID="d"><timex2><timex2_mention><extent>\n'
    '<charseq START="0" END="1">明天</charseq></extent></timex2_mention></timex2></document></source_file>'
)


def record(**fields):
    return json.dumps({"text": "明天开会", "spans": [{"start": 0, "end": 2}]} | fields)


def refusal(folder, files):
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")
    with pytest.raises(timex.InputError) as error:
        timex.learn(folder / next(iter(files)))
    return str(error.value)


BAD_FILES = [
    ("a.xml", "<TEXT>\n<TIMEX2>明天\n</TEXT>", 3, "<TIMEX2> on line 2 is still open at </TEXT>"),
    ("a.xml", f"<DOC>\n{TAGGED}", 2, "<DOC> on line 1 is not closed"),
    ("a.xml", f'<?xml version="1.0"\n?>\n{TAGGED}</TEXT>', 3, "</TEXT> closes nothing"),
    ("a.xml", f"{TAGGED}\nAT&T 公司", 2, "&amp;"),
    ("a.xml", f"{TAGGED}\n&nbsp;", 2, "nbsp"),
    ("a.xml", f'{TAGGED}<CHAR code="{"9" * 30}"/>', 1, "code point"),
    ("a.sgm", f"<DOC><TEXT><P\n>{TAGGED}\n<TIMEX2>今天", 3, "is not closed"),
    ("a.xml", "<a>" * 300 + TAGGED + "</a>" * 300, 1, "limit of 256 levels"),
    ("a.xml", TAGGED + "a" * 10_000_001, 1, "limit of 10 MB"),
    ("a.xml", f"\n<TIMEX2>{'天' * 1001}</TIMEX2>", 2, "the limit is 1,000"),
    ("a.jsonl", f"{record()}\n\n{record()[:-1]}", 3, "not JSON"),
    ("a.jsonl", "[1]", 1, "expected an object"),
    ("a.jsonl", '{"text": "明天"}', 1, '"spans"'),
    ("a.jsonl", '{"spans": []}', 1, '"text"'),
    ("a.jsonl", record(spans=[[0, 2]]), 1, "a span is an object"),
    ("a.jsonl", record(spans=[{"start": "0", "end": 2}]), 1, "whole numbers"),
    ("a.jsonl", record(spans=[{"start": 0, "end": 1.5}]), 1, "whole numbers"),
    ("a.jsonl", record(spans=[{"start": 0, "end": 5}]), 1, "does not fit a text of 4"),
    ("a.jsonl", record(spans=[{"start": -2, "end": 2}]), 1, "does not fit"),
    ("a.jsonl", record(spans=[{"start": 1, "end": 3, "text": "明天"}]), 1, "as '明天', but the text has '天开'"),
    ("a.jsonl", record(spans=[{"start": 0, "end": 2, "value": []}]), 1, "a string or null"),
    ("a.jsonl", record(ref="01/02/2024"), 1, "more than one order"),
    ("a.jsonl", record(ref=[]), 1, "must be a string"),
    ("a.jsonl", record(text=" " * 1001, spans=[{"start": 0, "end": 1001}]), 1, "the limit is 1,000"),
    ("a.jsonl", '{"text": ' + "[" * 200_000, 1, "nested too deeply"),
    ("a.json", '[\n{"text": "明天"', 2, "not JSON"),
    ("a.txt", "[今天]\n请[明天来", 2, "the [ before '明天来' is not closed"),
    ("a.txt", "请明天]来", 1, "the ] at column 4 closes nothing"),
    ("a.txt", "[[明天]下午]", 1, "the [ at column 2 stands inside another"),
    ("a.bio", "明 B-T\n天\n", 2, "expected a token and a label"),
    ("a.bio", "明 B-T\r天 TIME\r", 2, "'天 TIME'"),
    ("a.bio", "天 I-T\n" * 1001, 1001, "the limit is 1,000"),
]


@pytest.mark.parametrize(("name", "content", "line", "cause"), BAD_FILES, ids=[case[-1] for case in BAD_FILES])
def test_a_bad_file_is_refused_at_its_line(tmp_path, name, content, line, cause):
    message = refusal(tmp_path, {name: content})
    assert message.startswith(f"{tmp_path / name}, line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"d.apf.xml": APF}, "d.apf.xml: its text, d.sgm, is not beside it"),
        ({"d.apf.xml": APF.replace("明天", "今天"), "d.sgm": SGM}, "line 2: 0 to 1 is quoted as '今天', but d.sgm has"),
        ({"d.apf.xml": APF.replace('"1"', '"4"'), "d.sgm": SGM}, "line 2: 0 to 4 does not fit d.sgm"),
        ({"d.apf.xml": APF.replace('END="1"', ""), "d.sgm": SGM}, "line 2: charseq needs whole numbers"),
        ({"d.apf.xml": "<source_file/>", "d.sgm": SGM}, "d.apf.xml: expected one <document>, not 0"),
        ({"d.sgm": SGM[:14], "d.apf.xml": APF}, "d.sgm, line 1: <TEXT> is not closed"),
        ({"d.ann": "T1\tTime 0 2\t明天"}, "d.ann: its text, d.txt, is not beside it"),
        ({"d.ann": "T1\tTime 1 3\t明天", "d.txt": "明天开会"}, "line 1: it quotes '明天', but d.txt has '天开' there"),
        ({"d.ann": "\nT1\tTime 0\t明天", "d.txt": "明天开会"}, "d.ann, line 2: expected an id, a label, offsets"),
        ({"d.json": f"[{record()}, 3]"}, "d.json, record 2: a record must be an object"),
    ],
)
def test_bad_stand_off_files_and_lists_are_refused(tmp_path, files, cause):
    assert cause in refusal(tmp_path, files)


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "明天开会"), ("a.xml", ""), ("a.txt", "\n"), ("a.xml", f"<DOC>{TAGGED}<TEXT>今天</TEXT></DOC>")],
)
def test_a_corpus_with_no_annotations_is_refused(tmp_path, name, content):
    assert f"{name}: no annotations" in refusal(tmp_path, {name: content})


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(timex.InputError, match=r"absent\.xml"):
        timex.learn(tmp_path / "absent.xml")


def test_a_file_beyond_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.xml").open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    with pytest.raises(timex.InputError, match="limit of 256 MiB"):
        timex.learn(tmp_path)


@pytest.mark.parametrize("name", ["a.xml", "a.sgm", "a.tml", "a.apf.xml"])
def test_entity_bombs_and_external_entities_are_refused(tmp_path, name):
    outside = tmp_path / "outside.txt"
    outside.write_text("今天", encoding="utf-8")
    bomb = '<!ENTITY e0 "天">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for declarations in (bomb, f'<!ENTITY e9 SYSTEM "{outside.as_uri()}">'):
        source = f"<!DOCTYPE DOC [\n{declarations}]><DOC><TIMEX2>&e9;</TIMEX2></DOC>"
        assert "line 2: entity declarations are refused" in refusal(tmp_path, {name: source})


def test_a_dtd_is_never_loaded(tmp_path):
    dtd = tmp_path / "outside.dtd"
    dtd.write_text('<!ENTITY day "今天">', encoding="utf-8")
    source = f'<!DOCTYPE DOC SYSTEM "{dtd.as_uri()}"><DOC><TIMEX2>&day;</TIMEX2></DOC>'
    assert "'day' not defined" in refusal(tmp_path, {"a.xml": source})


SOUND_FILES = {
    "a.sgm": f"<DOC><DATE>2024-05-15</DATE><TEXT>AT&T<TIMEX2 VAL=P3D>三天</TIMEX2>{TAGGED}</TEXT></DOC>",
    "a.jsonl": record(ref="2024-05-15"),
    "a.bio": "明 B-T\n天 I-T\n见 O\n",
    "d.apf.xml": APF,
    "d.ann": "T1\tTime 0 2\t明天\n",
    "a.json": '[{"data": {"text": "明天"}, "annotations": [{"result": [{"type": "labels", "value": {"start": 0}}]}]}]',
    "a.txt": "请[明天]来\\[1\\]",
}


@pytest.mark.parametrize("name", SOUND_FILES)
@settings(max_examples=40)
@given(place=st.integers(0, 200), cut=st.integers(0, 4), added=st.text('<>&"=/[{-9\n\0 天', max_size=3))
def test_a_mutated_file_is_read_or_refused_by_name(run, tmp_path_factory, name, place, cut, added):
    folder, sound = tmp_path_factory.mktemp("mutated"), SOUND_FILES[name]
    place %= len(sound)
    (folder / "d.sgm").write_text(SGM, encoding="utf-8")
    (folder / "d.txt").write_text("明天开会", encoding="utf-8")
    (folder / name).write_text(sound[:place] + added + sound[place + cut :], encoding="utf-8")
    result = run("eval", folder / name)
    assert result.exit_code == 0 or name in result.stderr
