"""Each production's example, and the checks on the word tables."""

import pytest

import timex
from timex.folding import fold
from timex.grammar.engine import PRODUCTIONS, Grammar
from timex.grammar.parser import GOALS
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
