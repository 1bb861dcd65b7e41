"""How good a position looks without looking ahead, in hundredths of a pawn."""

from typing import Final

from mypy_extensions import i64

from classicbox.games.chess.mailbox import Mailbox
from classicbox.games.chess.squares import BISHOP, BLACK, KIND, QUEEN, ROOK, WHITE
from classicbox.games.chess.steps import reach
from classicbox.games.chess.worth import FULL_FORCE
from classicbox.pieces.bits import count, lowest

_PAWN_SQUARES: Final = (1 << 48) - 1
_A_FILE: Final = 0x010101010101
_H_FILE: Final = _A_FILE << 7
_TEMPO: Final = 10
_BISHOP_PAIR: Final = 30
_WEAK_PAWN: Final = 12
_SHIELD_PAWN: Final = 14
_FREE_SQUARE: Final = 3


def judge(box: Mailbox) -> i64:
    """For the side to move."""
    white, black = box.white_pawns, box.black_pawns
    force = box.white_force + box.black_force
    if force > FULL_FORCE:
        force = FULL_FORCE
    runners = _runners(white, black, WHITE) - _runners(black, white, BLACK)
    shelter = _shield(white, box.white_king, WHITE) - _shield(black, box.black_king, BLACK)
    middle_game = box.middle_game + runners + _SHIELD_PAWN * shelter
    ending = box.ending + 3 * runners
    lead = (middle_game * force + ending * (FULL_FORCE - force)) // FULL_FORCE
    lead += _activity(box) - _WEAK_PAWN * (_weak(white) - _weak(black))
    lead = _winnable(box, lead, WHITE) if lead > 0 else -_winnable(box, -lead, BLACK)
    return _TEMPO + (-lead if box.side else lead)


def _winnable(box: Mailbox, lead: i64, leader: i64) -> i64:
    """One minor piece more cannot mate. A bigger lead must drive a bare king to the edge."""
    force, their_force = box.force(leader), box.force(leader ^ BLACK)
    if force - their_force <= 1 and not (box.black_pawns if leader else box.white_pawns):
        return lead >> 3
    if their_force or force < 2:
        return lead
    hunter, hunted = box.king(leader), box.king(leader ^ BLACK)
    apart = _gap(hunter & 7, hunted & 7) + _gap(hunter >> 4, hunted >> 4)
    off_centre = _gap(2 * (hunted & 7), 7) + _gap(2 * (hunted >> 4), 7)
    return lead + 12 * (14 - apart) + 8 * off_centre


def _gap(one: i64, other: i64) -> i64:
    return one - other if one > other else other - one


def _activity(box: Mailbox) -> i64:
    """White's free-moving bishops and rooks, less Black's."""
    lead: i64 = 0
    bishops: i64 = 0
    square: i64 = 0
    while square < 128:
        piece: i64 = box.squares[square]
        if BISHOP <= piece & KIND < QUEEN:
            free = _FREE_SQUARE * reach(box, square)
            lead += -free if piece & BLACK else free
            if piece & KIND != ROOK:
                bishops += 1 << (piece & BLACK)
        square = (square + 9) & ~8
    return lead + _BISHOP_PAIR * (i64(bishops & 0xFF > 1) - i64(bishops >> BLACK > 1))


def _runners(own: i64, theirs: i64, side: i64) -> i64:
    """The worth of pawns that no enemy pawn can stop."""
    watched = _ahead(theirs, side ^ BLACK)
    runners = own & ~(watched | _beside(watched))
    worth: i64 = 0
    while runners:
        advance = 5 - (lowest(runners) >> 3) if side else lowest(runners) >> 3
        worth += 3 + advance * advance
        runners &= runners - 1
    return worth


def _weak(own: i64) -> i64:
    """How many pawns are doubled, and how many have no neighbour."""
    ahead = _ahead(own, WHITE)
    return count(own & ahead) + count(own & ~_beside(own | ahead | _ahead(own, BLACK)))


def _shield(own: i64, king: i64, side: i64) -> i64:
    file = _A_FILE << (king & 7)
    near_home: i64 = 0xFFFF << 32 if side else 0xFFFF
    return count(own & near_home & (file | _beside(file)))


def _ahead(pawns: i64, side: i64) -> i64:
    found: i64 = 0
    while pawns:
        pawns = pawns >> 8 if side else pawns << 8 & _PAWN_SQUARES
        found |= pawns
    return found


def _beside(squares: i64) -> i64:
    return (squares & ~_A_FILE) >> 1 | (squares & ~_H_FILE) << 1
