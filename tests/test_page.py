"""The HTML page, as someone uses it in a browser."""

import json
import shutil
from pathlib import Path

import pytest
from lxml import html

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
HISTORY = Path(__file__).parents[1] / "examples" / "history"
MARKUP = "</p><script>document.title='ran'</script><img onerror=\"document.title='ran'\" src><b>&amp;<!-- "
STORY = "1937年大桥建成，次年被毁。公元前221年设渡口。1953年大桥修复，工期三天。"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture
def visit(run, browser, tmp_path):
    """Opens the page that a command writes. An error in its script fails the test."""
    errors = []

    def page_of(*command, stdin=None, width=1200):
        assert run(*command, "-o", tmp_path / "page.html", stdin=stdin).exit_code == 0
        page = browser.new_page(viewport={"width": width, "height": 700})
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield page_of
    for context in browser.contexts:
        context.close()
    assert errors == []


def dates(page):
    return page.locator(".row time")


@pytest.mark.parametrize("command", ["tag", "timeline"])
def test_markup_in_the_text_stays_text(visit, command):
    text = f"{MARKUP}，昨天到了"
    record = json.dumps({"id": MARKUP, "text": text, "ref": "2024-05-15"})
    page = visit(command, "--input-format", "jsonl", stdin=record)
    assert page.text_content("article p") == text
    assert page.text_content("article h2") == f"{MARKUP} 2024-05-15"
    assert page.text_content(".row").endswith(text)
    assert (page.title(), page.locator("img, main b, main script").count()) == ("timex", 0)


def test_the_page_needs_no_other_file(run):
    assert list(html.fromstring(run("timeline", "--format", "html", stdin=STORY).stdout).iterlinks()) == []


def test_the_list_is_in_order_and_marks_what_was_inferred(visit):
    page = visit("timeline", stdin=STORY)
    expect(dates(page)).to_have_text(["221 BC", "1937", "1938", "1953"])
    expect(page.locator(".row", has_text="inferred").locator("time")).to_have_text(["1938"])
    page.check("#written")
    expect(dates(page)).to_have_text(["221 BC", "1937", "1953"])


def test_the_list_agrees_with_the_rows_of_a_file(run, visit):
    rows = json.loads(run("timeline", HISTORY, "--format", "json").stdout)
    expect(dates(visit("timeline", HISTORY))).to_have_text([row["when"] for row in rows])


def test_hovering_shows_the_value_and_what_it_was_counted_from(visit):
    page = visit("tag", stdin=STORY)
    page.hover("mark:text('次年')")
    assert page.text_content("#tip") == "次年  DATE 1938\n1938\nInferred: counted from an earlier date, 1937"
    page.hover("mark.DURATION")
    assert page.text_content("#tip") == "三天  DURATION P3D"


def test_search_finds_words_and_dates(visit):
    page = visit("timeline", stdin=STORY)
    for words, found in [
        ("大桥", ["1937", "1938", "1953"]),
        ("大桥 修复", ["1953"]),
        ("１９３８", ["1938"]),
        ("隧道", []),
    ]:
        page.fill("#search", words)
        expect(dates(page)).to_have_text(found)


def test_one_document_can_be_shown_alone(visit):
    page = visit("timeline", HISTORY)
    page.select_option("#document", label=str(HISTORY / "04-浮桥.txt"))
    expect(dates(page)).to_have_text(["1072", "1275"])
    expect(page.locator("article")).to_have_count(1)
    page.select_option("#document", label="All documents")
    expect(page.locator("article")).to_have_count(12)


def test_zooming_narrows_the_list(visit):
    page = visit("timeline", stdin=STORY)
    page.click("#zoom-in")
    expect(dates(page)).to_have_text(["1937", "1938", "1953"])
    page.click("#fit")
    page.hover("#chart", position={"x": 45, "y": 10})
    page.mouse.wheel(0, -300)
    expect(dates(page)).to_have_text(["221 BC"])
    expect(page.locator("#count")).to_have_text("1 of 4 dates")


def test_a_click_on_the_timeline_leads_to_the_sentence(visit):
    page = visit("timeline", stdin=STORY)
    lowest_lane = page.locator("#chart").bounding_box()["height"] - 50
    page.click("#chart", position={"x": 60, "y": lowest_lane})
    expect(page.locator("main .current")).to_have_text("公元前221年设渡口。")
    expect(page.locator(".row.current time")).to_have_text("221 BC")


def test_a_narrow_screen_turns_from_the_list_to_the_sentence(visit):
    page = visit("timeline", HISTORY, width=360)
    expect(page.locator("main")).to_be_hidden()
    page.click(".row:has-text('伸缩缝')")
    expect(page.locator("main .current")).to_be_visible()
    expect(page.locator("main .current")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_twenty_thousand_dates_are_all_within_reach(visit):
    lines = (f"{2000 - n // 25}年3月{25 - n % 25}日，第{n}号船靠岸。\n" for n in range(20_000))
    page = visit("timeline", stdin="".join(lines))
    expect(page.locator("#count")).to_have_text("20,000 dates")
    assert page.locator(".row").count() < 500
    page.locator(".row").first.click()
    expect(page.locator("main .current")).to_have_text("1201年3月1日，第19999号船靠岸。")
    expect(page.locator("main .current")).to_be_in_viewport()
    page.locator("mark").first.click()
    expect(page.locator(".row.current time")).to_have_text("2000-03-25")
    expect(page.locator(".row.current")).to_be_in_viewport()
