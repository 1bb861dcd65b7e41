import io
from functools import partial
from typing import NamedTuple

import pytest

from classicbox.terminal.launch import run
from classicbox.text.wording import wording


class Said(NamedTuple):
    status: int
    out: str
    errors: str


class Keyboard(io.StringIO):
    """Types each line in turn. An exception among them is raised, and a function is called."""

    def __init__(self, lines):
        super().__init__()
        self._lines = iter(lines)

    def readline(self):
        line = next(self._lines, None)
        if isinstance(line, BaseException):
            raise line
        line = line() if callable(line) else line
        return "" if line is None else f"{line}\n"


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in an empty folder and home, on 80 columns, in English."""
    monkeypatch.chdir(tmp_path)
    # A missing message or argument then fails the command, where a user would see its id.
    monkeypatch.setattr("classicbox.terminal.voice.wording", partial(wording, strict=True))
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "CLASSICBOX_DEBUG", "CLASSICBOX_DB"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("CLASSICBOX_LANGUAGE", "en")

    def command(words, *more, typing=()):
        monkeypatch.setattr("sys.stdin", Keyboard(typing))
        status = run([*words.split(), *more])
        return Said(status, *capsys.readouterr())

    return command


@pytest.fixture
def screen(cli, monkeypatch):
    """Output goes to what Rich takes for a colour terminal."""
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
