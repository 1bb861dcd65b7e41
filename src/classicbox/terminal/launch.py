"""Runs one command, and turns whatever stops it into a sentence and a status."""

import io
import os
import sys
from collections.abc import Sequence

import typer

from classicbox.engine import Refusal, refusal
from classicbox.terminal import usage
from classicbox.terminal.commands import app
from classicbox.terminal.complaints import complain, file_refusal
from classicbox.terminal.language import take_language, usual_language
from classicbox.terminal.voice import Voice

_REFUSED, _MISUSED, _INTERRUPTED = 1, 2, 130


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(words: Sequence[str]) -> int:
    voice = Voice(usual_language())
    try:
        language, rest = take_language(words)
        voice = Voice(language)
        command = usage.translated(typer.main.get_command(app), voice)
        status = command.main(rest, "classicbox", standalone_mode=False, obj=voice)
    except typer.TyperException as error:
        usage.explain(error, voice)
        return _MISUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Refusal as error:
        complain(voice, error)
        return _MISUSED if error.code.startswith("usage-") else _REFUSED
    except Exception as error:
        if os.getenv("CLASSICBOX_DEBUG"):
            raise
        complain(voice, _in_words(error))
        return _REFUSED
    return int(status or 0)


def _in_words(error: Exception) -> Refusal:
    if isinstance(error, OSError) and error.filename:
        return file_refusal(error)
    return refusal("terminal-fault", cause=f"{type(error).__name__}: {error}")
