"""A move's first word, and its other spellings."""

from collections.abc import Callable, Sequence

from classicbox.engine.seats import Move


def verb(move: Move) -> str:
    return next(iter(move.split(maxsplit=1)), "")


def any_order(**fixed: int) -> Callable[[object, Sequence[Move], str], Move | None]:
    """A game's `read` for moves whose cards or dice may be named in any order.

    `any_order(take=2)` keeps the first two words of a `take` in place. Moves that begin
    with any other word keep their first word, unless it is a card.
    """

    def essence(move: str) -> list[str]:
        words = move.split()
        start = fixed.get(words[0], words[0].islower()) if words else 0
        return words[:start] + sorted(words[start:])

    def read(view: object, moves: Sequence[Move], text: str) -> Move | None:
        wanted = essence(text)
        return next((move for move in moves if essence(move) == wanted), None)

    return read
