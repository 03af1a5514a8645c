"""A user's own patterns, and phrases never to tag."""

import pickle

import pytest

import timex


@pytest.fixture
def own(tmp_path):
    def write(body, encoding="utf-8"):
        path = tmp_path / "own.rules"
        path.write_bytes(f"timex-rules 1\n{body}".encode(encoding))
        return path

    return write


def found(tagger, text):
    return [text[start:end] for start, end in tagger.spans(text)]


def test_a_pattern_adds_to_the_shipped_rules(own):
    tagger = timex.Tagger(extra=own("# 排班\n[patterns]\n\n  [甲乙]班  \n"))
    assert found(tagger, "乙班请假，明天再说") == ["乙班", "明天"]
    assert found(pickle.loads(pickle.dumps(tagger)), "乙班请假") == ["乙班"]
    assert found(timex.Tagger(), "乙班请假") == []


def test_a_phrase_never_to_tag_bars_only_itself(own):
    text = "他明天开会，我明天休息"
    assert timex.Tagger().spans(text) == [(1, 3), (7, 9)]
    assert timex.Tagger(extra=own("[never]\n明天開會")).spans(text) == [(7, 9)]


def test_never_outranks_a_pattern_and_is_no_regex(own):
    tagger = timex.Tagger(own("[patterns]\n甲班\n[never]\n甲班.\n[patterns]\n乙班"))
    assert tagger.spans("甲班.甲班，乙班") == [(3, 5), (6, 8)]


@pytest.mark.parametrize("pattern", [r"第\d+财季Q", r"第[０-９]+財季ｑ"])
@pytest.mark.parametrize("text", ["第3财季Q", "第３財季Ｑ", "第3財季q"])
def test_scripts_widths_and_cases_match_alike(own, pattern, text):
    assert found(timex.Tagger(own(f"[patterns]\n{pattern}")), f"😀{text}。") == [text]


@pytest.mark.parametrize("pattern", ["（甲）班", r"\（甲\）班", r"\(甲\)班"])
def test_full_width_punctuation_is_literal(own, pattern):
    assert found(timex.Tagger(own(f"[patterns]\n{pattern}")), "甲班，(甲)班，（甲）班") == ["(甲)班", "（甲）班"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030", "big5"])
def test_a_small_file_saved_by_notepad(own, encoding):
    path = own("[patterns]\r\n早高峰\r\n下班時間\r\n[never]\r\n早高峰路", encoding)
    assert timex.Tagger(path).spans("早高峰路的早高峰") == [(5, 8)]


@pytest.mark.parametrize("pattern", [r"\d\s*班", r"\d(?=\s*班)", r"(?<=3\s*)班", r"\d[^x]+"])
def test_a_pattern_never_reaches_into_the_next_text(own, pattern):
    assert list(timex.Tagger(own(f"[patterns]\n{pattern}")).spans_many(["3", "班"])) == [[], []]


def test_a_pattern_that_can_match_nothing_gives_no_empty_spans(own):
    assert timex.Tagger(own("[patterns]\n班*")).spans("甲班乙") == [(1, 2)]


def test_the_command_takes_an_extra_file(run, own):
    result = run("tag", "--extra", own("[patterns]\n甲班"), "--ref", "2024-05-15", stdin="甲班请假")
    assert "<TIMEX2>甲班</TIMEX2>请假" in result.stdout


def test_a_regex_that_backtracks_is_stopped_and_named(own):
    tagger = timex.Tagger(extra=own("[patterns]\n甲班\n(?:一|一一)+$"))
    with pytest.raises(timex.InputError, match=r"own\.rules, line 4: \(\?:一\|一一\)\+\$ was stopped"):
        tagger.tag("一" * 80 + "。")


BAD_LINES = [
    ("(甲班", "not a valid regex"),
    ("(?V1)甲班", "not a valid regex"),
    ("(" * 2000 + ")" * 2000, "not a valid regex"),
    ("甲{100000000}", "more than 100,000"),
    ("((甲{999}){999}){999}", "more than 100,000"),
    ("(" * 20 + "甲" + ")+" * 20, "more than 100,000"),
    ("甲" * 10_001, "at most 10,000"),
    ("[nevr]", "no heading"),
    ("[Never]", "no heading"),
    ("【never】", "no heading"),
    ("甲班  # 排班", "a line of its own"),
]


@pytest.mark.parametrize(("line", "cause"), BAD_LINES, ids=[line[:20] for line, _ in BAD_LINES])
def test_a_bad_line_is_refused_on_loading(own, line, cause):
    with pytest.raises(timex.InputError, match=rf"own\.rules, line 3: .*{cause}"):
        timex.Tagger(extra=own(f"[patterns]\n{line}"))


def test_too_many_lines_are_refused(own):
    with pytest.raises(timex.InputError, match="at most 100,000 lines"):
        timex.Tagger(extra=own("[never]\n" + "甲班\n" * 100_001))


def test_a_pattern_before_any_heading_is_refused(own):
    with pytest.raises(timex.InputError, match=r"line 2: .*a heading such as \[patterns\]"):
        timex.Tagger(extra=own("甲班"))


@pytest.mark.parametrize("text", ["16180元", "6180元", "１６１８元", "3.618米", "618.5元", "2,618元", "618,000元"])
def test_a_pattern_does_not_fire_inside_a_longer_number(own, text):
    assert timex.Tagger(own("[patterns]\n618")).spans(text) == []


@pytest.mark.parametrize("text", ["618", "京东618大促", "去年618.", "618,11点开抢", "促销,618"])
def test_a_number_that_stands_alone_is_matched(own, text):
    assert found(timex.Tagger(own("[patterns]\n61|618")), text) == ["618"]
