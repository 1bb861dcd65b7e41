"""Matches as a file."""

from collections.abc import Iterable
from importlib import import_module
from os import PathLike
from pathlib import Path

import msgspec

from classicbox.engine import quoted, refusal
from classicbox.match import Match

FORMATS = ("json", "jsonl", "pgn", "pdn")
_NOTATIONS = {"chess": "pgn", "draughts": "pdn"}


def notation_of(game: str) -> str | None:
    """The format that other programs use for a game."""
    return _NOTATIONS.get(game)


def save(
    matches: Match | Iterable[Match], path: str | PathLike[str], format: str | None = None
) -> None:
    """Writes UTF-8, by default in the format that the name ends in. A refusal writes nothing."""
    target = Path(path)
    target.write_bytes(dump(matches, format or target.suffix.lower().lstrip(".")).encode())


def dump(matches: Match | Iterable[Match], format: str) -> str:
    """As `json`, one match is a record and several are a list."""
    if format not in FORMATS:
        raise refusal("file-unknown-format", format=quoted(format), allowed=", ".join(FORMATS))
    each = [matches] if isinstance(matches, Match) else matches
    if format in _NOTATIONS.values():
        return "".join(_in_notation(match, format) for match in each)
    records = [msgspec.json.encode(match.record()).decode() for match in each]
    if format == "jsonl" or len(records) == 1:
        return "".join(f"{record}\n" for record in records)
    return "[\n" + ",\n".join(records) + "\n]\n"


def _in_notation(match: Match, format: str) -> str:
    if notation_of(match.game) != format:
        raise refusal("file-wrong-format", game=match.game, format=format.upper())
    text: str = import_module(f"classicbox.formats.{format}").write(match)
    return text
