"""Puts the compiled form of the shipped rule base in the wheel."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileRules(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":  # a checkout compiles its own on first use
            return
        sys.path.insert(0, self.root)
        from timex.matching.shipped import load_through

        compiled_file = Path(self._folder.name, "default.compiled")
        load_through(compiled_file, Path(self.root, "rules", "default.rules"))
        build_data["force_include"][str(compiled_file)] = "timex/rules/default.compiled"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
