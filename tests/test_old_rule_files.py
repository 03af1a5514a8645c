"""Rule files saved by the first release, each beside what that release found with it."""

import re
from pathlib import Path

import pytest
from bracketed import marked_by, plain

import timex

FOLDER = Path(__file__).parent / "rule_files"
pytestmark = pytest.mark.parametrize("name", ["format-1-learned", "format-1-handwritten"])


def contents(path):
    """Each line's section and first column, with the other items on it."""
    section, rows = "", {}
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        section = line if re.fullmatch(r"\[[a-z0-9 -]+\]", line) else section
        first, _, rest = line.partition("\t")
        rows[section, first] = rest
    return rows


def test_it_opens_whole(name, tmp_path):
    timex.Tagger(FOLDER / f"{name}.rules").rules.save(tmp_path / "again.rules")
    old, new = contents(FOLDER / f"{name}.rules"), contents(tmp_path / "again.rules")
    assert new.keys() == old.keys()
    # The migration adds entries for the shape M beside those for N, and changes nothing else.
    assert all(new[key] == rest or ("N" in rest and is_within(rest, new[key])) for key, rest in old.items())


def is_within(old, new):
    characters = iter(new)
    return all(character in characters for character in old)


def test_a_format_1_weight_for_long_numbers_still_counts_for_those_like_a_month(name):
    tagger = timex.Tagger(FOLDER / f"{name}.rules")
    for frame in ("{}年", "等了{}天", "3月{}", "明天{}号"):
        assert tagger.spans(frame.format(202602)) == tagger.spans(frame.format(602602))


def test_it_tags_as_it_did(name):
    tagger = timex.Tagger(FOLDER / f"{name}.rules")
    for line in (FOLDER / f"{name}.tagged").read_text(encoding="utf-8").splitlines():
        assert marked_by(tagger, plain(line)) == line
