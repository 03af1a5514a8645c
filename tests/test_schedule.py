"""`schedule`. The cases in requests.jsonl are model-written and model-labelled."""

import json
import pickle
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

import icalendar
import pytest
from click.testing import CliRunner
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

import timex
from timex.cli import main

NOW = datetime(2027, 3, 17, 10)
CASES = [json.loads(line) for line in Path(__file__).with_name("requests.jsonl").read_text("utf-8").splitlines()]


def moment(written):
    return written and datetime.fromisoformat(written)


def occurrences(event, count=400):
    return list(islice(rrulestr(event.rrule, dtstart=event.start), count)) if event.rrule else []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_a_request_gives_its_event(case):
    previous = timex.schedule(case.get("previous"), case["ref"])
    event = timex.schedule(case["text"], case["ref"], previous)
    if case["start"] is None:
        assert event is None
        return
    assert (event.start, event.end, event.all_day) == (moment(case["start"]), moment(case["end"]), case["all_day"])
    assert event.lead == (timedelta(minutes=case["lead"]) if "lead" in case else None)
    wanted = list(map(moment, case.get("next", [])))
    assert occurrences(event, len(wanted) or 1) == wanted
    assert "last" not in case or occurrences(event)[-1] == moment(case["last"])
    assert case.get("keeps", "") in event.title
    assert "drops" not in case or case["drops"] not in event.title


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("下周三下午3点和王总开会，一个半小时", "和王总开会"),
        ("请在明天上午九点提醒我给Amy打電話，谢谢", "给Amy打電話"),
        ("明天提醒我订周五的机票", "订周五的机票"),
        ("周五下午两点面试，提前半小时提醒", "面试"),
        ("每周六上午十点上课，共八次", "上课"),
        ("每周一和周四晚上八点喂猫", "喂猫"),
        ("六点提醒我下班还花呗", "下班还花呗"),
    ],
)
def test_the_title_is_the_rest_of_the_request(text, title):
    assert timex.schedule(text, NOW).title == title


def test_what_was_chosen_is_listed():
    assert timex.schedule("明天下午三点开会", NOW).assumed == ()
    assert timex.schedule("25号两点开会", NOW).assumed == ("year", "month", "am/pm")


@pytest.mark.parametrize(("text", "words"), [("2月30日开会", "2月30日"), ("每年2月30日续费", "每年2月30日")])
def test_a_time_that_cannot_be_is_an_error(text, words):
    with pytest.raises(timex.TimeError) as raised:
        timex.schedule(text, NOW)
    assert pickle.loads(pickle.dumps(raised.value)).text == words


def test_a_new_request_ignores_the_previous_event():
    previous = timex.schedule("每天下午三点开会", NOW)
    assert timex.schedule("后天早上八点提醒我吃药", NOW, previous) == timex.schedule("后天早上八点提醒我吃药", NOW)


def test_hours_pass_across_summer_time():
    ref = datetime(2027, 3, 14, 1, tzinfo=ZoneInfo("America/New_York"))
    assert timex.schedule("两小时后叫我", ref).start.isoformat() == "2027-03-14T04:00:00-04:00"


def test_a_glossary_word_is_a_time(tmp_path):
    (extra := tmp_path / "own.rules").write_text("timex-rules 1\n[glossary]\n早班 = 8点到16点\n", "utf-8")
    event = timex.Tagger(extra=extra).schedule("明天早班替小李", NOW)
    assert (event.start, event.end, event.title) == (datetime(2027, 3, 18, 8), datetime(2027, 3, 18, 16), "替小李")


def read_back(event):
    """Every occurrence in its calendar, worked out from the file alone."""
    found = set()
    for part in icalendar.Calendar.from_ical(event.to_ics()).walk("VEVENT"):
        start = part.decoded("dtstart")
        start = start if isinstance(start, datetime) else datetime(start.year, start.month, start.day)
        rule = part.get("rrule")
        found |= set(islice(rrulestr(rule.to_ical().decode(), dtstart=start), 60)) if rule else {start}
        found |= {day for day, _ in part.rdates}
        found -= set(part.exdates)
    return sorted(found)


@pytest.mark.parametrize("ref", ["2026-09-21T10:00", "2026-09-21T10:00+08:00"])
@pytest.mark.parametrize(
    "text",
    [
        "每周六上午十点上课，共八次",
        "每个工作日八点打卡，直到10月20号",
        "每天早上八点和晚上九点半吃药，连吃五天",
        "纽约时间每周一上午九点开会",
        "周四和周六早上七点叫我",
    ],
)
def test_a_calendar_has_the_same_occurrences_in_the_same_zone(text, ref):
    event = timex.schedule(text, ref)
    found = read_back(event)[:30]
    assert found == occurrences(event, 30)
    assert found[0].utcoffset() == event.start.utcoffset()
    assert not icalendar.Calendar.from_ical(event.to_ics()).get_missing_tzids()


def test_a_calendar_keeps_whole_days_the_alarm_and_the_title():
    title = "a;b,c\nEND:VEVENT\nBEGIN:VEVENT"
    event = timex.Event(datetime(2027, 3, 19), datetime(2027, 3, 22), all_day=True, lead=timedelta(1), title=title)
    (part,) = icalendar.Calendar.from_ical(event.to_ics()).walk("VEVENT")
    assert (part["summary"], str(part.start), str(part.end)) == (title, "2027-03-19", "2027-03-22")
    assert part.walk("VALARM")[0].decoded("trigger") == -timedelta(1)


WORDS = "明天 周五 每天 每周三 三点 晚上 到 ， 提前 半小时 三天 提醒我 改到 除了 周末 住 不是 共八次 去年 同比 内 近"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7).map("".join), st.sampled_from([NOW, NOW.date(), None]))
def test_any_sentence_gets_an_ordered_answer_or_our_error(text, ref):
    try:
        answers = [timex.schedule(text, ref), *timex.periods(text, ref)]
    except timex.TimeError as error:
        assert error.text in text
        return
    for answer in filter(None, answers):
        assert not answer.start or not answer.end or answer.start < answer.end
        assert json.dumps(answer.to_dict())


def test_the_command_says_what_cannot_be():
    done = CliRunner().invoke(main, ["schedule", "2月30日开会"])
    assert (done.exit_code, done.output) == (1, "Error: 2月30日: that month has no day 30\n")
    assert CliRunner().invoke(main, ["schedule", "你好", "--json"]).output == "null\n"
