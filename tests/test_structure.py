"""What the architecture page promises."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "timex"
TREES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for path in PACKAGE.rglob("*.py")
}
STAGES = ["algebra", "lexicon", "grammar", "context", "answers"]


def imports(module):
    """Those of a function's body count too."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.ImportFrom) and node.module in TREES:
            names = {f"{node.module}.{alias.name}" for alias in node.names}
            yield from names & TREES.keys() or [node.module]


def stage_of(module):
    return module.removeprefix("timex.").partition(".")[0]


def test_no_imports_run_in_a_circle():
    assert len(list(TopologicalSorter({module: set(imports(module)) for module in TREES}).static_order())) == len(TREES)


@pytest.mark.parametrize("stage", [*STAGES, "matching"])
def test_a_stage_imports_only_those_before_it(stage):
    allowed = STAGES[: STAGES.index(stage)] if stage in STAGES else []
    used = {stage_of(other) for module in TREES if stage_of(module) == stage for other in imports(module)}
    assert used & {*STAGES, "matching", "learning", "corpus", "cli", "tagger"} <= {stage, *allowed}


@pytest.mark.parametrize("module", [module for module in TREES if stage_of(module) in STAGES])
def test_chinese_lives_in_the_tables(module):
    """Docstrings and the examples of productions may show some."""
    nodes = list(ast.walk(TREES[module]))
    shown = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    shown |= {
        id(node.args[2]) for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "production"
    }
    strings = [node.value for node in nodes if isinstance(node, ast.Constant) and id(node) not in shown]
    assert [text for text in strings if isinstance(text, str) and re.search("[\u4e00-\u9fff]", text)] == []
