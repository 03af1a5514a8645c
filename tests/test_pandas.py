from datetime import date, datetime

import pytest

import timex

pd = pytest.importorskip("pandas")

from timex.pandas import tag_column  # noqa: E402

pytestmark = pytest.mark.filterwarnings("error")

WEDNESDAY = "2024-05-15T10:00"


def test_a_row_for_each_expression_under_its_texts_index():
    texts = pd.Series(["下周三下午3点到5点开会", "你好", "他昨天走了"], pd.Index(["a", "b", "c"], name="post"))
    found = tag_column(texts, WEDNESDAY)
    assert found.index.name == "post"
    assert list(found[["start", "end", "text", "type", "value"]].itertuples(name=None)) == [
        ("a", 0, 7, "下周三下午3点", "TIME", "2024-05-22T15:00"),
        ("a", 8, 10, "5点", "TIME", "2024-05-22T17:00"),
        ("c", 1, 3, "昨天", "DATE", "2024-05-14"),
    ]
    assert found.loc["a", "range_start"].tolist() == [datetime(2024, 5, 22, 15)] * 2
    assert found.loc["a", "range_end"].tolist() == [datetime(2024, 5, 22, 17)] * 2
    assert found.loc["c", ["interval_start", "interval_end"]].tolist() == [datetime(2024, 5, 14), datetime(2024, 5, 15)]
    assert found.loc["c", ["range_start", "mod", "zone", "rule", "reason"]].isna().all()


@pytest.mark.parametrize("dtype", [None, object, "string", "category"])
def test_empty_cells_give_no_rows(dtype):
    texts = pd.Series([None, float("nan"), "", "明天见", pd.NA], dtype=dtype)
    assert tag_column(texts, WEDNESDAY)["value"].to_dict() == {3: "2024-05-16"}


@pytest.mark.parametrize("cells", [[], ["你好"], [float("nan")]])
def test_with_nothing_found_the_columns_and_their_types_stay(cells):
    frame = pd.DataFrame({"text": cells, "date": pd.to_datetime([WEDNESDAY] * len(cells))})
    found = tag_column(frame["text"], frame["date"])
    assert found.empty
    assert found.dtypes.equals(tag_column(pd.Series(["明天见"]), WEDNESDAY).dtypes)


@pytest.mark.parametrize("dtype", [object, "datetime64[ns]", "datetime64[s]", "timestamp[us][pyarrow]"])
def test_each_text_counts_from_its_own_date_and_a_missing_one_is_unknown(dtype):
    if "pyarrow" in str(dtype):
        pytest.importorskip("pyarrow")
    dates = pd.Series([datetime(2024, 2, 28), None, datetime(2023, 12, 31)], dtype=dtype)
    found = tag_column(pd.Series(["明天见"] * 3), dates)
    assert found["value"].tolist() == ["2024-02-29", "XXXX-XX-XX", "2024-01-01"]
    assert found["interval_start"].isna().tolist() == [False, True, False]


def test_dates_may_be_strings_or_days():
    texts = pd.Series(["明天见"] * 3)
    found = tag_column(texts, pd.Series(["2024/2/28", float("nan"), date(2023, 12, 31)]))
    assert found["value"].tolist() == ["2024-02-29", "XXXX-XX-XX", "2024-01-01"]


def test_a_column_of_arrow_days():
    pytest.importorskip("pyarrow")
    days = pd.Series([date(2024, 2, 28), None], dtype="date32[pyarrow]")
    assert tag_column(pd.Series(["明天见"] * 2), days)["value"].tolist() == ["2024-02-29", "XXXX-XX-XX"]


def test_a_duplicate_index_multiplies_no_rows():
    frame = pd.DataFrame({"text": ["明天见", "你好", "昨天走了"], "date": ["2024-01-01", None, "2024-03-01"]}, [7] * 3)
    assert list(tag_column(frame["text"], frame["date"])["value"].items()) == [(7, "2024-01-02"), (7, "2024-02-29")]


