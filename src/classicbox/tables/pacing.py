"""How long bots wait, so that people can follow them and race them."""

import logging
from typing import Any

from msgspec import Struct

from classicbox.engine import Live, Reaction, Seat
from classicbox.tables.racing import verb
from classicbox.tables.sitting import Pace
from classicbox.tables.story import Story

_log = logging.getLogger(__name__)


class Tempo(Struct, frozen=True):
    pause: float
    """Seconds between a move and a bot's answer."""
    reflexes: float
    """Stretches a bot's reaction times."""


_TEMPOS: dict[Pace | None, Tempo] = {
    "slow": Tempo(2.2, 1.9),
    "normal": Tempo(1.1, 1.0),
    "quick": Tempo(0.4, 0.85),
    None: Tempo(0, 1.0),
}
_NOBODY_RACING = Tempo(0, 0.005)
"""Not quite at once, so that bots still beat each other in the order of their reactions."""


def tempo(story: Story) -> Tempo:
    pace, live = story.sitting.pace, story.game.live
    if pace is None and live and not _a_person_could_race(story, live):
        return _NOBODY_RACING
    return _TEMPOS[pace]


def reaction(story: Story, live: Live[Any], seat: Seat, level: str) -> Reaction | None:
    seen = story.match.seen_by(seat)
    try:
        found = live.react(seen.turn(level))
    except Exception:
        _log.exception("The %s bot of %s failed to react", level, story.game.id)
        return None
    return found if found and found.move in seen.moves else None


def has_ordinary_turn(story: Story, seat: Seat) -> bool:
    """Whether the seat has a move to think about, rather than one to be quick with."""
    live = story.game.live
    if live is None:
        return True
    moves = story.match.legal_moves(seat)
    return not live.fleeting and any(verb(move) not in live.races for move in moves)


def _a_person_could_race(story: Story, live: Live[Any]) -> bool:
    people = [seat for seat in story.match.to_act if story.sitting.seats[seat].bot is None]
    if live.fleeting:
        return bool(people)
    sharp_eyed = (reaction(story, live, seat, "hard") for seat in people)
    return any(each and verb(each.move) in live.races for each in sharp_eyed)
