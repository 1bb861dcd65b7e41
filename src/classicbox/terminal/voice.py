"""Everything that the terminal prints goes through here, in one language."""

import json
import re
import sys
from collections.abc import Sequence
from functools import cached_property

import msgspec
from rich.console import Console, RenderableType

from classicbox.text import Argument, Text
from classicbox.text.wording import Wording, wording

# Control codes but for the new line, the marks that reverse text, and halves of characters.
_UNSAFE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text that a terminal can only show, never obey."""
    return _UNSAFE.sub("?", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


class Voice:
    def __init__(self, language: str, package: str | None = None, names: Sequence[str] = ()):
        self.language = language
        self.names = names
        self.package = package

    @cached_property
    def out(self) -> Console:
        return Console(markup=False, emoji=False, highlight=False)

    @cached_property
    def errors(self) -> Console:
        return Console(stderr=True, markup=False, emoji=False, highlight=False)

    def of_game(self, package: str | None, names: Sequence[str] = ()) -> "Voice":
        """A voice that also knows a game's own messages, and who is playing it."""
        return Voice(self.language, package, names)

    def has(self, key: str) -> bool:
        return self._wording().has(key)

    def tell(self, text: Text, attribute: str | None = None) -> str:
        return printable(self._wording().tell(text, self.names, attribute))

    def words(self, key: str, /, **args: Argument) -> str:
        return self.tell(Text(key, args))

    def say(self, key: str, /, **args: Argument) -> None:
        self.line(self.words(key, **args))

    def show(self, thing: RenderableType = "", style: str | None = None) -> None:
        self.out.print(thing, style=style)

    def line(self, text: str, style: str | None = None) -> None:
        """Unbroken, so that a path or a command in it can be copied."""
        self.out.print(printable(text), style=style, soft_wrap=True)

    def json(self, value: object) -> None:
        sys.stdout.write(json.dumps(msgspec.to_builtins(value), indent=2) + "\n")

    def ask(self, prompt: str = "") -> str:
        """A line from the keyboard. It keeps no history, which would tell a player's secrets."""
        self.out.print(f"{prompt}> ", style="bold", end="")
        answer = input()
        if not sys.stdin.isatty():
            self.line(answer)
        return answer.strip()

    def _wording(self) -> Wording:
        return wording(self.language, self.package)
