"""How hands of cards appear in a scene."""

from collections.abc import Collection, Iterable, Sequence

from classicbox.engine import Seat, Text
from classicbox.engine.scene import Card, Hand
from classicbox.pieces.cards import RANKS

_SUITS_IN_ALTERNATE_COLOURS = "DCHS12"


def by_suit(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda n: (_SUITS_IN_ALTERNATE_COLOURS.index(n[1]), RANKS.find(n[0])))


def by_rank(names: Iterable[str], ranks: str = RANKS) -> list[str]:
    return sorted(names, key=lambda name: (f"{ranks}X".index(name[0]), name[1]))


def hands(
    sizes: Sequence[int],
    viewer: Seat | None,
    held: Sequence[str],
    playable: Collection[str] = (),
    why: Text | None = None,
    fresh: Collection[str] = (),
) -> list[Hand]:
    """The viewer's cards in the order given, and a count for every other seat.

    `why` is said when the viewer taps a card that is not `playable`.
    """
    cards = [Card(n, why=None if n in playable else why, fresh=n in fresh) for n in held]
    return [
        Hand(cards, id=f"hand-{seat}", seat=seat)
        if seat == viewer
        else Hand(hidden=size, id=f"hand-{seat}", seat=seat)
        for seat, size in enumerate(sizes)
    ]
