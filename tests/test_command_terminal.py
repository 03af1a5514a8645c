"""What reaches a terminal: never an escape sequence from a file, its name or the command line."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from rich.cells import cell_len

pty = pytest.importorskip("pty", reason="these tests need POSIX terminals")

ESCAPES = "\x1b]0;title\x07\x1b[8m\x9b2J\u202e"
OWN_STYLES = re.compile(r"\x1b\[(?:0|1|22|3\d|90)m|\r\x1b\[K|\r+\n")


def on_terminal(*args, folder, columns=80):
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "", "COLUMNS": str(columns)}
    command, shown = [sys.executable, "-m", "timex", *args], b""
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=environment, cwd=folder):
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:  # Linux ends a terminal with EIO
            while chunk := reader.read(4096):
                shown += chunk
    return shown.decode()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("escapes")
    record = {"id": ESCAPES, "text": f"{ESCAPES}2024年5月15日开会", "spans": [{"start": 0, "end": 3}]}
    files = {
        f"{ESCAPES}.txt": f"{ESCAPES}2024年5月15日开会，次日散会，昨天到了。",
        "records.jsonl": json.dumps(record, ensure_ascii=False),
        "table.csv": f"text,{ESCAPES},{ESCAPES}\n明天,1,2",
        f"{ESCAPES}.jsonl": "not JSON",
        "own.rules": f"timex-rules 1\n[never]\n明天{ESCAPES}好",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    "command",
    [
        *(["tag", f"{ESCAPES}.txt", "--format", name] for name in ("timex2", "timeml", "jsonl", "csv", "html")),
        ["tag", "records.jsonl", "--format", "json"],
        ["tag", "table.csv"],
        ["tag", f"{ESCAPES}.jsonl"],
        ["tag", "records.jsonl", "--encoding", ESCAPES],
        ["tag", "records.jsonl", "-o", f"{ESCAPES}/out.xml"],
        ["timeline", f"{ESCAPES}.txt"],
        ["timeline", "records.jsonl", "--format", "csv"],
        ["eval", "records.jsonl", "--errors"],
        ["rules", "own.rules"],
    ],
    ids=lambda command: " ".join(command).replace(ESCAPES, "ESC"),
)
def test_escape_sequences_are_shown_and_not_obeyed(folder, command):
    shown = OWN_STYLES.sub("", on_terminal(*command, folder=folder, columns=500))
    assert "]0;title" in shown
    assert not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]", shown)


def test_a_file_keeps_the_characters(run, folder):
    assert ESCAPES in run("tag", folder / "records.jsonl", "--format", "csv").stdout_bytes.decode()


@pytest.mark.parametrize("columns", [40, 80])
def test_a_timeline_is_wrapped_to_the_terminal(tmp_path, columns):
    sentence = f"大桥于1937年9月26日建成，{'两岸的居民都来观看，' * 6}十分热闹。"
    (tmp_path / "a.txt").write_text(sentence, encoding="utf-8")
    shown = on_terminal("timeline", "a.txt", folder=tmp_path, columns=columns)
    _, *lines = (OWN_STYLES.sub("", line) for line in shown.split("\r\n"))
    assert max(map(cell_len, lines)) <= columns
    assert "".join("".join(lines).split()) == f"1937-09-26written{sentence}(a.txt:1)"
