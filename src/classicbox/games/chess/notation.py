"""Moves as text, with as little work as possible for a game that nobody is watching."""

from functools import cache
from typing import Final

import chess

from classicbox.engine import Move

_PLAIN_UCI: Final = [start + end for start in chess.SQUARE_NAMES for end in chess.SQUARE_NAMES]

parsed: Final = cache(chess.Move.from_uci)


class Ply:
    """A move that was made. Its SAN costs more than the move, so it is written on request."""

    def __init__(self, before: chess.Board | None, move: chess.Move | None, san: str = "") -> None:
        self._before = before
        self._move: Final = move
        self._san = san

    def san(self) -> str:
        before, move = self._before, self._move
        if before is not None and move is not None:
            self._san = before.copy(stack=False).san(move)
            self._before = None
        return self._san


def written(san: str) -> Ply:
    return Ply(None, None, san)


def legal_moves(board: chess.Board) -> tuple[Move, ...]:
    return tuple([_uci(move) for move in board.generate_legal_moves()])


def _uci(move: chess.Move) -> Move:
    return move.uci() if move.promotion else _PLAIN_UCI[64 * move.from_square + move.to_square]
