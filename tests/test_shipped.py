"""The shipped rule base, the corpus that it is learned from, and the other generated files."""

import runpy
from pathlib import Path

import pytest

import timex
from timex.corpus.document import by_line
from timex.corpus.reader import read_corpus

ROOT = Path(__file__).parents[1]
CORPUS = ROOT / "corpora" / "default"


@pytest.fixture(scope="module")
def lines():
    return [line for document in read_corpus([CORPUS]).documents for line in by_line(document)]


def test_the_shipped_rule_base_is_what_the_corpus_teaches(tmp_path):
    timex.learn(CORPUS, from_scratch=True).save(tmp_path / "fresh.rules")
    shipped = (ROOT / "rules" / "default.rules").read_bytes()
    is_current = (tmp_path / "fresh.rules").read_bytes() == shipped
    assert is_current, "run scripts/build_rules.py"
    assert len(shipped) < 2_000_000


def test_the_generated_files_are_what_the_generator_writes():
    generate = runpy.run_path(str(ROOT / "scripts" / "generate_formats.py"))["generate"]
    is_current = dict(generate()) == {path: path.read_text(encoding="utf-8") for path in CORPUS.glob("generated/*")}
    assert is_current, "run scripts/generate_formats.py"


def test_the_written_corpus_is_large_and_has_no_repeats(lines):
    written = [line for line in lines if not line.id.startswith("generated-")]
    labels = {}
    for line in written:
        extents = [span[:2] for span in line.spans]  # values differ with the document's date
        assert labels.setdefault(line.text, extents) == extents
    assert len(labels) >= 5000
    assert sum(map(len, labels.values())) >= 7000


def test_every_labelled_span_has_its_pinned_value():
    listing = runpy.run_path(str(ROOT / "scripts" / "pin_values.py"))["listing"]().splitlines()
    pinned = (ROOT / "corpora" / "values.tsv").read_text(encoding="utf-8").splitlines()
    assert sorted(set(listing) ^ set(pinned))[:40] == [], "if these are meant, run scripts/pin_values.py"


@pytest.mark.parametrize("year", [2, 8, 23, 239, 700, 1582, 1644, 1912, 2023, 2033, 2499])
def test_the_calendar_table_is_what_the_library_computes(year):
    script = runpy.run_path(str(ROOT / "scripts" / "tabulate_calendar.py"))
    assert script["OUTPUT"].read_text(encoding="utf-8").splitlines()[year - 1] == script["row"](year)


def test_held_out_genres_are_unseen_and_tagged_well(lines):
    held_out = [
        line for document in read_corpus([ROOT / "corpora" / "held-out"]).documents for line in by_line(document)
    ]
    assert not {line.text for line in held_out if line.text} & {line.text for line in lines}
    labelled = {(line.text, span[:2]) for line in held_out for span in line.spans}
    found = {(line.text, extent) for line in held_out for extent in timex.Tagger().spans(line.text)}
    assert 2 * len(labelled & found) / (len(labelled) + len(found)) > 0.95
