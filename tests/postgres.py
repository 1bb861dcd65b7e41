"""A PostgreSQL server of its own, in a temporary folder, reached by a Unix socket."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def programs():
    """The folder of PostgreSQL's programs, if it is installed."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian[-1] if debian else None)
    return initdb and Path(initdb).resolve().parent


class Postgres:
    def __init__(self):
        # PostgreSQL will not run as root, and its own user cannot enter root's folders.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="classicbox-pg-"))
        self._names = (f"box{number}" for number in itertools.count())

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=box", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-c listen_addresses='' -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        name = next(self._names)
        self._run("createdb", f"--host={self._folder}", "--username=box", name)
        return f"postgresql://box@/{name}?host={self._folder}"

    def _run(self, program, *arguments):
        subprocess.run(
            [programs() / program, *arguments],
            cwd=self._folder,
            env={"PGDATA": str(self._folder / "data"), "LC_ALL": "C", "PATH": os.environ["PATH"]},
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
