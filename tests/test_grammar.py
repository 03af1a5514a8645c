"""Each production's example, and the checks on the word tables."""

import shutil
from pathlib import Path

import pytest

import timex
from timex.folding import fold
from timex.grammar.engine import PRODUCTIONS, Grammar
from timex.grammar.parser import GOALS
from timex.lexicon import tables
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tokens import Locale

GRAMMAR, LEXICON = Grammar(PRODUCTIONS), Lexicon(Locale())
EXAMPLES = sorted({(production.name, production.example) for production in PRODUCTIONS})


@pytest.mark.parametrize(("name", "example"), EXAMPLES)
def test_the_example_needs_its_production_and_has_its_value(name, example):
    text, value = example.split(" = ")
    assert timex.parse(text, "2024-05-15T10:00").value == value
    shape = tuple(token.symbols for token in LEXICON.lex(fold(text)) if token.kind != "mod")
    others = [production for production in PRODUCTIONS if production.name != name]
    assert Grammar(others).best(shape, GOALS) != GRAMMAR.best(shape, GOALS)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("同日\tshift:then:0 unit:dya", "dya is none of"),
        ("同日\tshfit:then:0", "no kind of token called shfit"),
        ("同日\tshift:then", "wrong number of fields"),
        ("今\tshift:now:1", "今 already has a row"),
        ("同日 unit:day", "between tabs"),
    ],
)
def test_a_faulty_row_is_refused_with_its_line(tmp_path, monkeypatch, row, cause):
    shutil.copytree(Path(tables.__file__).parent, tmp_path, dirs_exist_ok=True)
    lines = [*(tmp_path / "words.tsv").read_text(encoding="utf-8").splitlines(), row]
    (tmp_path / "words.tsv").write_text("\n".join(lines), encoding="utf-8")
    monkeypatch.setattr(tables, "__file__", str(tmp_path / "__init__.py"))
    with pytest.raises(timex.InputError, match=f"words.tsv, line {len(lines)}: .*{cause}"):
        timex.Tagger(region="MO", fiscal_start=11)
