"""What the library promises a program that calls it, apart from what any one expression means."""

import copy
import gc
import json
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta, timezone
from itertools import count, islice, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

import timex

WEDNESDAY = "2024-05-15T10:00"
PIECES = [
    "明天",
    "下周三",
    "下午",
    "3点",
    "到",
    "2008年",
    "5月",
    "12日",
    "当天",
    "每",
    "前",
    "开会",
    "，",
    "\n",
    "\0",
    "😀",
    "１",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
REFS = st.none() | st.datetimes(datetime(1990, 1, 1), datetime(2040, 1, 1))


def values(found):
    return [expression.value for expression in found]


def test_a_result_and_its_range():
    first, second = timex.tag("下周三下午3点到5点开会", ref=WEDNESDAY)
    assert (first.start, first.end, first.text) == (0, 7, "下周三下午3点")
    assert (first.type, first.value, first.mod) == ("TIME", "2024-05-22T15:00", None)
    assert first.interval[0] == datetime(2024, 5, 22, 15)
    assert first.range is second.range
    assert first.range == timex.Range(datetime(2024, 5, 22, 15), datetime(2024, 5, 22, 17), "下周三下午3点到5点")


def test_to_dict_is_plain_json():
    found = [expression.to_dict() for expression in timex.tag("明天见，每周三开会，3点到5点休息。", WEDNESDAY)]
    assert json.loads(json.dumps(found)) == found
    assert found[0]["interval"] == ["2024-05-16T00:00:00", "2024-05-17T00:00:00"]


def test_offsets_count_code_points_of_the_callers_string():
    text = "😀𠮷\r\n我們２０２４年５月１日見"
    [found] = timex.tag(text)
    assert (found.start, found.end, found.text) == (6, 15, "２０２４年５月１日")
    assert timex.Tagger().spans(text) == [(6, 15)]


@pytest.mark.parametrize("ref", [datetime(2024, 2, 28, 23, 59), date(2024, 2, 28), "2024-02-28", "2024-02-28T23:59"])
def test_each_kind_of_reference_time(ref):
    [found] = timex.tag("明天见", ref)
    assert (found.value, found.interval) == ("2024-02-29", (datetime(2024, 2, 29), datetime(2024, 3, 1)))


def test_pandas_and_numpy_times_and_missing_values():
    pd = pytest.importorskip("pandas")
    stamp = pd.Timestamp("2024-02-28 10:00:00.123456789")
    refs = [stamp, stamp.to_datetime64(), pd.NaT, pd.NaT.to_datetime64(), pd.NA]
    assert [*map(values, timex.tag_many(["明天见"] * 5, refs))] == [["2024-02-29"]] * 2 + [["XXXX-XX-XX"]] * 3
    assert list(timex.tag_many([pd.NA, pd.NaT])) == [[], []]


def test_an_unknown_reference_time_gives_x_fields_and_no_interval():
    relative, absolute = timex.tag("明天见。他生于1990年5月1日。", None)
    assert (relative.value, relative.interval, absolute.value) == ("XXXX-XX-XX", None, "1990-05-01")


def test_left_out_the_reference_time_is_the_local_time_at_the_call():
    before = date.today().isoformat()
    found = [*timex.tag("今天很热"), *next(timex.tag_many(["今天很热"]))]
    assert [before <= value <= date.today().isoformat() for value in values(found)] == [True, True]


def test_one_instant_in_two_zones_gives_each_zones_own_tomorrow():
    instant, beijing = datetime(2024, 5, 15, 20, tzinfo=UTC), timezone(timedelta(hours=8))
    [west], [east] = timex.tag_many(["明天见"] * 2, [instant, instant.astimezone(beijing)])
    assert west.interval[0].isoformat() == "2024-05-16T00:00:00+00:00"
    assert east.interval[0].isoformat() == "2024-05-17T00:00:00+08:00"


@pytest.mark.parametrize("missing", [None, float("nan"), ""])
def test_a_missing_text_gives_an_empty_list_in_its_place(missing):
    tagger, texts = timex.Tagger(), [missing, "明天见", missing]
    assert tagger.tag(missing) == tagger.spans(missing) == []
    assert list(tagger.spans_many(texts)) == [[], [(0, 2)], []]
    assert [*map(values, tagger.tag_many(texts, [None, WEDNESDAY, None]))] == [[], ["2024-05-16"], []]


@pytest.mark.parametrize("text", [20240515, 1.5, True, "明天".encode(), ["明天"], date(2024, 5, 15)])
def test_a_text_of_another_type_is_an_error_that_names_the_type(text):
    tagger = timex.Tagger()
    for call in (tagger.tag, tagger.spans, timex.parse):
        with pytest.raises(TypeError, match=f"not {type(text).__name__}"):
            call(text)
    for call in (tagger.tag_many, tagger.spans_many):
        with pytest.raises(TypeError, match=f"not {type(text).__name__}"):
            list(call(["明天见", text]))


@pytest.mark.parametrize("texts", ["明天见", b"bytes", None, 3])
def test_one_text_in_place_of_several_is_refused_at_the_call(texts):
    for call in (timex.tag_many, timex.Tagger().spans_many):
        with pytest.raises(TypeError, match="several texts"):
            call(texts)


@pytest.mark.parametrize(
    ("ref", "error"),
    [(1715738400, TypeError), (b"2024-05-15", TypeError), ("soon", ValueError), ("2024-02-30", ValueError)],
)
def test_a_bad_reference_time_is_an_error_even_where_no_text_needs_it(ref, error):
    with pytest.raises(error, match=r"reference time|date"):
        timex.tag("你好", ref)
    with pytest.raises(error, match=r"reference time|date"):
        list(timex.tag_many(["你好"], [ref]))


@pytest.mark.parametrize("refs", [[], [WEDNESDAY], [WEDNESDAY] * 3])
def test_references_of_another_length_are_an_error(refs):
    with pytest.raises(ValueError, match=f"2 texts and {len(refs)} reference times"):
        timex.tag_many(["明天见", "你好"], refs)
    with pytest.raises(ValueError, match="one for all, or one each"):
        list(timex.tag_many(iter(["明天见", "你好"]), iter(refs)))


def test_the_texts_before_a_bad_reference_time_get_their_results():
    results = timex.tag_many(["明天见", "你好", "后天见"], [WEDNESDAY, WEDNESDAY, "soon"])
    assert [values(next(results)), values(next(results))] == [["2024-05-16"], []]
    with pytest.raises(ValueError, match="soon"):
        next(results)


def test_the_texts_before_a_failing_source_of_reference_times_get_their_results():
    def refs():
        yield WEDNESDAY
        raise OSError("gone")

    results = timex.tag_many(["明天见", "后天见"], refs())
    assert values(next(results)) == ["2024-05-16"]
    with pytest.raises(OSError, match="gone"):
        next(results)


@pytest.mark.parametrize("is_on", [True, False])
def test_the_callers_code_runs_with_the_garbage_collector_as_it_set_it(is_on):
    seen = []

    def noting(items):
        for item in items:
            seen.append(gc.isenabled())
            yield item

    (gc.enable if is_on else gc.disable)()
    try:
        list(noting(timex.tag_many(noting(["明天见"] * 2), noting([WEDNESDAY] * 2))))
        list(noting(timex.Tagger().spans_many(["明天见"])))
        list(noting(timex.tag("好，" * 5000 + "明天见", WEDNESDAY)))
    finally:
        gc.enable()
    assert seen == [is_on] * 8


def test_batches_in_many_threads_leave_the_garbage_collector_on():
    tagger = timex.Tagger()
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda _: values(next(tagger.tag_many(["明天见"], WEDNESDAY))), range(400)))
    assert found == [["2024-05-16"]] * 400
    assert gc.isenabled()


