import pytest
from click.testing import CliRunner
from hypothesis import settings

from timex.cli import main

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def run():
    """Calls the command in this process: `run("tag", path, stdin="明天")` returns click's Result."""

    def call(*args, stdin=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=stdin, catch_exceptions=False)

    return call


@pytest.fixture
def tag_file(run, tmp_path):
    """Saves a file and tags it as JSON Lines, counting from 2024-05-15."""

    def call(name, content, *options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run("tag", tmp_path / name, "--format", "jsonl", "--ref", "2024-05-15", *options)

    return call
