"""Chooses between compiled and interpreted modules, all of them one way or the other.

The build puts compiled modules in a folder of their own, with a checksum of each source that
went into them. They are used only while every checksum holds, so a stale one never runs.
"""

import json
import os
import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

SWITCH = "CLASSICBOX_INTERPRETED"
PACKAGE = Path(__file__).parent
FOLDER = PACKAGE / "_native" / EXTENSION_SUFFIXES[0].split(".")[1]
MANIFEST = FOLDER / "manifest.json"


class _Finder:
    def __init__(self, modules: dict[str, str]) -> None:
        self._modules = modules

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        file = self._modules.get(name)
        return spec_from_file_location(name, FOLDER / file) if file else None


def switched_off() -> bool:
    return os.environ.get(SWITCH, "") not in ("", "0")


def checksum(source: str) -> int:
    return zlib.crc32((PACKAGE / source).read_bytes())


def fresh_modules() -> dict[str, str]:
    """Each compiled module's file, or none at all if any source has changed since the build."""
    try:
        manifest = json.loads(MANIFEST.read_bytes())
        fresh = all(checksum(source) == was for source, was in manifest["sources"].items())
    except (OSError, ValueError):
        return {}
    return dict(manifest["modules"]) if fresh else {}


def in_use() -> bool:
    return any(isinstance(finder, _Finder) for finder in sys.meta_path)


if __package__ and not switched_off() and (_modules := fresh_modules()):
    sys.meta_path.insert(0, _Finder(_modules))
