"""A fourth level, on machines that have Stockfish."""

import os
import shutil
import time
from collections.abc import Sequence
from functools import cache
from typing import Final

from classicbox.engine import Move, Turn
from classicbox.games.chess.view import View, board_with_history

LEVEL: Final = "master"

_NODES: Final = 60_000
_DEBIAN_GAMES: Final = "/usr/games"
_SHORTEST_THOUGHT: Final = 0.02
_LONGEST_THOUGHT: Final = 60.0


@cache
def program() -> str | None:
    return shutil.which("stockfish", path=os.pathsep.join([*os.get_exec_path(), _DEBIAN_GAMES]))


def levels() -> Sequence[str]:
    return (LEVEL,) if program() else ()


def choose(turn: Turn[View]) -> Move | None:
    """Stockfish's move, or None if it fails. Each move has a fresh process, and so no memory."""
    # This loads asyncio, which no other level needs.
    from chess.engine import EngineError, Limit, SimpleEngine

    try:
        engine = SimpleEngine.popen_uci(program() or "stockfish")
        try:
            seconds = max(
                _SHORTEST_THOUGHT, min(turn.deadline - time.monotonic(), _LONGEST_THOUGHT)
            )
            limit = Limit(time=seconds, nodes=turn.steps(_NODES))
            move = engine.play(board_with_history(turn.view), limit).move
        finally:
            engine.close()
    except (OSError, EngineError):
        return None
    return move.uci() if move else None
