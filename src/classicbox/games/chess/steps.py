"""How the pieces move on the search's board."""

from typing import Final

from mypy_extensions import i64

from classicbox.games.chess.mailbox import LONG, SHORT, Mailbox
from classicbox.games.chess.squares import (
    BISHOP,
    BLACK,
    KIND,
    KING,
    KNIGHT,
    OFF_BOARD,
    PAWN,
    QUEEN,
    RANK,
    ROOK,
    packed,
)

# Bytes are the quickest table to read, but hold no sign, so every step is stored plus `_BIAS`.
_BIAS: Final = 33
_STRAIGHT: Final = (1, -1, 16, -16)
_DIAGONAL: Final = (15, -15, 17, -17)
_LEAPS: Final = (14, -14, 18, -18, 31, -31, 33, -33)
_STEPS: Final = bytes([step + _BIAS for step in _STRAIGHT + _DIAGONAL + _LEAPS])
_FIRST_STEP: Final = bytes([0, 0, 8, 4, 0, 0, 0])
_END_OF_STEPS: Final = bytes([0, 0, 16, 8, 4, 8, 8])


def _step(nth: i64) -> i64:
    return i64(_STEPS[nth]) - _BIAS


def attacked(box: Mailbox, square: i64, by: i64) -> bool:
    squares = box.squares
    for nth in range(i64(8)):
        step = _step(nth)
        at = square + step
        while not at & OFF_BOARD:
            piece: i64 = squares[at]
            if piece:
                kind = piece ^ by
                if kind == QUEEN or kind == (ROOK if nth < 4 else BISHOP):
                    return True
                pawn_takes = kind == PAWN and nth >= 4 and (step > 0) == (by == BLACK)
                if at == square + step and (kind == KING or pawn_takes):
                    return True
                break
            at += step
        at = square + _step(nth + 8)
        if not at & OFF_BOARD and squares[at] == by | KNIGHT:
            return True
    return False


def in_check(box: Mailbox, side: i64) -> bool:
    return attacked(box, box.king(side), side ^ BLACK)


def candidates(box: Mailbox, quiet_too: bool) -> list[int]:
    """Captures and queenings, or all moves. Some may leave the mover's king in check."""
    found: list[int] = []
    squares, side = box.squares, box.side
    start: i64 = 0
    while start < 128:
        kind: i64 = squares[start] ^ side
        if kind == PAWN:
            _pawn_moves(box, start, quiet_too, found)
        elif KNIGHT <= kind <= KING:
            for nth in range(i64(_FIRST_STEP[kind]), i64(_END_OF_STEPS[kind])):
                step = _step(nth)
                end = start + step
                while not end & OFF_BOARD:
                    there: i64 = squares[end]
                    if there & BLACK != side if there else quiet_too:
                        found.append(packed(start, end, 0))
                    if there or not BISHOP <= kind <= QUEEN:
                        break
                    end += step
        start = (start + 9) & ~8
    if quiet_too and box.castling >> side & (SHORT | LONG):
        _castlings(box, found)
    return found


def reach(box: Mailbox, start: i64) -> i64:
    """How many empty squares a bishop, rook or queen could slide to."""
    squares = box.squares
    kind: i64 = squares[start] & KIND
    free: i64 = 0
    for nth in range(i64(_FIRST_STEP[kind]), i64(_END_OF_STEPS[kind])):
        step = _step(nth)
        end = start + step
        while not end & OFF_BOARD and not squares[end]:
            free += 1
            end += step
    return free


def _pawn_moves(box: Mailbox, start: i64, quiet_too: bool, found: list[int]) -> None:
    squares, side = box.squares, box.side
    forward: i64 = -RANK if side else RANK
    ahead = start + forward
    promotes = (ahead + forward) & OFF_BOARD != 0
    for end in range(ahead - 1, ahead + 2):
        if end & OFF_BOARD:
            continue
        there: i64 = squares[end]
        if end == ahead:
            possible = not there and (quiet_too or promotes)
        else:
            possible = there & BLACK != side if there else end == box.en_passant
        if possible and promotes:
            for kind in range(i64(KNIGHT if quiet_too else QUEEN), i64(KING)):
                found.append(packed(start, end, kind))
        elif possible:
            found.append(packed(start, end, 0))
    unmoved = (start - 2 * forward) & OFF_BOARD != 0
    if quiet_too and unmoved and not squares[ahead] and not squares[ahead + forward]:
        found.append(packed(start, ahead + forward, 0))


def _castlings(box: Mailbox, found: list[int]) -> None:
    rights, king = box.castling >> box.side, box.king(box.side)
    if rights & SHORT and _way_is_clear(box, king + 3, 1):
        found.append(packed(king, king + 2, 0))
    if rights & LONG and _way_is_clear(box, king - 4, -1):
        found.append(packed(king, king - 2, 0))


def _way_is_clear(box: Mailbox, rook: i64, step: i64) -> bool:
    crossed = at = box.king(box.side) + step
    while not box.squares[at]:
        at += step
    if at != rook or in_check(box, box.side):
        return False
    return not attacked(box, crossed, box.side ^ BLACK)
