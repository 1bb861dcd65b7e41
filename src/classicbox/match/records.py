"""The record of a match: all that is needed to play it again, with no random generator."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from classicbox.engine import Move, Seat, refusal

FORMAT = 1
MOST_MOVES = 1_000_000


class Ending(Struct, frozen=True, omit_defaults=True):
    """How a match ended when no move ended it."""

    how: Literal["resigned", "agreed", "claimed", "declared"]
    seat: Seat | None = None
    """Who resigned or claimed, or who was declared the winner."""


class Record(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)]
    game: str
    rules_version: int
    players: int
    rules: dict[str, Any]
    moves: Annotated[list[tuple[Seat, Move]], Meta(max_length=MOST_MOVES)]
    dice: list[int]
    decks: list[list[str]]
    ending: Ending | None = None
    tags: dict[str, str] = {}
    """Notes that the rules ignore, such as the players' names."""


def read_record(data: object) -> Record:
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, int) and FORMAT < found < 1 << 32:
        raise refusal("newer-format", found=found, known=FORMAT)
    try:
        return msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise refusal("damaged-record", cause=str(error)[:200]) from None


def json_ready(value: object) -> Any:
    """A copy made only of what JSON has, which equals itself after a round trip."""
    return msgspec.json.decode(msgspec.json.encode(value))
