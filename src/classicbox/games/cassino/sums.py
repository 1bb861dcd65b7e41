"""The values of cards, and the groups of them that add up."""

from typing import Final

from mypy_extensions import i64

from classicbox.pieces import bits
from classicbox.pieces.cards import RANKS, Card, Cards, rank_of, whole_rank

HIGHEST: Final = 10
_VALUE_OF_RANK: Final = bytes([2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0, 0, 1])
_OF_VALUE: Final = (0, *[whole_rank(RANKS.index(rank)) for rank in "A23456789T"])
_UP_TO: Final = tuple([sum(_OF_VALUE[: value + 1]) for value in range(HIGHEST + 1)])


def value_of(card: Card) -> int:
    """0 for a court card, which has no value."""
    return _VALUE_OF_RANK[rank_of(card)]


def of_value(value: int) -> Cards:
    return _OF_VALUE[value]


def groups(loose: i64, total: int) -> list[Cards]:
    """Every set of number cards that adds up to `total`.

    Only cards that still fit are tried, so a crowded table costs little more than its answers.
    """
    found: list[Cards] = []
    _extend(0, loose, total, found)
    return found


def _extend(group: i64, loose: i64, missing: int, found: list[Cards]) -> None:
    fitting: i64 = _UP_TO[missing]
    loose &= fitting
    while loose:
        card = loose & -loose
        value = value_of(bits.lowest(card))
        loose ^= card
        if value == missing:
            found.append(group | card)
        else:
            _extend(group | card, loose, missing - value, found)


def catches(loose: i64, card: Card) -> list[Cards]:
    """The groups that this card can capture."""
    if value := value_of(card):
        return groups(loose, value)
    return [1 << other for other in bits.members(loose & whole_rank(rank_of(card)))]
