"""JSON output: the user's records come out as they went in, with the results added."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

TAG = "tag", "--ref", "2024-05-15", "--input-format", "jsonl"
TRICKY = st.sampled_from(["spans", "input_spans", '"spans":', "{", "]", "\\", "\ud800", "\u2028", ""])
VALUES = st.recursive(
    st.none() | st.integers() | TRICKY, lambda inner: st.lists(inner) | st.dictionaries(TRICKY, inner), max_leaves=6
)


@pytest.mark.parametrize(
    "value",
    ["NaN", "-Infinity", "12345678901234567.89", "1.10", "1e400", "-0", "9" * 30, '"\\u4e2d\\ud800"', "[ 1.0 ]"],
)
def test_other_keys_keep_their_spelling(run, value):
    output = run(*TAG, "--format", "jsonl", stdin=f'{{"amount": {value}, "text": "明天"}}\r\n').stdout
    assert output.startswith(f'{{"amount": {value}, "text": "明天","spans":[{{"start":0,')


def test_a_record_keeps_its_own_spans_under_another_key(run):
    gold = [{"start": 2, "end": 4, "label": "EVENT"}]
    once = run(*TAG, "--format", "jsonl", stdin=json.dumps({"text": "明天开会", "spans": gold})).stdout
    assert (json.loads(once)["input_spans"], json.loads(once)["spans"][0]["value"]) == (gold, "2024-05-16")
    twice = json.loads(run(*TAG, "--format", "jsonl", stdin=once).stdout)
    assert (twice["input_spans"], twice["input_spans_2"]) == (gold, twice["spans"])


def test_a_column_called_spans_is_kept_too(run):
    result = run("tag", "--input-format", "csv", "--format", "jsonl", stdin="text,spans\n你好,3")
    assert json.loads(result.stdout) == {"text": "你好", "input_spans": "3", "spans": []}


@settings(max_examples=50)
@given(own=st.dictionaries(TRICKY, VALUES, max_size=4))
def test_nothing_in_a_record_is_lost(run, own):
    record = json.loads(run(*TAG, "--format", "jsonl", stdin=json.dumps(own | {"text": "你好"})).stdout)
    assert (record.pop("text"), record.pop("spans")) == ("你好", [])
    assert list(record.values()) == list(own.values())


@pytest.mark.parametrize(("count", "jobs"), [(0, 1), (1, 1), (30_000, 2)])
def test_json_is_one_list(run, tmp_path, count, jobs):
    run(
        *TAG,
        "-j",
        jobs,
        "-o",
        tmp_path / "out.json",
        stdin="".join(f'{{"text": "", "n": {n}}}\n' for n in range(count)),
    )
    assert [record["n"] for record in json.loads((tmp_path / "out.json").read_bytes())] == list(range(count))
