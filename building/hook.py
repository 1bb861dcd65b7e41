"""The hatchling hook behind `uv run`, `uv build` and `pip install`."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# hatchling loads this file by path, outside any package.
sys.path.insert(0, str(Path(__file__).parent.parent))

from building.layout import ROOT, loader


class Hook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiling = None if loader.switched_off() else _start("building.native")
        client_failed = _start("building.client").wait()
        compiled = compiling is not None and compiling.wait() == 0
        if client_failed:
            raise RuntimeError("The browser client could not be built; Deno says why above.")
        if not compiled:
            self.app.display_warning("classicbox is not compiled, and will run interpreted.")
        elif version != "editable":
            inside = loader.FOLDER.relative_to(loader.PACKAGE.parent).as_posix()
            build_data["force_include"][str(loader.FOLDER)] = inside
            build_data.update(pure_python=False, infer_tag=True)


def _start(module: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.executable, "-m", module], cwd=ROOT)
