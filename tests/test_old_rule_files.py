"""Rule files saved by the first release, each beside what that release found with it."""

from pathlib import Path

import pytest
from bracketed import marked_by, plain

import timex

FOLDER = Path(__file__).parent / "rule_files"
pytestmark = pytest.mark.parametrize("name", ["format-1-learned", "format-1-handwritten"])


def test_it_opens_whole(name, tmp_path):
    timex.Tagger(FOLDER / f"{name}.rules").rules.save(tmp_path / "again.rules")
    _, *old = (FOLDER / f"{name}.rules").read_text(encoding="utf-8").splitlines()
    _, *new = (tmp_path / "again.rules").read_text(encoding="utf-8").splitlines()
    assert new == old


def test_it_tags_as_it_did(name):
    tagger = timex.Tagger(FOLDER / f"{name}.rules")
    for line in (FOLDER / f"{name}.tagged").read_text(encoding="utf-8").splitlines():
        assert marked_by(tagger, plain(line)) == line
