"""The search's own board. python-chess is many times too slow to look ahead with."""

from typing import Final

import chess
from mypy_extensions import i64

from classicbox.engine import Rng
from classicbox.games.chess.squares import (
    BLACK,
    KIND,
    KING,
    NOWHERE,
    PAWN,
    RANK,
    ROOK,
    WHITE,
    end_of,
    from_plain,
    pawn_bit,
    promotion_of,
    start_of,
)
from classicbox.games.chess.worth import ENDING, FORCE, MIDDLE_GAME

SHORT: Final = 1
LONG: Final = 2
"""White's castling rights. Black's are the same, shifted left by `BLACK`."""


def _random_keys() -> list[int]:
    rng = Rng("chess positions")
    return [int(rng.below(1 << 30) << 30 | rng.below(1 << 30)) for _ in range(16 * 128)]


_KEYS: Final = _random_keys()


class Mailbox:
    """A position, with the sums that judging it needs. A move makes a new one."""

    def __init__(self, squares: bytearray, side: i64) -> None:
        self.squares: Final = squares
        self.side: Final = side
        self.castling: i64 = 0
        self.en_passant: i64 = NOWHERE
        self.clock: i64 = 0
        self.layout: i64 = 0
        self.middle_game: i64 = 0
        self.ending: i64 = 0
        self.white_king: i64 = 0
        self.black_king: i64 = 0
        self.white_pawns: i64 = 0
        self.black_pawns: i64 = 0
        self.white_force: i64 = 0
        self.black_force: i64 = 0

    def key(self) -> i64:
        """Equal for equal positions, and almost never otherwise."""
        return self.layout ^ (self.castling << 11 | self.en_passant << 4 | self.side)

    def king(self, side: i64) -> i64:
        return self.black_king if side else self.white_king

    def force(self, side: i64) -> i64:
        return self.black_force if side else self.white_force

    def passed(self) -> "Mailbox":
        """The same pieces with the other side to move."""
        twin = Mailbox(bytearray(self.squares), self.side ^ BLACK)
        twin.castling, twin.layout = self.castling, self.layout
        twin.middle_game, twin.ending = self.middle_game, self.ending
        twin.white_king, twin.black_king = self.white_king, self.black_king
        twin.white_pawns, twin.black_pawns = self.white_pawns, self.black_pawns
        twin.white_force, twin.black_force = self.white_force, self.black_force
        return twin

    def after(self, move: i64) -> "Mailbox":
        start, end, promotion = start_of(move), end_of(move), promotion_of(move)
        child = self.passed()
        piece = child.lift(start)
        if self.squares[end]:
            child.lift(end)
        elif piece & KIND != PAWN:
            child.clock = self.clock + 1
        child.put(self.side | promotion if promotion else piece, end)
        if piece & KIND == PAWN:
            behind = end + RANK if self.side else end - RANK
            if end == self.en_passant:
                child.lift(behind)
            elif (start ^ end) & RANK == 0 and self._enemy_pawn_beside(end):
                child.en_passant = behind
        elif piece & KIND == KING and (end == start + 2 or end == start - 2):
            child.lift(start + 3 if end > start else start - 4)
            child.put(self.side | ROOK, (start + end) >> 1)
        if child.castling:
            child.castling &= ~(_rights_at(start) | _rights_at(end))
        return child

    def put(self, piece: i64, square: i64) -> None:
        self.squares[square] = piece
        self._count(piece, square, 1)
        if piece == WHITE | KING:
            self.white_king = square
        elif piece == BLACK | KING:
            self.black_king = square

    def lift(self, square: i64) -> i64:
        piece: i64 = self.squares[square]
        self.squares[square] = 0
        self._count(piece, square, -1)
        return piece

    def _count(self, piece: i64, square: i64, sign: i64) -> None:
        at = piece << 7 | square
        self.layout ^= _KEYS[at]
        self.middle_game += sign * MIDDLE_GAME[at]
        self.ending += sign * ENDING[at]
        if piece == WHITE | PAWN:
            self.white_pawns ^= pawn_bit(square)
        elif piece == BLACK | PAWN:
            self.black_pawns ^= pawn_bit(square)
        elif piece & BLACK:
            self.black_force += sign * FORCE[piece & KIND]
        else:
            self.white_force += sign * FORCE[piece]

    def _enemy_pawn_beside(self, square: i64) -> bool:
        pawn = self.side ^ BLACK | PAWN
        return self.squares[square - 1] == pawn or self.squares[square + 1] == pawn


def _rights_at(square: i64) -> i64:
    """The castling rights that depend on the piece on this square staying there."""
    rank, file = square >> 4, square & 7
    rights: i64 = LONG if file == 0 else SHORT if file == 7 else SHORT | LONG if file == 4 else 0
    return rights if rank == 0 else rights << BLACK if rank == 7 else 0


def mailbox_of(board: chess.Board) -> Mailbox:
    box = Mailbox(bytearray(128), WHITE if board.turn else BLACK)
    for square, piece in board.piece_map().items():
        box.put((WHITE if piece.color else BLACK) | piece.piece_type, from_plain(square))
    for rook in chess.SquareSet(board.clean_castling_rights()):
        box.castling |= _rights_at(from_plain(rook))
    if board.ep_square and board.has_legal_en_passant():
        box.en_passant = from_plain(board.ep_square)
    box.clock = board.halfmove_clock
    return box
