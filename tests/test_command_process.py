"""The command as a real process: pipes, signals and terminals."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

pty = pytest.importorskip("pty", reason="these tests need POSIX terminals and signals")

TAG = [sys.executable, "-m", "timex", "tag", "--ref", "2024-05-15"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(scope="module")
def long_text(tmp_path_factory):
    path = tmp_path_factory.mktemp("long") / "long.txt"
    path.write_text(f"明天开会，{'请大家准时到。' * 20}\n" * 6000, encoding="utf-8")
    return path


def on_terminal(*args, **environment):
    """All that the command shows on a terminal."""
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    shown = b""
    with subprocess.Popen([*TAG, *args], stdout=terminal, stderr=terminal, env=environment):
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:  # Linux ends a terminal with EIO
            while chunk := reader.read(4096):
                shown += chunk
    return shown.decode()


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_quietly(long_text, jobs):
    with subprocess.Popen([*TAG, long_text, "-j", jobs], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_quietly(long_text, jobs):
    def start_as_a_shell_would():
        os.setsid()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*TAG, long_text, "-j", jobs], **PIPES, preexec_fn=start_as_a_shell_would) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_a_line_is_answered_before_the_input_ends():
    with subprocess.Popen([*TAG, "--format", "jsonl"], stdin=subprocess.PIPE, **PIPES) as process:
        process.stdin.write("明天开会\n".encode())
        process.stdin.flush()
        assert b"2024-05-16" in process.stdout.readline()


def test_output_redirected_into_an_input_is_refused(tmp_path):
    with (tmp_path / "out.txt").open("wb") as output:
        result = subprocess.run([*TAG, tmp_path], stdout=output, stderr=subprocess.PIPE)
    assert b"out.txt: it is an input" in result.stderr


def test_output_is_utf8_in_any_locale():
    result = subprocess.run(TAG, input="明天".encode(), env=os.environ | {"PYTHONIOENCODING": "ascii"}, **PIPES)
    assert ">明天<" in result.stdout.decode()


def test_a_terminal_gets_colour_unless_it_declines(tmp_path):
    (tmp_path / "a.txt").write_text("明天开会", encoding="utf-8")
    assert "\x1b[36m<TIMEX2" in on_terminal(tmp_path / "a.txt")
    assert "\x1b" not in on_terminal(tmp_path / "a.txt", NO_COLOR="1")


def test_a_long_run_on_a_terminal_shows_progress(long_text, tmp_path):
    assert "100%" in on_terminal(long_text, "-o", tmp_path / "out.xml")
    assert b"\x1b" not in (tmp_path / "out.xml").read_bytes()
