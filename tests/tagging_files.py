"""Reads what `timex tag --format jsonl` prints."""

import json

REF = "--ref", "2024-05-15"


def records(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def values(result):
    return [[span["value"] for span in record["spans"]] for record in records(result)]


def texts(result):
    return [record["text"] for record in records(result)]
