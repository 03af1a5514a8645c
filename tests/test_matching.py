"""The table against the printed regexes, and what tagging promises about offsets, scripts, batches and size."""

import pytest
import regex
from bracketed import marked_by, plain
from hypothesis import given
from hypothesis import strategies as st

import timex
from timex.folding import fold
from timex.matching.matcher import BLOCK_LENGTH, MAX_EXPRESSION_LENGTH
from timex.matching.table import MAX_PRIMITIVE_TOKENS, Table
from timex.matching.tokens import MARGIN, tokenize

TAGGER = timex.Tagger()
RULES = TAGGER.rules.rules
TABLE = Table([rule.regex for rule in RULES])
COMPILED = [regex.compile(rule.regex, regex.ASCII) for rule in RULES]

pieces = st.sampled_from(
    [rule.example for rule in RULES] + [*"0123456789一二十两，。的 :-/.\n", "２０２４", "禮拜", "😀"]
)
texts = st.lists(pieces, max_size=8).map("".join)


def matches_by_regex(text):
    """Each rule's match at each place, as long as it cuts no run of digits and is no longer than a primitive."""
    found = set()
    for number, compiled in enumerate(COMPILED):
        for first in compiled.finditer(text, overlapped=True):
            start = first.start()
            # Where one word of a set starts another, as 太平 does 太平真君, both match.
            ends = {end for end in range(start + 1, len(text) + 1) if compiled.fullmatch(text, start, end)}
            for end in {first.end()} if RULES[number].regex.endswith("+") else ends:
                cuts_digits = any(regex.fullmatch("[0-9]{2}", text[at - 1 : at + 1]) for at in (start, end))
                if not cuts_digits and len(regex.sub("[0-9]+", "0", text[start:end])) <= MAX_PRIMITIVE_TOKENS:
                    found.add((start, end, number))
    return found


@given(texts)
def test_the_table_finds_just_what_the_printed_regexes_do(text):
    text = MARGIN + text + MARGIN
    tokens = tokenize(text)
    found = list(zip(*(column.tolist() for column in tokens.in_characters(TABLE.matches(tokens.symbols))), strict=True))
    assert sorted(found) == sorted(matches_by_regex(fold(text)))


@given(st.lists(texts, max_size=6))
def test_a_batch_gives_what_single_calls_do(batch):
    assert list(TAGGER.spans_many(batch)) == [TAGGER.spans(text) for text in batch]


@given(texts | st.text(max_size=30))
def test_spans_are_ordered_apart_and_quote_the_callers_text(text):
    reached = 0
    for found in TAGGER.tag(text, "2024-05-15"):
        assert reached <= found.start < found.end <= len(text)
        assert found.text == text[found.start : found.end]
        reached = found.end


@pytest.mark.parametrize(
    "marked",
    [
        "[2008年5月12日下午2点48分]，四川发生地震",
        "会议定在[5月1日]（[周三]）[下午3点]",
        "展览从[5月1日]至[3日]举行",
        "需要[3]到[5天]才能到货",
        "截至[目前]，工程已持续长达[十年]",
        "请在[5月1日]前提交，[三天后]公布结果",
        "[农历腊月廿三]是北方人祭灶的日子",
        "他生于[康熙三年]，卒于[乾隆十年]",
        "[每周五下午两点]开例会",
        "他[当天]就走了，[次日]才到家",
        "[下周二]天津有雨",
        "这一点十分重要",
        "说明天线已经装好",
        "日本的月薪不高",
        "他[今年]18岁，读三年级",
        "比分是3:2，乘5号线回家",
    ],
)
def test_the_shipped_rule_base_follows_the_scheme(marked):
    assert marked_by(TAGGER, plain(marked)) == marked


def test_scripts_and_widths_match_alike():
    spellings = ["这个礼拜三下午3:30开会，两个钟头后结束", "這個禮拜三下午３：３０開會，兩個鐘頭後結束"]
    assert [TAGGER.spans(text) for text in spellings] == [[(0, 11), (14, 19)]] * 2


@pytest.mark.parametrize("offset", range(-12, 3))
def test_an_expression_across_a_block_boundary_is_whole(offset):
    start = BLOCK_LENGTH + offset
    assert TAGGER.spans("。" * start + "2008年5月12日下午开会") == [(start, start + 12)]


@pytest.mark.parametrize("unit", ["1", "一", "明天", "下", "3点到", "1-", "\0", "\ud800", "😀明天，", "9999999999天后"])
def test_hostile_text_gives_sound_spans(unit):
    text = unit * (70_000 // len(unit)) + "。我们明天见"
    found = TAGGER.tag(text, "2024-05-15")
    assert all(text[f.start : f.end] == f.text and len(f.text) <= MAX_EXPRESSION_LENGTH for f in found)
    assert (found[-1].start, found[-1].value) == (len(text) - 3, "2024-05-16")
