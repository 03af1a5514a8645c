"""The command as a real process: pipes, signals and terminals."""

import errno
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import sleep
from types import SimpleNamespace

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


@pytest.mark.parametrize("run", ["__import__('_timex_launcher').main()", "runpy.run_module('timex', None, '__main__')"])
def test_ctrl_c_during_imports_ends_quietly(tmp_path, run):
    (tmp_path / "numpy.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    start = f"import runpy, signal; signal.signal(2, signal.default_int_handler); {run}"
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{Path(__file__).parents[1]}"}
    result = subprocess.run([sys.executable, "-c", start, "tag"], env=environment, **PIPES)
    assert (result.stderr, result.returncode) == (b"", 130)


def send(process, text):
    process.stdin.write(text.encode())
    process.stdin.flush()


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("kind", "header", "record"), [("text", "", "{}"), ("csv", "id,text\n", "1,{}"), ("jsonl", "", '{{"text": "{}"}}')]
)
def test_a_line_is_answered_before_the_input_ends(kind, header, record, jobs):
    command = [*TAG, "--format", "jsonl", "--input-format", kind, "-j", jobs]
    with subprocess.Popen(command, stdin=subprocess.PIPE, **PIPES) as process:
        send(process, header)
        for text, value in {"明天开会": b"2024-05-16", "后天开会": b"2024-05-17"}.items():
            send(process, record.format(text) + "\n")
            assert value in process.stdout.readline()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_run_leaves_no_workers(number):
    with subprocess.Popen([*TAG, "--format", "jsonl", "-j", "2"], stdin=subprocess.PIPE, **PIPES) as process:
        send(process, "明天开会\n")
        process.stdout.readline()
        process.send_signal(number)
        assert process.stderr.read() == b""  # it ends only when every worker has


def test_a_terminated_run_leaves_no_file(tmp_path):
    with subprocess.Popen([*TAG, "-o", tmp_path / "out.xml"], stdin=subprocess.PIPE) as process:
        while not any(tmp_path.iterdir()) and process.poll() is None:
            sleep(0.01)
        process.terminate()
        assert (process.wait(), list(tmp_path.iterdir())) == (-signal.SIGTERM, [])


def die(*_):
    os._exit(1)


def test_a_dead_worker_is_reported_in_one_line(run, monkeypatch):
    monkeypatch.setattr("timex.cli.workers._run", die)
    result = run("tag", "-j", 2, stdin="明天")
    assert (result.exit_code, result.stderr.count("\n"), "a worker process" in result.stderr) == (1, 1, True)


def test_jobs_are_kept_within_what_windows_allows(run, monkeypatch):
    def windows_pool(jobs, **options):
        assert jobs <= 61
        return ProcessPoolExecutor(1, **options)

    monkeypatch.setattr("timex.cli.workers.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("timex.cli.workers.ProcessPoolExecutor", windows_pool)
    assert "P3D" in run("tag", "-j", 100, stdin="会期三天").stdout


def test_a_pipe_closed_as_windows_reports_it_ends_quietly():
    program = f"""
import sys, types, timex.cli
def closed(_): raise OSError({errno.EINVAL}, "Invalid argument")
timex.cli.sys = types.SimpleNamespace(**vars(sys) | {{"platform": "win32"}})
sys.stdout = types.SimpleNamespace(buffer=types.SimpleNamespace(write=closed), isatty=bool, flush=bool)
timex.cli.main(["tag"])"""
    result = subprocess.run([sys.executable, "-c", program], input=b"", **PIPES)
    assert (result.stderr, result.returncode) == (b"", 141)


def test_output_to_the_name_of_a_stream_keeps_what_the_stream_holds(tmp_path):
    log = tmp_path / "log"
    log.write_text("before\n")
    with log.open("ab") as appended:
        subprocess.run([*TAG, "-o", "/dev/stdout"], input="明天".encode(), stdout=appended, check=True)
    assert log.read_text(encoding="utf-8").startswith("before\n<DOC>")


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
