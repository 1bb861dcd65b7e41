"""Which throw beats which, and how many counters each is worth."""

from itertools import combinations_with_replacement
from typing import Final

from classicbox.pieces.dice import FACES, Dice

NENETTE: Final = 221
NENETTE_COUNTERS: Final = 2
_WORTH: Final = {
    421: 10, 111: 7, 611: 6, 666: 6, 511: 5, 555: 5, 411: 4, 444: 4, 311: 3, 333: 3,
    211: 2, 222: 2, 654: 2, 543: 2, 432: 2, 321: 2,
}  # fmt: skip


def number(dice: Dice) -> int:
    """The throw as it is called: highest die first."""
    low, middle, high = sorted(dice)
    return 100 * high + 10 * middle + low


_ALL: Final = {number(dice) for dice in combinations_with_replacement(FACES, 3)}
WORST_FIRST: Final = (*sorted(_ALL - set(_WORTH)), *reversed(list(_WORTH)))
_RANK: Final = {called: place for place, called in enumerate(WORST_FIRST)}


def rank(dice: Dice) -> int:
    """The better throw has the higher rank."""
    return _RANK[number(dice)]


def worth(called: int) -> int:
    return _WORTH.get(called, 1)


def owed(best: int, worst: int, nenette_extra: bool = False) -> int:
    """What the worst throw receives, if there are that many to give."""
    if worst != NENETTE:
        return worth(best)
    return NENETTE_COUNTERS + (worth(best) if nenette_extra else 0)
