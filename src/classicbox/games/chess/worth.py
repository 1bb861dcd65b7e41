"""What each piece is worth on each square, in hundredths of a pawn, for White less Black."""

from collections.abc import Callable
from typing import Final

from classicbox.games.chess.squares import BISHOP, BLACK, KIND, KING, KNIGHT, PAWN, QUEEN, ROOK

MATERIAL: Final = [0, 100, 320, 330, 500, 950, 0, 0]
FORCE: Final = bytes([0, 0, 1, 1, 2, 4, 0, 0])
"""How much each kind keeps the game from being an ending."""
FULL_FORCE: Final = 24


def from_edge(line: int) -> int:
    return min(line, 7 - line)


def _in_middle_game(kind: int, file: int, rank: int) -> int:
    inward, central = from_edge(file), from_edge(file) + from_edge(rank)
    asleep = 12 if rank == 0 else 0
    if kind == PAWN:
        return (0, 0, 3, 11)[inward] * (min(rank, 3) - 2) + 6 * max(rank - 3, 0) ** 2 - 10
    if kind == KNIGHT:
        return 9 * central + 3 * min(rank, 5) - 38 - (12 if inward == 0 else 0)
    if kind == BISHOP:
        return 4 * central + (6 if inward == from_edge(rank) else 0) - 8 - asleep
    if kind == ROOK:
        return 4 * inward + (20 if rank == 6 else 0) - 16
    if kind == QUEEN:
        return 2 * central - 6 - (6 if rank > 2 else 0)
    return (20, 35, 5, -10)[inward] - 25 * min(rank, 4)


def _in_ending(kind: int, file: int, rank: int) -> int:
    if kind == PAWN:
        return 10 + 2 * (rank - 1) ** 2
    weight = 10 if kind == KING else 1 if kind == ROOK else 5
    return weight * (from_edge(file) + from_edge(rank) - 3) + (25 if kind == ROOK else 0)


def _table(bonus: Callable[[int, int, int], int]) -> list[int]:
    """Looked up by 128 * piece + square."""
    table = []
    for piece in range(16):
        kind = piece & KIND
        for square in range(128):
            file, rank = square & 7, square >> 4
            worth = MATERIAL[kind] + bonus(kind, file, 7 - rank if piece & BLACK else rank)
            table.append(-worth if piece & BLACK else worth)
    return table


MIDDLE_GAME: Final = _table(_in_middle_game)
ENDING: Final = _table(_in_ending)
