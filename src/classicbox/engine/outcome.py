"""How a game stands, and how it ended."""

from collections.abc import Sequence

from msgspec import Struct

from classicbox.engine.seats import Seat
from classicbox.text import Text


class Outcome(Struct, frozen=True):
    scores: Sequence[float]
    winners: Sequence[Seat] = ()
    reason: Text | None = None
    """Why the game is over, or None while it goes on."""


def highest_wins(scores: Sequence[float], reason: Text | None = None) -> Outcome:
    return _won_with(max(scores), scores, reason or Text("end-most-points"))


def lowest_wins(scores: Sequence[float], reason: Text | None = None) -> Outcome:
    return _won_with(min(scores), scores, reason or Text("end-fewest-points"))


def _won_with(best: float, scores: Sequence[float], reason: Text) -> Outcome:
    return Outcome(scores, [seat for seat, score in enumerate(scores) if score == best], reason)
