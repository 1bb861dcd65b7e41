"""The package, installed outside the checkout, serves a game that can be played."""

import os
import re
import subprocess
import sys

import pytest

from tests.manual import ROOT
from tests.serving import Server

pytestmark = [pytest.mark.install, pytest.mark.timeout(600)]


def run(*command, **environment):
    return subprocess.check_output(
        command, env=os.environ | environment, text=True, cwd=ROOT.parent
    )


def play_on(venv, monkeypatch):
    """Plays morris against a bot, and returns what `--version` says."""
    monkeypatch.chdir(venv)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(venv / "bin/python"))
        server = Server(venv / "server").start()
    try:
        script = re.search(r'src="([^"]+\.js)"', server.http.get("/").text)[1]
        assert "javascript" in server.http.get(script).headers["content-type"]
        assert "<svg" in server.http.get("/api/games/goose/art/board.svg").text
        assert server.table("morris", "Ola", "easy").finish()["reason"]
    finally:
        server.stop()
    assert "Traceback" not in server.log
    assert str(venv) in run(venv / "bin/python", "-c", "import classicbox; print(classicbox)")
    return run(venv / "bin/classicbox", "--version")


def test_a_wheel_is_compiled_and_serves_a_game(tmp_path, monkeypatch):
    run("uv", "build", "--wheel", "--out-dir", tmp_path, "--python", sys.executable, ROOT)
    run("uv", "venv", "--python", sys.executable, tmp_path / "venv")
    run("uv", "pip", "install", "--python", tmp_path / "venv", *tmp_path.glob("*.whl"))
    assert "(compiled)" in play_on(tmp_path / "venv", monkeypatch)


def test_pip_installs_from_git_without_a_c_compiler_and_serves_a_game(tmp_path, monkeypatch):
    run("uv", "venv", "--seed", "--python", sys.executable, tmp_path / "venv")
    pip = tmp_path / "venv/bin/pip"
    run(pip, "install", "--no-compile", f"git+{ROOT.as_uri()}", CC=str(tmp_path / "no-compiler"))
    assert "(interpreted)" in play_on(tmp_path / "venv", monkeypatch)
