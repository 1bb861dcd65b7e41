"""How many tricks a hand looks good for, at a glance."""

from typing import Final

from mypy_extensions import i64

from classicbox.pieces import bits
from classicbox.pieces.cards import NO_SUIT, PACK, RANKS, SUITS, Suit

HUNDREDTHS: Final = 100


class Strengths:
    """Each card's chance of a trick, scaled so that all the hands together take every trick."""

    def __init__(self, players: int, trumps: Suit) -> None:
        heights = [(rank + 1) / len(RANKS) for rank in range(len(RANKS))]
        smallest_trump = 1.4 / players
        trump = [smallest_trump + (1 - smallest_trump) * h ** (players / 2) for h in heights]
        plain = [height ** (players + 1.0) for height in heights]
        tricks = len(PACK) / players
        share = tricks / 4 if trumps == NO_SUIT else (tricks - sum(trump)) / 3
        plain = [share * chance / sum(plain) for chance in plain]
        suits = [trump if suit == trumps else plain for suit in range(len(SUITS))]
        self._chances: Final = bytes(
            [int(HUNDREDTHS * chance) for suit in suits for chance in suit]
        )

    def of(self, hand: i64) -> i64:
        """In hundredths of a trick."""
        total: i64 = 0
        while hand:
            total += self._chances[bits.lowest(hand)]
            hand &= hand - 1
        return total


def nearest_bid(strength: int, size: int, forbidden: int) -> int:
    bid = min(size, (strength + HUNDREDTHS // 2) // HUNDREDTHS)
    if bid != forbidden:
        return bid
    return bid + 1 if bid == 0 or (bid < size and strength > bid * HUNDREDTHS) else bid - 1
