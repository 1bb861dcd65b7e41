"""Chess games in Portable Game Notation."""

from collections.abc import Iterable, Iterator
from functools import partial

import chess

from classicbox.engine import Move, quoted, refusal
from classicbox.formats.layout import numbered, page
from classicbox.formats.replaying import replayed
from classicbox.formats.results import result_of
from classicbox.formats.transcripts import Transcript
from classicbox.match import Match

_PLAIN_CHESS = ("", "?", "standard", "chess", "classical", "normal", "from position")


def read(transcript: Transcript) -> Match:
    if (variant := transcript.tag("Variant")).lower() not in _PLAIN_CHESS:
        raise refusal("file-other-variant", variant=quoted(variant))
    # Annotators end a game with a pass, to hang a last comment on.
    while transcript.moves and transcript.moves[-1].move in ("--", "Z0"):
        transcript.moves.pop()
    start = _start(transcript.tag("FEN"))
    return replayed(transcript, "chess", {"start": start}, partial(_in_uci, start))


def write(match: Match) -> str:
    start, result = match.rules["start"], result_of(match, first=0)
    board, facts = chess.Board(start or chess.STARTING_FEN), {"Result": result}
    if start:
        facts |= {"SetUp": "1", "FEN": board.fen()}
    number, black_starts = board.fullmove_number, board.turn == chess.BLACK
    moves = [board.san_and_push(chess.Move.from_uci(move)) for _, move in match.moves]
    return page(match, facts, [*numbered(moves, number, black_starts), result])


def _start(fen: str) -> str | None:
    if fen in ("", chess.STARTING_FEN):
        return None
    try:
        board = chess.Board(fen)
    except ValueError:
        return fen  # the game says which part is wrong
    if board.occupied == chess.Board().occupied and board.has_chess960_castling_rights():
        raise refusal("file-other-variant", variant="Chess960")
    # Diagram editors leave every right to castle in place, wherever the kings stand.
    return board.fen() if board.status() & chess.Status.INVALID_CASTLING_RIGHTS else fen


def _in_uci(start: str | None, words: Iterable[str]) -> Iterator[Move]:
    """A word that is no legal move is passed on as it is, for the game to refuse."""
    board = chess.Board(start or chess.STARTING_FEN)
    for word in words:
        try:
            move = board.parse_san(_plain(word))
        except ValueError:
            move = chess.Move.null()
        yield move.uci() if move else word
        board.push(move)


def _plain(word: str) -> str:
    bare = word.rstrip("+#").removesuffix("e.p.").removesuffix("ep").replace(":", "x")
    return bare.upper() if bare.startswith("o-o") else bare.rstrip("x")
