"""A PostgreSQL server of its own, in a temporary folder, reached by a Unix socket."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self


def programs() -> Path | None:
    """The folder of PostgreSQL's programs, if it is installed."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian[-1] if debian else None)
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    def __init__(self) -> None:
        folder = programs()
        if folder is None:
            raise SystemExit("PostgreSQL is not installed: apt install postgresql")
        self._programs = folder
        # PostgreSQL will not run as root, and its own user cannot enter root's folders.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="classicbox-pg-"))
        self._names = (f"box{number}" for number in itertools.count())

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=box", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-c listen_addresses='' -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self) -> str:
        name = next(self._names)
        self._run("createdb", f"--host={self._folder}", "--username=box", name)
        return f"postgresql://box@/{name}?host={self._folder}"

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            env={"PGDATA": str(self._folder / "data"), "LC_ALL": "C", "PATH": os.environ["PATH"]},
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