def test_a_multi_index_is_kept_and_joins_back():
    index = pd.MultiIndex.from_tuples([("a", 1), ("a", 2), ("b", 1)], names=["thread", "post"])
    frame = pd.DataFrame({"body": ["你好", "明天见", "昨天走了"]}, index)
    joined = frame.join(tag_column(frame["body"], WEDNESDAY), how="inner")
    assert joined.index.names == ["thread", "post"]
    assert joined["value"].to_dict() == {("a", 2): "2024-05-16", ("b", 1): "2024-05-14"}


def test_aware_dates_give_wall_clock_times_and_their_zone():
    dates = pd.Series(pd.to_datetime(["2024-05-15T20:00Z", None])).dt.tz_convert("Asia/Shanghai")
    found = tag_column(pd.Series(["明天下午3点开会", "2020年5月1日开业"]), dates)
    assert found["interval_start"].tolist() == [datetime(2024, 5, 17, 15), datetime(2020, 5, 1)]
    assert found["zone"].fillna("none").tolist() == ["Asia/Shanghai", "none"]


def test_every_time_in_a_row_is_on_the_clock_of_that_rows_zone():
    text = "北京时间2024年5月1日8点到美东时间2024年5月1日10点"
    found = tag_column(pd.Series([text]), WEDNESDAY)
    assert found["zone"].tolist() == ["Asia/Shanghai", "America/New_York"]
    assert found["range_start"].tolist() == [datetime(2024, 5, 1, 8), datetime(2024, 4, 30, 20)]
    assert found["range_end"].tolist() == [datetime(2024, 5, 1, 22), datetime(2024, 5, 1, 10)]


def test_years_beyond_the_reach_of_nanoseconds():
    found = tag_column(pd.Series(["公元618年，唐朝建立。", "1644年4月25日，北京陷落。", "2300年1月1日到期"]), WEDNESDAY)
    assert found["interval_start"].tolist() == [datetime(618, 1, 1), datetime(1644, 4, 25), datetime(2300, 1, 1)]


def test_a_set_has_its_rule_and_an_impossible_date_its_reason():
    weekly, impossible = tag_column(pd.Series(["每周三开会", "2023年2月30日交货"]), WEDNESDAY).itertuples()
    assert {"FREQ=WEEKLY", "BYDAY=WE"} <= set(weekly.rule.rpartition("RRULE:")[2].split(";"))
    assert pd.isna(impossible.value)
    assert impossible.reason


def test_a_tagger_of_ones_own():
    found = tag_column(pd.Series(["5月3日"]), WEDNESDAY, tagger=timex.Tagger(prefer="future"))
    assert found["value"].tolist() == ["2025-05-03"]


def test_a_whole_frame_is_refused():
    with pytest.raises(TypeError, match=r"column.*DataFrame"):
        tag_column(pd.DataFrame({"text": ["明天见"]}))


def test_a_frame_of_dates_is_refused():
    frame = pd.DataFrame({"text": ["明天见"], "date": [WEDNESDAY]})
    with pytest.raises(TypeError, match=r"column.*DataFrame"):
        tag_column(frame["text"], frame[["date"]])


def test_dates_in_another_order_are_refused():
    frame = pd.DataFrame({"text": ["明天见", "昨天走了"], "date": ["2024-03-01", "2024-01-01"]})
    with pytest.raises(ValueError, match="different indexes"):
        tag_column(frame["text"], frame["date"].sort_values())


def test_stored_text_is_not_taken_to_be_written_today():
    with pytest.warns(UserWarning, match='"now"') as notices:
        found = tag_column(pd.Series(["明天见", None, "后天见"]))
    assert (found["value"].tolist(), len(notices)) == (["XXXX-XX-XX"] * 2, 1)


@pytest.mark.filterwarnings("error")
def test_nothing_is_said_where_no_date_is_needed_or_it_is_declared_unknown():
    assert tag_column(pd.Series(["发布时间：2020-02-28\n明天见"]))["value"].tolist() == ["2020-02-28", "2020-02-29"]
    assert tag_column(pd.Series(["明天见"]), None)["value"].tolist() == ["XXXX-XX-XX"]


def test_today_can_be_asked_for():
    before = date.today().isoformat()
    [value] = tag_column(pd.Series(["今天很热"]), "now")["value"]
    assert before <= value <= date.today().isoformat()
