"""`timex eval`, with patterns simple enough to work the scores out on paper."""

import json

import pytest


@pytest.fixture
def evaluate(run, tmp_path):
    def call(pattern, corpus, *options, name="gold.xml"):
        (tmp_path / name).write_text(corpus, encoding="utf-8")
        (tmp_path / "a.rules").write_text(f"timex-rules 1\n[patterns]\n{pattern}", encoding="utf-8")
        result = run("eval", tmp_path / name, "--rules", tmp_path / "a.rules", *options)
        assert result.exit_code == 0, result.output
        return result.stdout.splitlines()

    return call


def row(lines, name):
    return next(([float(cell) for cell in line.split()[1:]] for line in lines if line.startswith(name)), None)


def tagged(text):
    return f"<DOC><DOCID>d</DOCID><TEXT>{text.replace('[', '<TIMEX2>').replace(']', '</TIMEX2>')}</TEXT></DOC>"


# Four annotations. 今天 and 明天 find five spans: two equal, one overlapping and two false.
MIXED = tagged("[今天]和[明天]，[明天下午]或[后天]\n说明天线，今天报")


def test_strict_and_relaxed_scores(evaluate):
    lines = evaluate("[今明]天", MIXED)
    assert row(lines, "strict") == [40.0, 50.0, 44.4]
    assert row(lines, "relaxed") == [60.0, 75.0, 66.7]
    assert [row(lines, name) for name in ("type", "value", "miss")] == [None] * 3


def test_errors_are_listed_in_order_with_context_from_their_own_line(evaluate):
    assert evaluate("[今明]天", MIXED, "--errors")[:5] == [
        "false  d  今天和明天，[明天]下午或后天",
        "miss   d  今天和明天，[明天下午]或后天",
        "miss   d  今天和明天，明天下午或[后天]",
        "false  d  说[明天]线，今天报",
        "false  d  说明天线，[今天]报",
    ]


@pytest.mark.parametrize(
    ("pattern", "text", "relaxed"),
    [
        ("今天到明天", "[今天]到[明天]", [100.0, 50.0, 66.7]),
        ("[今明]天", "[今天到明天]", [50.0, 100.0, 66.7]),
        ("下午", "[今天]下午", [0.0, 0.0, 0.0]),
        ("无此词", "[今天]", [0.0, 0.0, 0.0]),
    ],
)
def test_relaxed_matches_overlap_and_are_one_to_one(evaluate, pattern, text, relaxed):
    assert row(evaluate(pattern, tagged(text)), "relaxed") == relaxed


def test_types_and_values_are_scored_among_the_matches_that_have_them(evaluate):
    labels = [
        ("明天", {"type": "DATE", "value": "2024-05-16"}),
        ("明天", {"type": "TIME", "value": "2024-05-17"}),
        ("明天", {}),
        ("后天", {"type": "DATE", "value": "2024-05-17"}),
    ]
    corpus = "\n".join(
        json.dumps({"text": text, "ref": "2024-05-15", "spans": [{"start": 0, "end": 2} | label]})
        for text, label in labels
    )
    # Relaxed F1 is 6/7, and one of the two labelled matches is right.
    lines = evaluate("明天", corpus, name="gold.jsonl")
    assert row(lines, "type") == row(lines, "value") == [42.9, 50.0]
    assert row(lines, "dates") == [50.0]


@pytest.mark.parametrize(
    ("text", "value", "accuracy"),
    [
        ("18个月", "P1Y6M", 100),
        ("两周", "P14D", 100),
        ("一个月", "P30D", 0),
        ("2024年5月1日15点", "2024-05-01T15", 100),
        ("2024年5月1日15点", "2024-05-01T15:00:00", 100),
        ("2024年5月1日15点", "2024-05-01T15:30", 0),
        ("目前", "PRESENT_REF", 100),
    ],
)
def test_values_are_compared_by_meaning_and_timex2_types_follow_from_them(evaluate, text, value, accuracy):
    lines = evaluate(text, f'<TIMEX2 VAL="{value}">{text}</TIMEX2>')
    assert row(lines, "value")[-1] == accuracy
    assert row(lines, "type")[-1] == 100
