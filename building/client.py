"""Builds the browser client with Deno from PyPI, so that nobody has to install Node.

`python -m building.client TASK…` runs the client's other tasks, such as `lint` and `check`.
"""

import os
import subprocess
import sys
from importlib.metadata import files

from building.layout import ROOT


def run_tasks(*tasks: str) -> None:
    _deno("install", "--frozen")
    for task in tasks:
        _deno("task", task)


def _deno(*arguments: str) -> None:
    # `deno.find_deno_bin()` does not look in pip's isolated build environment.
    program = next(f for f in files("deno") or () if f.name in ("deno", "deno.exe")).locate()
    settings = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1"}
    subprocess.run(
        [str(program), *arguments], cwd=ROOT / "client", env=os.environ | settings, check=True
    )


if __name__ == "__main__":
    run_tasks(*sys.argv[1:] or ["build"])
