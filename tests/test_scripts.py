"""The experiment and benchmark scripts, on corpora small enough to score by hand."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[1] / "scripts"


def run(script, *arguments):
    return subprocess.run([sys.executable, SCRIPTS / script, *arguments], capture_output=True, encoding="utf-8")


def table(done):
    """The rows of the Markdown tables printed, headings included."""
    assert done.returncode == 0, done.stderr
    return [line.strip("| ").split(" | ") for line in done.stdout.splitlines() if line.startswith("| ")]


def corpus(path, lines):
    """Lines with their expressions in brackets, as one document."""
    tagged = "\n".join(lines).replace("[", "<TIMEX2>").replace("]", "</TIMEX2>")
    path.write_text(f"<TEXT>\n{tagged}\n</TEXT>", encoding="utf-8")
    return path


@pytest.fixture
def train(tmp_path):
    """60 expressions. Years are always times; a decimal is one time in five, so pruning drops its rule."""
    years = [f"他[{year}年]来到北京。" for year in range(1950, 2009)]
    decimals = ["我们[10.1]放假。", *(f"比值是{number}。" for number in ("3.14", "2.71", "1.41", "9.81"))]
    return corpus(tmp_path / "train.xml", years + decimals)


@pytest.fixture
def held_out(tmp_path):
    return corpus(tmp_path / "test.xml", ["她[2015年]来到上海。", "我们[5.1]放假。", "比值是6.28。", "比值是1.73。"])


def test_experiments_compare_the_four_systems_and_draw_the_plot(train, held_out, tmp_path):
    pytest.importorskip("matplotlib")
    _, *rows = table(run("experiments.py", train, held_out, "--plot", tmp_path / "plot.png"))
    assert [row[0] for row in rows] == ["Hand-written", "Unpruned", "Pruned at λ = 0.6", "Learned merging"]
    assert rows[1][1:] == ["2", "50.0", "100.0", "66.7", "66.7"]
    assert rows[2][1:] == ["1", "100.0", "50.0", "66.7", "66.7"]
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_learning_curve_doubles_up_to_the_whole_corpus(train, tmp_path):
    years = corpus(tmp_path / "years.xml", ["他[2015年]来到北京。"])
    assert table(run("learning_curve.py", train, years)) == [
        ["Expressions", "Default", "From scratch"],
        *([size, "100.0", "100.0"] for size in ("25", "50", "60 (all)")),
    ]


@pytest.mark.parametrize("script", ["experiments.py", "learning_curve.py", "benchmark.py"])
def test_a_missing_file_is_named_without_a_traceback(script, train, tmp_path):
    if script == "experiments.py":
        pytest.importorskip("matplotlib")
    done = run(script, tmp_path / "absent.jsonl", train)
    assert done.returncode == 2
    assert "absent.jsonl" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_benchmark_reports_every_path_beside_jionlp(tmp_path):
    if not all(map(find_spec, ("jionlp", "pandas"))):
        pytest.skip("needs the benchmark extra")
    records = [{"text": "明天下午三点开会", "ref": "2024-05-15"}, {"text": None}, {"text": "你好", "ref": None}]
    (tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, records)))
    done = run("benchmark.py", tmp_path / "texts.jsonl", "--runs", "1")
    assert [row[0].split()[0] for row in table(done)] == [
        *("Path", "JioNLP", "Batch,", "Batch,", "One", "`schedule`", "`periods`", "pandas"),
        *("Library", "JioNLP", "timex"),
    ]
    assert done.stdout.startswith("### texts.jsonl: 2 texts, 10 characters")
    assert done.stderr == ""


def test_the_benchmark_tags_a_folder_of_small_files(tmp_path):
    (tmp_path / "article.txt").write_text("通知\n明天下午三点开会。\n", encoding="utf-8")
    assert [row[0] for row in table(run("benchmark.py", tmp_path, "--small-files", "3", "--runs", "1"))] == [
        "Files",
        "3",
    ]


def test_the_benchmark_names_a_bad_record(tmp_path):
    (tmp_path / "texts.jsonl").write_text('{"text": "a"}\n{"text": 3}\n')
    assert "texts.jsonl, line 2" in run("benchmark.py", tmp_path / "texts.jsonl").stderr


def test_the_teaching_script_measures_each_promise(tmp_path):
    lines = corpus(tmp_path / "lines.xml", [*(f"他[{year}年]来到北京。" for year in range(1800, 2009)), "[丙字班]缺人"])
    rows = dict(table(run("teaching.py", lines, "--draws", "1")))
    assert rows["200 lines of its own output: other lines unchanged, %"] == "100.0 (worst 100.0)"
    assert rows["1 corrected lines: right afterwards"] == "1.0 (worst 1.0)"
    assert rows["lines.xml: lines with a span error in review's first tenth"] == "1 of 1"
