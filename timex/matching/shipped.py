"""The rule base that comes with the package."""

import os
from contextlib import suppress
from functools import cache

from timex.matching import compiled
from timex.matching.matcher import Matcher
from timex.paths import StrPath, beside, mapped


@cache
def shipped() -> Matcher:
    """The wheel holds the rule file inside the package; a checkout holds it beside the package."""
    packed, in_checkout = (beside(__file__, up, "rules", "default") for up in ("..", "../.."))
    stem = packed if os.access(f"{packed}.rules", os.F_OK) else in_checkout
    return load_through(f"{stem}.compiled", f"{stem}.rules")


def load_through(compiled_file: StrPath, rule_file: StrPath) -> Matcher:
    """A rule file by way of its compiled form, which is made anew when it is stale, if it can be written."""
    checksum = compiled.checksum_of(rule_file)
    with suppress(OSError, ValueError):  # it is missing, or empty
        if matcher := compiled.from_bytes(mapped(compiled_file), checksum):
            return matcher

    from timex.files import write_atomically
    from timex.matching.rulefile import load

    matcher = load(rule_file, "utf-8")
    with suppress(OSError), write_atomically(compiled_file) as file:
        file.write(compiled.to_bytes(matcher, checksum))
    return matcher
