"""A whole game of random moves, played on bit sets without a move or position being made."""

from mypy_extensions import i64

from classicbox.engine import Rng
from classicbox.games.morris.board import EVERYWHERE, closing, neighbours, takeable
from classicbox.games.morris.rules import FEWEST, MOST_SLIDES, Position
from classicbox.pieces.bits import count


def playout(position: Position, rng: Rng) -> tuple[i64, i64]:
    """The result for the side to move (1, 0 or -1), and how many moves it took.

    A man, its point and its victim are each drawn evenly. Repetition is not looked for.
    """
    own, other, spokes = position.own, position.other, position.spokes
    unplaced, slides = position.unplaced, position.slides
    played: i64 = 0
    while True:
        free, men = EVERYWHERE ^ own ^ other, count(own) + ((unplaced + 1) >> 1)
        anywhere = unplaced > 0 or (position.flying and men == FEWEST)
        movable = own if anywhere else own & neighbours(free, spokes)
        if men < FEWEST or not (unplaced or movable):
            return 1 if played & 1 else -1, played
        if slides >= MOST_SLIDES:
            return 0, played
        if unplaced:
            unplaced -= 1
            target = _any_of(free, rng)
        else:
            man = _any_of(movable, rng)
            own ^= man
            slides += 1
            target = _any_of(free if anywhere else free & neighbours(man, spokes), rng)
        if target & closing(own, spokes):
            other ^= _any_of(takeable(other, spokes), rng)
            slides = 0
        own, other = other, own | target
        played += 1


def _any_of(points: i64, rng: Rng) -> i64:
    for _ in range(rng.below(count(points))):
        points &= points - 1
    return points & -points
