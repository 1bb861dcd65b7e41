"""Games in which speed counts, played one line at a time.

The table stands still while a person looks at it. Their answer is timed, and whatever a bot
would have done sooner happens first.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from classicbox.engine import Live, Move, Rng, Seat
from classicbox.engine.scene import Scene
from classicbox.match import Perspective

SECONDS_A_KEY = 0.25


class Intent(Struct, frozen=True, order=True):
    seconds: float
    seat: Seat
    move: Move


def is_race(live: Live[Any], move: Move) -> bool:
    return move.partition(" ")[0] in live.races


def calm_moves(live: Live[Any], moves: Iterable[Move]) -> list[Move]:
    return [move for move in moves if not is_race(live, move)]


def answer_time(live: Live[Any], move: Move, typed: str, seconds: float) -> float:
    """How long a person took, less the time to type the answer and press Enter."""
    return _once_open(live, move, seconds - SECONDS_A_KEY * (len(typed) + 1))


def bots_intent(
    live: Live[Any], seen: Perspective, level: str, slowness: float, rng: Rng
) -> Intent | None:
    turn = seen.turn(level, rng.below(1 << 30))
    reaction = live.react(turn)
    if reaction is None:
        return None
    seconds = _once_open(live, reaction.move, reaction.seconds * slowness)
    return Intent(seconds, turn.seat, reaction.move)


def plain_move(live: Live[Any], seen: Perspective, scene: Scene) -> Move | None:
    """What Enter alone plays: the one ordinary move of a seat whose turn it is."""
    calm = calm_moves(live, seen.moves)
    if seen.seat not in (scene.turn or ()) or len(calm) > 1:
        return None
    return (calm or seen.moves)[0]


def _once_open(live: Live[Any], move: Move, seconds: float) -> float:
    return max(seconds, live.opens_late.get(move.partition(" ")[0], 0.0))
