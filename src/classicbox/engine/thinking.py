"""What a bot is given, and what it gives back."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from classicbox.engine.chance import Rng
from classicbox.engine.seats import Move, Seat
from classicbox.text import Text

if TYPE_CHECKING:
    from classicbox.engine.game import Game

V = TypeVar("V")

LEVELS = ("easy", "medium", "hard")


class Turn(Struct, Generic[V], frozen=True):
    """A decision to make. It holds a view and never a state, so no bot can peek."""

    game: Game[Any, V]
    seat: Seat
    view: V
    moves: Sequence[Move]
    level: str
    rng: Rng
    effort: float = 1.0
    """Scales every count of steps. Tests think less, and timed matches more."""
    deadline: float = math.inf
    """When to stop early, by `time.monotonic`. Never, for a seeded suggestion."""

    def steps(self, usual: int) -> int:
        return max(1, int(usual * self.effort))

    def late(self) -> bool:
        return time.monotonic() > self.deadline


class Bot(Struct, Generic[V], frozen=True, kw_only=True):
    """A game's own way of thinking. The general search stands in for whatever is left out."""

    choose: Callable[[Turn[V]], Move] | None = None
    weigh: Callable[[Turn[V]], Mapping[Move, float]] | None = None
    """What each legal move is worth to the seat, on one scale for the whole game."""
    explain: Callable[[Turn[V], Move], Text] | None = None
    """Why a good move is good, in a child's words."""
    odds: Callable[[Turn[V]], Sequence[Text]] | None = None
    """Exact chances that bear on this decision."""
    extra_levels: Callable[[], Sequence[str]] | None = None
    """Levels beyond the usual three that this machine can play."""
