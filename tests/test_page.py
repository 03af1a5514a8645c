"""The HTML page, as a browser builds it."""

import json
import os
import shutil
import subprocess

import pytest
from lxml import html

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
FLAGS += ["--disable-component-update", "--disable-sync", "--dump-dom"]
MARKUP = "</p><script>document.title='ran'</script><img onerror=\"document.title='ran'\" src><b>&amp;<!-- "
TEXT = f"{MARKUP}，昨天到了，明天开会，会期三天。"
HOVER = '<script>document.querySelector("mark").dispatchEvent(new Event("mouseover", {bubbles: true}))</script>'

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")


@pytest.fixture(scope="module")
def page(run, tmp_path_factory):
    """The page after its script has run, with the pointer on the first expression."""
    folder = tmp_path_factory.mktemp("page")
    record = json.dumps({"id": MARKUP, "text": TEXT, "ref": "2024-05-15"})
    source = run("tag", "--input-format", "jsonl", "--format", "html", stdin=record).stdout
    (folder / "page.html").write_text(source + HOVER, encoding="utf-8")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [CHROMIUM, *FLAGS, *as_root, f"--user-data-dir={folder / 'profile'}", (folder / "page.html").as_uri()]
    return html.fromstring(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode())


def test_markup_in_the_text_stays_text(page):
    assert page.findtext(".//title") == "timex"
    assert page.find(".//article/p").text_content() == TEXT
    assert page.findtext(".//article/h2").strip() == MARKUP.strip()
    assert {element.tag for element in page.find(".//main").iterdescendants()} == {
        "article",
        "h2",
        "small",
        "p",
        "mark",
    }


def test_expressions_are_marked_by_type(page):
    marks = [(mark.text, mark.get("class").split()[0]) for mark in page.iter("mark")]
    assert marks == [("昨天", "DATE"), ("明天", "DATE"), ("三天", "DURATION")]


def test_the_timeline_places_the_dated_ones(page):
    timeline = page.get_element_by_id("timeline")
    assert timeline.get("hidden") is None
    yesterday, tomorrow = timeline.iter("button")
    assert (yesterday.get("aria-label"), tomorrow.get("aria-label")) == ("昨天", "明天")
    assert yesterday.get("style").startswith("left: 0%; width: 33.3")
    assert tomorrow.get("style").startswith("left: 66.6")


def test_hovering_shows_the_value(page):
    assert page.get_element_by_id("tip").text == "昨天  DATE 2024-05-14\n2024-05-14 → 2024-05-15"


def test_the_page_needs_no_other_file(page):
    assert list(page.iterlinks()) == []