def test_no_texts_give_no_results():
    assert list(timex.tag_many([])) == list(timex.tag_many([], [])) == list(timex.Tagger().spans_many([])) == []


def test_nothing_is_read_before_a_result_is_asked_for():
    texts = iter(["明天见"])
    timex.tag_many(texts)
    timex.Tagger().spans_many(texts)
    assert list(texts) == ["明天见"]


def test_endless_streams():
    days = (date(2024, 2, 27) + timedelta(days) for days in count())
    assert [*map(values, islice(timex.tag_many(repeat("明天见"), days), 2))] == [["2024-02-28"], ["2024-02-29"]]
    assert next(timex.Tagger().spans_many(repeat(None))) == []


@given(st.lists(st.tuples(TEXTS, REFS), max_size=6))
def test_a_batch_equals_one_by_one(cases):
    tagger, texts, refs = timex.Tagger(), [text for text, _ in cases], [ref for _, ref in cases]
    one_by_one = list(map(tagger.tag, texts, refs))
    assert list(tagger.tag_many(texts, refs)) == one_by_one
    extents = [[(expression.start, expression.end) for expression in found] for found in one_by_one]
    assert list(tagger.spans_many(texts)) == list(map(tagger.spans, texts)) == extents


def test_texts_and_references_stay_paired_through_a_long_batch():
    days = [date(2000, 1, 1) + timedelta(days) for days in range(5000)]
    texts = ["好，" * (200_000 if n == 2500 else n % 3) + "今天很热" for n in range(len(days))]
    found = [(expression.start, expression.value) for [expression] in timex.tag_many(texts, days)]
    assert found == [(len(text) - 4, day.isoformat()) for text, day in zip(texts, days, strict=True)]


