"""The ring and the homes. A seat's pawns are a bit set of places, counted from its own start."""

from typing import Final

from mypy_extensions import i64

from classicbox.engine import NOBODY, Seat
from classicbox.pieces.bits import count

YARD: Final = -1
RING: Final = 40
LAST: Final = 43
ARM: Final = 10
ON_RING: Final = (1 << RING) - 1
ON_BOARD: Final = (1 << LAST + 1) - 1

Pawns = tuple[int, ...]


class Board:
    """What stays the same throughout a game."""

    def __init__(self, players: i64, pawns: i64, three_tries: bool, must_capture: bool) -> None:
        self.players: Final = players
        self.pawns: Final = pawns
        self.three_tries: Final = three_tries
        self.must_capture: Final = must_capture
        self.gap: Final[i64] = 2 * ARM if players == 2 else ARM
        """Squares from one seat's start to the next seat's."""

    def place_for(self, other: i64, seat: i64, place: i64) -> i64:
        """What `other` calls the ring square that is `place` to `seat`."""
        return (place + (seat - other) * self.gap + RING) % RING

    def victim(self, pawns: Pawns, seat: i64, place: i64) -> Seat:
        """Whose pawn the seat would capture by stopping on this place."""
        if place < RING:
            for other in range(self.players):
                theirs: i64 = pawns[other]
                if other != seat and theirs >> self.place_for(other, seat, place) & 1:
                    return other
        return NOBODY

    def stops(self, own: i64, die: i64) -> i64:
        """The places on which this throw could put one of these pawns."""
        stops = (own & ON_BOARD >> die) << die
        if die == 6 and count(own) < self.pawns:
            stops |= 1
        return stops & ~own

    def threats(self, pawns: Pawns, seat: i64, place: i64) -> i64:
        """How many opposing pawns could capture on this place with one throw."""
        found: i64 = 0
        if place < RING:
            for other in range(self.players):
                if other != seat:
                    theirs: i64 = pawns[other]
                    there = self.place_for(other, seat, place)
                    found += count(theirs << 6 >> there & 0b111111)
                    if there == 0 and count(theirs) < self.pawns:
                        found += 1
        return found


def origin(stop: i64, die: i64) -> i64:
    """Where the pawn that this throw puts on `stop` comes from."""
    return stop - die if stop else YARD


def at_home(own: i64) -> i64:
    return count(own >> RING)
