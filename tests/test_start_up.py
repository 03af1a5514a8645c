"""The compiled form of the shipped rule base, and what a first call loads."""

import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import timex
from timex.matching import rulefile
from timex.matching.shipped import load_through

ROOT = Path(__file__).parents[1]
RULES = ROOT / "rules" / "default.rules"
TEXTS = [*(ROOT / "examples" / "news.txt").read_text(encoding="utf-8").split("\n"), "《明天》下週三15:30到5点😀"]


def run(code, folder=ROOT):
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def files(tmp_path):
    """A compiled form, and the rule file that it was made from."""
    pair = tmp_path / "small.compiled", tmp_path / "small.rules"
    pair[1].write_text("timex-rules 1\n[patterns]\n甲班\n[never]\n甲班长\n[glossary]\n早班 = 8点\n", encoding="utf-8")
    load_through(*pair)
    return pair


@pytest.mark.parametrize("is_learned", [True, False])
def test_the_compiled_form_gives_what_the_text_does_without_the_loader(files, monkeypatch, is_learned):
    compiled_file, rule_file = files[0], RULES if is_learned else files[1]
    from_text = load_through(compiled_file.with_name("other"), rule_file)
    monkeypatch.delattr(rulefile, "load")
    stored = load_through(compiled_file.with_name("other"), rule_file)
    assert stored.base == from_text.base
    assert list(map(type, stored.base.rules)) == list(map(type, from_text.base.rules))
    assert stored.extents([*TEXTS, "甲班长上早班"]) == from_text.extents([*TEXTS, "甲班长上早班"])


def test_the_shipped_rule_base_can_be_saved_and_sent_to_another_process(tmp_path):
    load_through(tmp_path / "compiled", RULES)
    pickle.loads(pickle.dumps(load_through(tmp_path / "compiled", RULES).base)).save(tmp_path / "saved.rules")
    assert (tmp_path / "saved.rules").read_bytes() == RULES.read_bytes()


def test_a_changed_rule_file_is_noticed(files):
    files[1].write_bytes(files[1].read_bytes().replace("甲班\n".encode(), "乙班\n".encode()))
    assert load_through(*files).extents(["甲班和乙班"]) == [[(3, 5)]]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-1], lambda data: data.replace(b"<", b">")])
def test_a_damaged_form_is_made_anew(files, damage):
    whole = files[0].read_bytes()
    files[0].write_bytes(damage(whole))
    assert load_through(*files).extents(["甲班"]) == [[(0, 2)]]
    assert files[0].read_bytes() == whole


def test_it_need_not_be_writable(files):
    files[0].write_bytes(b"stale")
    files[0].chmod(0o444)
    assert load_through(*files).extents(["甲班"]) == [[(0, 2)]]
    assert files[0].read_bytes() == b"stale"


def test_a_checkout_notices_changed_code_and_a_new_festival(tmp_path):
    for folder in ("timex", "rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.compiled"))
    probe = (
        "import sys, timex; print(timex.Tagger().spans('我们蓝莓采摘节见'), 'timex.matching.rulefile' in sys.modules)"
    )
    assert [run(probe, tmp_path), run(probe, tmp_path)] == ["[] True\n", "[] False\n"]

    with (tmp_path / "timex" / "matching" / "table.py").open("a") as code:
        code.write("# changed\n")
    assert run(probe, tmp_path) == "[] True\n"

    festivals = tmp_path / "timex" / "lexicon" / "tables" / "festivals.tsv"
    festivals.write_bytes(festivals.read_bytes().replace("植树节".encode(), "植树节 蓝莓采摘节".encode()))
    assert run(probe, tmp_path) == "[(2, 7)] False\n"


def test_importing_the_package_loads_nothing_else():
    assert (
        run("import sys, timex; print([name for name in sys.modules if name.startswith(('timex.', 'numpy'))])")
        == "[]\n"
    )


def test_a_first_result_loads_no_reader_of_files_and_no_learner():
    timex.Tagger()  # so that the compiled form is there
    loaded = run("import sys, timex; timex.tag('明天下午三点'); print(*sys.modules)").split()
    assert {"timex.files", "timex.answers", "timex.corpus", "timex.learning", "click", "regex"}.isdisjoint(loaded)


def test_a_working_day_before_any_calendar_has_a_reason_and_loads_none():
    probe = "import sys, timex; print(timex.tag('下一个工作日', '1998-01-15')[0].reason, 'holidays' in sys.modules)"
    assert run(probe) == "no working days are known before 2001 False\n"


def test_every_public_name_is_there():
    assert [getattr(timex, name).__name__ for name in timex.__all__] == timex.__all__
    assert set(timex.__all__) <= set(dir(timex))
    assert not hasattr(timex, "tagg")