@pytest.mark.parametrize(("prefer", "value"), [("past", "2024-05-03"), ("future", "2025-05-03")])
def test_prefer_reaches_every_entry_point(prefer, value):
    found = [
        *timex.tag("5月3日", WEDNESDAY, prefer=prefer),
        *next(timex.tag_many(["5月3日"], WEDNESDAY, prefer=prefer)),
        timex.parse("5月3日", WEDNESDAY, prefer=prefer),
    ]
    assert values(found) == [value] * 3


def test_an_unknown_preference_lists_the_choices():
    with pytest.raises(ValueError, match=r"'past' or 'future'.*'soon'"):
        timex.Tagger(prefer="soon")


@pytest.mark.parametrize("name", ["rules", "prefer", "ref"])
def test_a_tagger_cannot_be_changed(name):
    with pytest.raises(AttributeError):
        setattr(timex.Tagger(), name, None)


def test_a_taggers_rule_base_cannot_be_changed():
    with pytest.raises(AttributeError):
        timex.Tagger().rules.threshold = 0.9


def test_changing_a_result_changes_no_later_one():
    found = timex.tag("明天见", WEDNESDAY)
    found[0].to_dict()["interval"].clear()
    found.pop().value = "changed"
    assert values(timex.tag("明天见", WEDNESDAY)) == ["2024-05-16"]


def test_a_tagger_pickles_with_its_preference():
    tagger = timex.Tagger(prefer="future")
    for twin in (pickle.loads(pickle.dumps(tagger)), copy.deepcopy(tagger)):
        assert values(twin.tag("5月3日", WEDNESDAY)) == ["2025-05-03"]


def test_a_pickled_tagger_carries_its_own_rules_without_their_file(tmp_path):
    corpus, rules = tmp_path / "corpus.xml", tmp_path / "mine.rules"
    corpus.write_text("<TEXT>他<TIMEX2>1999年</TIMEX2>来的，明天走。</TEXT>", encoding="utf-8")
    timex.learn(corpus, merge="adjacent").save(rules)
    pickled = pickle.dumps(timex.Tagger(rules=rules))
    rules.unlink()
    assert pickle.loads(pickled).spans("明天说2008年的事") == [(3, 8)]


def test_results_pickle():
    found = timex.tag("每周三开会，北京时间明天3点到5点休息", "2024-05-15T10:00+08:00")
    assert len(found) >= 3
    assert pickle.loads(pickle.dumps(found)) == found


def test_threads_that_share_a_tagger_keep_their_own_texts_and_dates():
    tagger, days = timex.Tagger(), [date(2024, 1, 1) + timedelta(days) for days in range(200)]

    def tag(day):
        [found] = tagger.tag("好，" * day.day + "明天见", day)
        return found.start, found.value

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)  # so that threads change places in the middle of a call
    try:
        with ThreadPoolExecutor(8) as threads:
            found = list(threads.map(tag, days))
    finally:
        sys.setswitchinterval(usual)
    assert found == [(2 * day.day, (day + timedelta(1)).isoformat()) for day in days]


def test_importing_and_tagging_print_nothing_write_nothing_and_load_nothing_heavy(tmp_path):
    program = """
import os, sys
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(arguments))

import timex
texts = ["明天见", "農曆八月十五見", "今年清明节放假", "每周三开会", "3个工作日后发货", "美东时间下午3点开盘"]
assert all(timex.tag_many(texts, "2024/5/15"))
assert timex.tag("明天见") and timex.parse("明天").value

assert not (written := [path for path, _, flags in opened if flags & (os.O_WRONLY | os.O_RDWR)]), written
assert not (heavy := {"jieba", "lxml", "pandas"} & set(sys.modules)), heavy
"""
    folders = dict.fromkeys(["HOME", "TMPDIR", "XDG_CACHE_HOME"], str(tmp_path))
    done = subprocess.run([sys.executable, "-Bc", program], cwd=tmp_path, env=os.environ | folders, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr.decode()) == (0, b"", "")
    assert list(tmp_path.iterdir()) == []
