import os
import shutil
import sys
from datetime import UTC, date, datetime

import pytest

import timex

for module in ("pyspark", "pandas", "pyarrow"):
    pytest.importorskip(module)

from pyspark.sql import SparkSession  # noqa: E402

from timex.spark import SCHEMA, tag_frame  # noqa: E402

pytestmark = pytest.mark.skipif(not (shutil.which("java") or os.getenv("JAVA_HOME")), reason="Spark needs Java")


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.sql.session.timeZone": "Asia/Shanghai",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
        # Batches of two rows, so that some hold no expression.
        "spark.sql.execution.arrow.maxRecordsPerBatch": "2",
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        with SparkSession.builder.master("local[1]").config(map=settings).getOrCreate() as session:
            yield session


def rows(frame, *columns):
    return [tuple(row) for row in frame.select(*columns).collect()]


def test_a_row_for_each_expression_under_its_key(spark):
    texts = ["下周三下午3点到5点开会", None, "", "你好", "1644年4月25日，北京陷落。"]
    frame = spark.createDataFrame(
        [(n, text, "2024-05-15") for n, text in enumerate(texts)], "id int, body string, day string"
    )
    found = tag_frame(frame, "id", "body", "day")
    assert found.schema.fields == [frame.schema["id"], *SCHEMA]
    assert rows(found, "id", "text", "value", "mod", "interval_start", "range_end") == [
        (0, "下周三下午3点", "2024-05-22T15:00", None, datetime(2024, 5, 22, 15), datetime(2024, 5, 22, 17)),
        (0, "5点", "2024-05-22T17:00", None, datetime(2024, 5, 22, 17), datetime(2024, 5, 22, 17)),
        (4, "1644年4月25日", "1644-04-25", None, datetime(1644, 4, 25), None),
    ]


@pytest.mark.parametrize(
    ("kind", "ref"),
    [
        ("date", date(2024, 5, 16)),
        ("timestamp_ntz", datetime(2024, 5, 16, 4)),
        ("timestamp", datetime(2024, 5, 15, 20, tzinfo=UTC)),  # already the 16th in the session's zone
    ],
)
def test_each_kind_of_date_column_with_nulls(spark, kind, ref):
    frame = spark.createDataFrame([("a", "明天见", ref), ("b", "明天见", None)], f"id string, text string, day {kind}")
    assert rows(tag_frame(frame, "id", "text", "day"), "id", "value") == [("a", "2024-05-17"), ("b", "XXXX-XX-XX")]


def test_with_no_date_column_the_date_is_unknown(spark):
    frame = spark.createDataFrame([(1, "今天很热")], ["id", "text"])
    assert rows(tag_frame(frame, "id", "text"), "value") == [("XXXX-XX-XX",)]


@pytest.mark.parametrize(("zone", "shown"), [("GMT+8", "UTC+08:00"), ("Asia/Shanghai", "Asia/Shanghai")])
def test_a_timestamp_keeps_the_sessions_zone(spark, zone, shown):
    spark.conf.set("spark.sql.session.timeZone", zone)
    frame = spark.createDataFrame([(1, "明天见", datetime(2024, 5, 15, 20, tzinfo=UTC))], ["id", "text", "at"])
    assert rows(tag_frame(frame, "id", "text", "at"), "interval_start", "zone") == [(datetime(2024, 5, 17), shown)]


def test_a_tagger_of_ones_own_reaches_the_workers_and_the_date_may_be_the_key(spark):
    frame = spark.createDataFrame([(date(2024, 5, 15), "5月3日")], ["day", "text"])
    found = tag_frame(frame, "day", "text", "day", tagger=timex.Tagger(prefer="future"))
    assert rows(found, "day", "value") == [(date(2024, 5, 15), "2025-05-03")]


def test_a_long_key_beside_a_null_keeps_every_digit(spark):
    frame = spark.createDataFrame([(2**60 + 1, "明天见"), (None, "明天见")], "id long, text string")
    assert rows(tag_frame(frame, "id", "text"), "id") == [(2**60 + 1,), (None,)]


def test_an_empty_frame(spark):
    assert tag_frame(spark.createDataFrame([], "id long, text string"), "id", "text").collect() == []


@pytest.mark.parametrize("key", ["value", "Type"])
def test_a_key_named_like_a_result_column_is_refused(spark, key):
    with pytest.raises(ValueError, match=key):
        tag_frame(spark.createDataFrame([], f"{key} long, body string"), key, "body")


def test_a_text_column_of_another_type_is_refused_before_any_job_runs(spark):
    with pytest.raises(TypeError, match=r"'body'.*bigint"):
        tag_frame(spark.createDataFrame([], "id long, body long"), "id", "body")
