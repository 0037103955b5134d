"""Hatchling's hook: an install compiles the core where it can, and goes on without it where it can't."""

import runpy
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CoreHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The project isn't importable while it is being built.
        builder = runpy.run_path(str(Path(self.root, "scripts", "build_core.py")))
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            builder["compile_core"](builder["CORE"])
        elif built := builder["compile_core"](Path(self._scratch.name)):
            platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
            build_data["force_include"][str(built)] = f"packbuilder/core/{built.name}"
            build_data["pure_python"] = False
            # A build serves this Python and every later one.
            build_data["tag"] = f"cp{sys.version_info.major}{sys.version_info.minor}-abi3-{platform}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
