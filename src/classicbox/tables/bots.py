"""Bots and the coach. Each is handed one seat's perspective and thinks in a worker."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from classicbox.engine import Move, Refusal, Rng, Seat, Text
from classicbox.match import Perspective, find_game
from classicbox.match.review import Moment, review
from classicbox.tables import metrics
from classicbox.tables.background import spawn
from classicbox.tables.workers import Workers

LATE_SECONDS = 4
"""When a bot is given up on. It aims for a quarter of this, but may have to wait for a worker."""

_SIMPLER_SECONDS = 2
_HINT_SECONDS = 15
_REVIEW_SECONDS = 60

# In men or pawns, which is how the games that can be drawn weigh their moves.
_LOSING = -1.5
_LEVEL = 0.25
_OPENING_MOVES = 30

_log = logging.getLogger(__name__)


class Hint(Struct, frozen=True):
    n: int
    move: Move
    reason: Text
    odds: Sequence[Text]


class Bots:
    def __init__(self) -> None:
        # More workers than cores, so that a quick bot need not queue behind slow ones.
        self._workers = Workers(max(4, os.cpu_count() or 1))
        self._reviewers = Workers(2)
        self._prepared: set[str] = set()

    def prepare(self, game: str) -> None:
        """Has a worker load the game while the players are still settling."""
        if game not in self._prepared:
            self._prepared.add(game)
            spawn(self._workers.call(LATE_SECONDS, _load, game))

    async def choose(self, seen: Perspective, level: str) -> Move:
        """Always a legal move: the bot's own, else an easy one, else any."""
        if len(seen.moves) == 1:
            return seen.moves[0]
        if move := await self._attempt(LATE_SECONDS, seen, level, effort=1):
            return move
        metrics.BOT_FALLBACKS.inc()
        _log.warning("The %s bot of %s gave no move in time", level, seen.game.id)
        simpler = await self._attempt(_SIMPLER_SECONDS, seen, "easy", effort=0.05)
        return simpler or Rng().choice(seen.moves)

    async def hint(self, seen: Perspective, n: int) -> Hint:
        return await self._workers.call(_HINT_SECONDS, _hint, seen, n)

    async def review(self, record: dict[str, Any], seat: Seat) -> list[Moment]:
        return await self._reviewers.call(_REVIEW_SECONDS, review, record, seat)

    async def accepts_draw(self, mover: Perspective, seat: Seat, n: int) -> bool:
        """Yes when losing, or when level after the opening. `mover` is whose turn it is."""
        try:
            worth = await self._workers.call(_HINT_SECONDS, _best_worth, mover)
        except Refusal:
            return False
        lead = worth if seat == mover.seat else -worth
        return lead <= _LOSING or (n >= _OPENING_MOVES and lead <= _LEVEL)

    async def close(self) -> None:
        await self._workers.close()
        await self._reviewers.close()

    async def _attempt(
        self, seconds: float, seen: Perspective, level: str, effort: float
    ) -> Move | None:
        with suppress(Refusal):
            move = await self._workers.call(seconds, _choose, seen, level, effort)
            if move in seen.moves:
                return move
        return None


def _load(game: str) -> None:
    find_game(game)


def _choose(seen: Perspective, level: str, effort: float) -> Move:
    return seen.choose(seen.turn(level, effort=effort))


def _hint(seen: Perspective, n: int) -> Hint:
    # Seeded by the position, so that asking twice gives the same advice.
    turn = seen.turn("hard", seed=n, seconds=2)
    move = seen.choose(turn)
    return Hint(n, move, seen.explain(turn, move), list(seen.odds(turn)))


def _best_worth(seen: Perspective) -> float:
    return max(seen.weigh(seen.turn("hard")).values())
