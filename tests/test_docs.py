"""Runs the examples in the READMEs and docs. A page's blocks run in order, in a folder with a copy of examples/."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("corpora/*/README.md")])
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
EXTRAS = {"pandas": ["pandas"], "spacy": ["spacy"], "spark": ["pandas", "pyspark"]}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def python_examples():
    """A page's blocks as one session, except that a block for an optional library stands alone and can be skipped."""
    for page in PAGES:
        sessions = {}
        for block in blocks(page, "python"):
            extra = next((extra for extra in EXTRAS if re.search(rf"import {extra}|timex\.{extra}", block)), "core")
            sessions[extra] = sessions.get(extra, "") + block + "\n"
        for extra, session in sessions.items():
            yield pytest.param(session, EXTRAS.get(extra, []), id=f"{name_of(page)}-{extra}")


@pytest.fixture
def beside_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("session", "libraries"), list(python_examples()))
def test_python_examples_give_what_they_show(session, libraries, beside_examples):
    for library in libraries:
        pytest.importorskip(library)
    examples = doctest.DocTestParser().get_doctest(session, {}, "example", None, 0)
    report = []
    result = doctest.DocTestRunner(verbose=False, optionflags=LOOSELY).run(examples, out=report.append)
    assert result.attempted, "write Python examples with >>> prompts"
    assert not result.failed, "".join(report)


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=name_of)
def test_commands_print_what_they_show(page, beside_examples):
    this_timex = f'timex() {{ {shlex.quote(sys.executable)} -m timex "$@"; }}\n'
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        done = subprocess.run(
            this_timex + command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        assert done.returncode == 0, f"$ {command}\n{done.stdout}"
        assert doctest.OutputChecker().check_output(shown, done.stdout, LOOSELY), f"$ {command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([\w./-]+)[#)]", page.read_text(encoding="utf-8"), re.ASCII)
    assert [target for target in targets if not (page.parent / target).exists()] == []
