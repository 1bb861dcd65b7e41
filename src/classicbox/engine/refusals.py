"""Saying no, with a reason."""

from typing import Self

from classicbox.text import Argument, Text

_LONGEST_QUOTE = 40


class Refusal(ValueError):
    """Input that cannot be accepted. `code` names the cause and `message` says it in English.

    `code` and `details` are a Fluent message and its arguments, for any other language.
    """

    def __init__(
        self,
        code: str,
        message: str | None = None,
        details: dict[str, Argument] | None = None,
        package: str | None = None,
    ) -> None:
        super().__init__(code, message, details, package)
        self.code = code
        self.details = details or {}
        self.package = package
        self._message = message

    @classmethod
    def because(cls, reason: Text, package: str | None = None) -> Self:
        """`package` is the game whose text files hold the reason."""
        return cls(reason.key, None, reason.args, package)

    @property
    def reason(self) -> Text:
        return Text(self.code, self.details)

    @property
    def message(self) -> str:
        if self._message is not None:
            return self._message
        # Fluent takes longer to load than the whole engine, and most programs never need it.
        from classicbox.text.wording import wording

        return wording(package=self.package).tell(self.reason)

    def __str__(self) -> str:
        return self.message


class IllegalMove(Refusal):
    """A move that the rules do not allow. The match is unchanged."""


def refusal(code: str, /, **details: Argument) -> Refusal:
    return Refusal(code, None, details)


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    text = str(value) if isinstance(value, str | int | float | None) else type(value).__name__
    start = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return start + "…" if len(text) > _LONGEST_QUOTE else start
