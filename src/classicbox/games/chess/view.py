"""Nothing is hidden in chess: a view is the game so far, in the usual notations."""

from collections.abc import Sequence

import chess
from msgspec import Struct
from msgspec.structs import replace

from classicbox.engine import Lot, Move, Rng, Seat, Text, say
from classicbox.games.chess.notation import parsed, written
from classicbox.games.chess.rules import Position, beginning, play, seat_of, to_act


class View(Struct, frozen=True):
    seat: Seat | None
    turn: Seat | None
    fen: str
    automatic_draws: bool
    played: tuple[str, ...]
    """Every move so far, in SAN."""
    last: Move | None
    captured: str
    """In FEN's letters, in the order that they were taken."""
    quiet_from: str
    """The position after the last capture or pawn move, since when `quiet_moves` were played."""
    quiet_moves: tuple[Move, ...]


def view(position: Position, seat: Seat | None) -> View:
    turn, quiet = next(iter(to_act(position)), None), position.quiet
    played = tuple(ply.san() for ply in position.played)
    return View(
        seat, turn, position.board.fen(), position.automatic_draws,
        played, position.last, position.captured, quiet.start.fen(), quiet.moves,
    )  # fmt: skip


def imagine(view: View, rng: Rng) -> Position:
    position = beginning(chess.Board(view.quiet_from), view.automatic_draws)
    for move in view.quiet_moves:
        position, _ = play(position, seat_of(position.board.turn), move, rng)
    played = tuple(map(written, view.played))
    return replace(position, played=played, last=view.last, captured=view.captured)


def board_with_history(view: View) -> chess.Board:
    """A board whose move stack goes back far enough to show every repetition."""
    board = chess.Board(view.quiet_from)
    for move in view.quiet_moves:
        board.push(parsed(move))
    return board


def bare_san(text: str) -> str:
    return text.rstrip("!?").removesuffix("e.p.").strip()


def read(view: View, moves: Sequence[Move], text: str) -> Move | None:
    try:
        move = chess.Board(view.fen).parse_san(bare_san(text)).uci()
    except ValueError:
        return None
    return move if move in moves else None


def claim(view: View) -> Text | None:
    """The player to move may claim a draw that has come about, or that one move would bring."""
    if view.automatic_draws or view.turn is None or view.seat != view.turn:
        return None
    board = board_with_history(view)
    if board.can_claim_fifty_moves():
        return say("end-fifty-moves")
    return say("end-repetition") if board.can_claim_threefold_repetition() else None


def audit(position: Position) -> Sequence[Lot]:
    """Counted by colour alone, because a pawn may become another piece."""
    on_board = [piece.symbol() for piece in position.board.piece_map().values()]
    lots = (on_board, position.captured)
    return [Lot(["white" if man.isupper() else "black" for man in lot]) for lot in lots]
