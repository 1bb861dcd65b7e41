"""For learning agents: planes of pieces, mirrored for Black so that each side plays upwards."""

from itertools import product

import chess

from classicbox.engine import Move
from classicbox.games.chess.view import View, board_with_history
from classicbox.pieces.encoding import Encoding, Feature, Features, one_of

_LONGEST_QUIET = 150


def actions(view: View) -> list[Move]:
    """In UCI: every step of a queen or a knight, and the viewer's promotions."""
    names = chess.SQUARE_NAMES
    if view.seat == 1:
        names = [names[chess.square_mirror(square)] for square in chess.SQUARES]
    moves = []
    for start, end in product(chess.SQUARES, repeat=2):
        files, ranks = abs(start % 8 - end % 8), abs(start // 8 - end // 8)
        if start != end and (files == ranks or files * ranks in (0, 2)):
            moves.append(names[start] + names[end])
        if (start // 8, end // 8) == (6, 7) and files <= 1:
            moves += [names[start] + names[end] + piece for piece in "qrbn"]
    return moves


def features(view: View) -> Features:
    board = board_with_history(view)
    repeated = [board.is_repetition(times) for times in (2, 3, 4)]
    if view.seat == 1:
        board = board.mirror()
    return {
        "pieces": [
            [_plane(board.pieces_mask(kind, side)) for kind in chess.PIECE_TYPES]
            for side in chess.COLORS
        ],
        "castling": [
            [board.has_kingside_castling_rights(side), board.has_queenside_castling_rights(side)]
            for side in chess.COLORS
        ],
        "en_passant": one_of(board.ep_square and chess.square_file(board.ep_square), range(8)),
        "check": board.is_check(),
        "quiet": min(board.halfmove_clock / _LONGEST_QUIET, 1),
        "repeated": repeated,
        "turn": one_of(board.turn, chess.COLORS),
    }


def _plane(squares: int) -> Feature:
    return [[squares >> 8 * rank + file & 1 for file in range(8)] for rank in range(8)]


ENCODING = Encoding(actions, features)
