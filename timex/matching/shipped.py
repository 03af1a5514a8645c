"""The rule base that comes with the package."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from timex.files import write_atomically
from timex.matching import compiled
from timex.matching.matcher import Matcher

_PACKAGE = Path(__file__).parents[1]


@cache
def shipped() -> Matcher:
    """The wheel holds the rule file inside the package; a checkout holds it beside the package."""
    packed = _PACKAGE / "rules" / "default.rules"
    rule_file = packed if packed.exists() else _PACKAGE.parent / "rules" / "default.rules"
    return load_through(rule_file.with_suffix(".compiled"), rule_file)


def load_through(compiled_file: Path, rule_file: Path) -> Matcher:
    """A rule file by way of its compiled form, which is made anew when it is stale, if it can be written."""
    checksum = compiled.checksum_of(rule_file)
    with suppress(OSError):
        if matcher := compiled.from_bytes(compiled_file.read_bytes(), checksum):
            return matcher

    from timex.matching.rulefile import load

    matcher = load(rule_file, "utf-8")
    with suppress(OSError), write_atomically(compiled_file) as file:
        file.write(compiled.to_bytes(matcher, checksum))
    return matcher
