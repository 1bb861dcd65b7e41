"""python-chess knows how the pieces move. This keeps the story of the game, and ends it."""

from collections.abc import Sequence

import chess
from msgspec import Struct

from classicbox.engine import (
    NOBODY,
    Chance,
    Event,
    HouseRules,
    Move,
    Outcome,
    Seat,
    event,
    only,
    say,
)
from classicbox.games.chess.fen import board_from
from classicbox.games.chess.notation import Ply, legal_moves, parsed


class Quiet(Struct, frozen=True):
    """The play since the last capture or pawn move. No earlier position can come up again."""

    start: chess.Board
    moves: tuple[Move, ...]
    positions: tuple[object, ...]


class Position(Struct, frozen=True):
    board: chess.Board
    """Never changed: a move is made on a copy."""
    automatic_draws: bool
    legal: Sequence[Move]
    ending: str | None
    quiet: Quiet
    played: tuple[Ply, ...] = ()
    last: Move | None = None
    captured: str = ""


def setup(players: int, rules: HouseRules, chance: Chance) -> Position:
    board = chess.Board() if rules["start"] is None else board_from(rules["start"])
    return beginning(board, rules["draws"] == "automatic")


def beginning(board: chess.Board, automatic_draws: bool) -> Position:
    legal, quiet = legal_moves(board), Quiet(board, (), (_identity(board),))
    ending = _ending(board, legal, quiet, automatic_draws)
    return Position(board, automatic_draws, legal, ending, quiet)


def seat_of(colour: chess.Color) -> Seat:
    return 0 if colour == chess.WHITE else 1


def to_act(position: Position) -> Sequence[Seat]:
    return only(NOBODY if position.ending else seat_of(position.board.turn))


def moves(position: Position, seat: Seat) -> Sequence[Move]:
    return position.legal if seat in to_act(position) else ()


def play(
    position: Position, seat: Seat, move: Move, chance: Chance
) -> tuple[Position, Sequence[Event]]:
    before, made, captured = position.board, parsed(move), position.captured
    board = before.copy(stack=False)
    board.push(made)
    taken = None if board.halfmove_clock else victim(before, made)
    if taken:
        captured += chess.Piece(taken, board.turn).symbol()
    quiet = position.quiet
    if board.halfmove_clock:
        quiet = Quiet(quiet.start, (*quiet.moves, move), (*quiet.positions, _identity(board)))
    else:
        quiet = Quiet(board, (), (_identity(board),))
    automatic, legal = position.automatic_draws, legal_moves(board)
    ending = _ending(board, legal, quiet, automatic)
    events = _told(before, seat, made, taken)
    if legal and board.is_check():
        events.append(event("checked", player=1 - seat))
    played = position.played + (Ply(before, made),)  # noqa: RUF005 (quicker when compiled)
    return Position(board, automatic, legal, ending, quiet, played, move, captured), events


def victim(board: chess.Board, move: chess.Move) -> chess.PieceType | None:
    return chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)


def outcome(position: Position) -> Outcome:
    if position.ending is None:
        return Outcome((0, 0))
    if position.ending != "checkmate":
        to_move = seat_of(position.board.turn)
        return Outcome((0.5, 0.5), (), say(f"end-{position.ending}", player=to_move))
    winner = seat_of(not position.board.turn)
    return Outcome((1 - winner, winner), (winner,), say("end-checkmate", player=winner))


def _ending(board: chess.Board, legal: Sequence[Move], quiet: Quiet, automatic: bool) -> str | None:
    if not legal:
        return "checkmate" if board.is_check() else "stalemate"
    if not quiet.moves and board.is_insufficient_material():
        return "material"
    if quiet.positions.count(quiet.positions[-1]) >= (3 if automatic else 5):
        return "repetition" if automatic else "fivefold"
    if board.halfmove_clock >= (100 if automatic else 150):
        return "fifty-moves" if automatic else "seventy-five-moves"
    return None


def _identity(board: chess.Board) -> object:
    """What must be equal for two positions to count as the same."""
    en_passant = board.ep_square if board.ep_square and board.has_legal_en_passant() else None
    return (
        board.occupied_co[chess.WHITE], board.occupied, board.turn, board.castling_rights,
        board.pawns, board.knights, board.bishops, board.rooks, board.queens, en_passant,
    )  # fmt: skip


def _told(
    board: chess.Board, seat: Seat, move: chess.Move, taken: chess.PieceType | None
) -> list[Event]:
    piece = chess.PIECE_NAMES[board.piece_type_at(move.from_square) or 0] or ""
    start, end = chess.SQUARE_NAMES[move.from_square], chess.SQUARE_NAMES[move.to_square]
    if piece == "king" and abs(move.to_square - move.from_square) == 2:
        events = [event("castled-short" if end > start else "castled-long", player=seat)]
    elif taken:
        key = "took-en-passant" if board.is_en_passant(move) else "took"
        events = [event(key, player=seat, piece=piece, victim=chess.piece_name(taken), end=end)]
    else:
        events = [event("moved", player=seat, piece=piece, start=start, end=end)]
    if move.promotion:
        events.append(event("promoted", piece=chess.piece_name(move.promotion)))
    return events
