"""The table of traditional and look-alike characters."""

import runpy
from pathlib import Path

import pytest

import timex


def test_the_table_is_what_its_script_writes_even_beside_a_stray_opencc_file(tmp_path, monkeypatch):
    pytest.importorskip("opencc")
    (tmp_path / "t2s.json").write_text("{")
    script = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "tabulate_han_forms.py"))
    monkeypatch.chdir(tmp_path)
    assert Path(script["HAN_FORMS"]).read_text(encoding="utf-8") == script["table"]()


def test_the_radicals_that_a_pdf_has_for_characters_are_read_as_them():
    assert [found.value for found in timex.tag("于2024\uf98e5\u2f4915\u2f47开会", None)] == ["2024-05-15"]
