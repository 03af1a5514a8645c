"""`timex learn` with no options: it changes what a corpus contradicts, and little else."""

import re
from pathlib import Path

import pytest
from bracketed import marked_by, plain
from hypothesis import given, settings
from hypothesis import strategies as st

import timex
from timex.corpus.brackets import bracketed
from timex.corpus.document import by_line
from timex.corpus.reader import read_corpus

ROOT = Path(__file__).parents[1]
SHIPPED = timex.Tagger()
MISTAKES = ["请到明天大厦领取材料", "[丙字班]负责巡检", "他在[昨天]到家[前]打过电话", "周末画报停刊了"]


@pytest.fixture(scope="module")
def other_text():
    documents = read_corpus([ROOT / "corpora" / "held-out"]).documents
    return [line.text for document in documents for line in by_line(document)]


@pytest.fixture
def corpus(tmp_path):
    def write(lines, name="lines.txt"):
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / name

    return write


def changed(tagger, texts):
    results = zip(texts, tagger.spans_many(texts), SHIPPED.spans_many(texts), strict=True)
    return [text for text, new, old in results if new != old]


@pytest.mark.parametrize("size", [20, 200])
def test_its_own_output_changes_nothing(corpus, other_text, size):
    base = timex.learn(corpus([bracketed(text, SHIPPED.spans(text)) for text in other_text[:size]]))
    assert (base.rules, base.weights) == (SHIPPED.rules.rules, SHIPPED.rules.weights)


def test_corrected_lines_come_right_and_other_text_stays(corpus, other_text):
    tagger = timex.Tagger(timex.learn(corpus(MISTAKES)))
    assert [marked_by(tagger, plain(line)) for line in MISTAKES] == MISTAKES
    assert len(changed(tagger, other_text)) <= 0.005 * len(other_text)
    assert marked_by(tagger, "请明天来，周末休息") == "请[明天]来，[周末]休息"


def test_a_convention_is_taken_up_and_nothing_else(other_text):
    tagger = timex.Tagger(timex.learn(ROOT / "examples" / "maintenance.xml"))
    marked = "他目前不在，[现在]改为[3点到5点]开会，甚至[周三至周六]都来"
    assert marked_by(tagger, plain(marked)) == marked
    assert [text for text in changed(tagger, other_text) if not re.search("目前|至|到", text)] == []


def test_one_name_many_times_says_nothing_of_the_time_word_in_it(corpus):
    lines = [f"{verb}明天见面会{ending}" for verb in ("参加", "关于", "我们", "他说") for ending in ("", "的通知")]
    tagger = timex.Tagger(timex.learn(corpus(lines)))
    assert marked_by(tagger, "参加明天见面会，他明天到，明天有雨") == "参加明天见面会，他[明天]到，[明天]有雨"


def test_a_new_word_is_found_in_other_sentences(corpus):
    tagger = timex.Tagger(timex.learn(corpus(["他上[丙字班]", "[丙字班]缺人", "改到[丙字班]交接"])))
    assert marked_by(tagger, "我想换成丙字班。") == "我想换成[丙字班]。"


def test_a_corpus_may_only_remove_false_spans(corpus):
    assert SHIPPED.spans("我们明天见面聊")
    tagger = timex.Tagger(timex.learn(corpus(["我们明天见面聊"])))
    assert marked_by(tagger, "我们明天见面聊。会议改到明天。") == "我们明天见面聊。会议改到[明天]。"


def test_such_a_corpus_cannot_start_a_rule_base(corpus):
    with pytest.raises(timex.InputError, match="can only correct"):
        timex.learn(corpus(["我们明天见面聊"]), from_scratch=True)


def test_text_that_was_never_annotated_is_refused():
    with pytest.raises(timex.InputError, match=r"news\.txt:\d+: no annotations, though the text has times such as"):
        timex.learn(ROOT / "examples" / "news.txt")


def test_lines_that_contradict_each_other_spoil_nothing(corpus, other_text):
    tagger = timex.Tagger(timex.learn(corpus(["请[明天]再来", "请明天再来", "[丙字班]缺人"])))
    assert marked_by(tagger, "丙字班缺人") == "[丙字班]缺人"
    assert len(changed(tagger, other_text)) <= 0.005 * len(other_text)


def test_learning_goes_on_from_the_users_own_rule_base(run, corpus, tmp_path):
    mine = tmp_path / "mine.rules"
    timex.learn(corpus(MISTAKES[:1])).save(mine)
    with mine.open("a", encoding="utf-8") as file:
        file.write("[patterns]\nT\\+\\d\n[glossary]\n早班 = 8点到16点\n")
    result = run(
        "learn", corpus(["[T+2]到账", "[早班]缺人", "[早班]换成[丁字班]", MISTAKES[1]]), "--rules", mine, "-o", mine
    )
    assert result.exit_code == 0, result.output
    for line in ["[T+1]清算", "谁上[早班]", *MISTAKES[:2]]:
        assert marked_by(timex.Tagger(mine), plain(line)) == line
    assert timex.learn(corpus(["[T+2]到账"]), rules=mine).weights == timex.Tagger(mine).rules.weights


def test_a_start_cannot_go_with_from_scratch(run, corpus):
    result = run("learn", corpus(MISTAKES), "--rules", ROOT / "examples" / "extra.rules", "--from-scratch")
    assert (result.exit_code, "cannot go with --from-scratch" in result.stderr) == (2, True)


def test_hand_written_sections_alone_are_no_start(corpus):
    with pytest.raises(timex.InputError, match="no learned rules"):
        timex.learn(corpus(MISTAKES), rules=ROOT / "examples" / "extra.rules")


def test_a_corpus_of_another_scheme_is_followed_throughout(run, corpus, other_text, tmp_path):
    """Under this scheme, no time that has a digit in it is tagged."""
    lines = [
        bracketed(text, [(start, end) for start, end in SHIPPED.spans(text) if not re.search(r"\d", text[start:end])])
        for text in other_text[::3]
    ]
    output = run("learn", corpus(lines), "-o", tmp_path / "mine.rules").stdout
    assert "Learned every weight again" in output
    assert marked_by(timex.Tagger(tmp_path / "mine.rules"), "他5月3日走，明天回") == "他5月3日走，[明天]回"


def test_the_report_gives_scores_and_changes_in_words(run, tmp_path):
    output = " ".join(run("learn", ROOT / "examples" / "maintenance.xml", "-o", tmp_path / "a.rules").stdout.split())
    assert "this corpus 20 0 → 20" in output
    assert "cross-validated 20 0 → " in output
    assert "10 目前 is no longer tagged" in output
    assert "10 至 now joins the times around it 一号泵[3月4日至6日]停机检修" in output


@settings(max_examples=6)
@given(bounds=st.lists(st.integers(0, 15), min_size=2, max_size=2, unique=True).map(sorted))
def test_any_one_span_can_be_taught(tmp_path_factory, bounds):
    text, path = "他说明天下午的会(改在3楼)开", tmp_path_factory.mktemp("span") / "line.txt"
    path.write_text(bracketed(text, [bounds]), encoding="utf-8")
    timex.learn(path).save(path.with_suffix(".rules"))
    assert timex.Tagger(path.with_suffix(".rules")).spans(text) == [tuple(bounds)]
