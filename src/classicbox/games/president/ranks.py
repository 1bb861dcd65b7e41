"""President's order of cards, and the sets of one rank that can be laid."""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from classicbox.engine import Move
from classicbox.pieces.cards import NAMES, Cards, cards_named

ORDER: Final = "3456789TJQKA2X"
WORST_FIRST: Final = tuple(sorted(NAMES, key=lambda name: (ORDER.index(name[0]), name[1])))
_NAMES_BY_RANK: Final = [[name for name in WORST_FIRST if name[0] == rank] for rank in ORDER]
BY_RANK: Final = tuple(cards_named(names) for names in _NAMES_BY_RANK)


class Set:
    """One or more cards of one rank. Ranks count from 0 for the threes."""

    def __init__(self, names: Sequence[str]) -> None:
        self.move: Final[Move] = " ".join(names)
        self.cards: Final = cards_named(names)
        self.size: Final = len(names)
        self.rank: Final = ORDER.index(names[0][0])


def _sets(names: Sequence[str]) -> list[Set]:
    return [Set(part) for size in range(1, 5) for part in combinations(names, size)]


SETS: Final = {each.move: each for names in _NAMES_BY_RANK for each in _sets(names)}
_WITHIN: Final = {
    whole.cards: [SETS[part.move] for part in _sets(move.split())] for move, whole in SETS.items()
}


def sets_to_lay(hand: Cards, to_beat: Set | None) -> list[Move]:
    moves: list[Move] = []
    for rank in range(to_beat.rank + 1 if to_beat else 0, len(BY_RANK)):
        if held := hand & BY_RANK[rank]:
            for each in _WITHIN[held]:
                if to_beat is None or each.size == to_beat.size:
                    moves.append(each.move)
    return moves


def worst_first(cards: Cards) -> list[str]:
    names: list[str] = []
    for rank in BY_RANK:
        if held := cards & rank:
            names += _WITHIN[held][-1].move.split()
    return names
