"""Text with its expressions in square brackets, so that a test shows input and answer in one string."""

import json
import re


def plain(marked):
    return re.sub(r"[\[\]]", "", marked)


def extents(marked):
    return [(m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(re.finditer(r"\[.*?\]", marked))]


def marked_by(tagger, text):
    for start, end in reversed(tagger.spans(text)):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


def write_corpus(path, lines):
    records = ({"text": plain(line), "spans": [{"start": s, "end": e} for s, e in extents(line)]} for line in lines)
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path
