"""Sentences of the kinds that users of other taggers report, with model-labelled spans and values."""

import json
from pathlib import Path

import pytest

import timex

LINES = Path(__file__).with_name("user_cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
FIELDS = ("start", "end", "type", "value")
# These take their value from the words around them, so their spans cannot be read alone.
NEED_CONTEXT = ("range-", "anaphora-", "direction-from-context-")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_case_is_wholly_right(case):
    found = [{field: getattr(span, field) for field in FIELDS} for span in timex.tag(case["text"], case["ref"])]
    assert found == [{field: span[field] for field in FIELDS} for span in case["spans"]]


@pytest.mark.parametrize(
    "case",
    [case for case in CASES if case["spans"] and not case["id"].startswith(NEED_CONTEXT)],
    ids=lambda case: case["id"],
)
def test_every_labelled_span_has_its_value_when_parsed_alone(case):
    found = [timex.parse(span["text"], case["ref"]) for span in case["spans"]]
    assert [(span.type, span.value) for span in found] == [(span["type"], span["value"]) for span in case["spans"]]
