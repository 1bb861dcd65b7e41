"""Every way that a man can arrive on a point, spelt and narrated once, ahead of play."""

from typing import Final

from mypy_extensions import i64

from classicbox.engine import Event, Move, event
from classicbox.games.morris.board import EVERYWHERE, POINTS, neighbours
from classicbox.pieces.bits import lowest, members

HAND: Final = 24
"""The origin of a man that is placed."""


class Step:
    def __init__(self, origin: int, target: int) -> None:
        start, end = "" if origin == HAND else POINTS[origin], POINTS[target]
        self.number: Final[i64] = origin * 24 + target
        self.origin: Final[i64] = 1 << origin & EVERYWHERE
        self.target: Final[i64] = 1 << target
        self.name: Final[Move] = f"{start}-{end}" if start else end
        self.taking: Final[tuple[Move, ...]] = tuple([f"{self.name}x{point}" for point in POINTS])
        key = "slid" if neighbours(self.origin, EVERYWHERE) & self.target else "flew"
        self.told: Final[list[list[Event]]] = [
            [event(key if start else "placed", player=seat, start=start, end=end)]
            for seat in range(2)
        ]


_STEPS: Final = [Step(origin, target) for origin in range(HAND + 1) for target in range(24)]
_GRID: Final = [file + rank for file in "abcdefg" for rank in "1234567"]
_POINT_AT: Final = bytes([POINTS.index(name) if name in POINTS else HAND for name in _GRID])
MILLS_TOLD: Final = [
    [event("milled", player=seat, point=point) for point in POINTS] for seat in range(2)
]
# By origin, square, and the byte of points aimed at on that square. Filled in as needed.
_RUNS: Final[list[list[Move] | None]] = [None] * ((HAND + 1) << 10)


def add_plain(found: list[Move], origin: i64, targets: i64) -> None:
    """Adds the moves to these points, a whole square's at a time."""
    square: i64 = 0
    while targets:
        if targets & 0xFF:
            index = int(origin << 10 | square << 8 | targets & 0xFF)
            run = _RUNS[index]
            if run is None:
                aimed_at = members((targets & 0xFF) << 8 * square)
                run = _RUNS[index] = [_step(origin, target).name for target in aimed_at]
            found.extend(run)
        targets >>= 8
        square += 1


def add_taking(found: list[Move], origin: i64, targets: i64, victims: i64) -> None:
    while targets:
        taking, left = _step(origin, lowest(targets)).taking, victims
        targets &= targets - 1
        while left:
            found.append(taking[int(lowest(left))])
            left &= left - 1


def step_of(move: Move) -> Step:
    if len(move) > 2 and ord(move[2]) == ord("-"):
        return _step(_point(move, 0), _point(move, 3))
    return _step(HAND, _point(move, 0))


def victim_of(move: Move) -> i64:
    """The point of the man that a move takes, or -1."""
    last: i64 = len(move) - 2
    return _point(move, last) if last and ord(move[last - 1]) == ord("x") else -1


def _step(origin: i64, target: i64) -> Step:
    return _STEPS[int(origin * 24 + target)]


def _point(move: Move, at: i64) -> i64:
    return _POINT_AT[(i64(ord(move[at])) - ord("a")) * 7 + i64(ord(move[at + 1])) - ord("1")]
