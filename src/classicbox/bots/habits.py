"""Rules of thumb for taking a trick, and for staying out of one."""

from mypy_extensions import i64

from classicbox.bots.card_sense import above, highest, lowest, masters, shortest_suit, suit_around
from classicbox.bots.rehearsal import Rehearsal
from classicbox.pieces import bits


def to_win(play: Rehearsal, hand: i64, legal: i64) -> i64:
    others, plain = play.live & ~hand, legal & ~play.trumps
    if not play.led:
        sure = masters(legal, others)
        if sure & plain:
            return highest(sure & plain)
        # Emptying a short suit makes room to trump it later.
        return lowest(shortest_suit(plain)) if plain else highest(sure) or lowest(legal)
    winners = legal & play.beaters
    if not winners:
        return lowest(plain or legal)
    if play.waiting == 1 or not winners & play.led:
        return lowest(winners)
    sure = masters(winners, others)
    if sure:
        return lowest(sure)
    return highest(winners) if play.waiting == 2 else lowest(legal)


def to_lose(play: Rehearsal, hand: i64, legal: i64) -> i64:
    if not play.led:
        return safest_lead(legal & ~play.trumps or legal, play.live & ~hand)
    losers = legal & ~play.beaters
    if losers:
        return highest(losers & play.trumps or losers)
    return highest(legal) if play.waiting == 1 else lowest(legal)


def safest_lead(cards: i64, others: i64) -> i64:
    """The lowest card of the suit in which the others will find it hardest to stay under."""
    safest: i64 = 0
    least: i64 = 1000
    while cards:
        card = cards & -cards
        suit = suit_around(card)
        over, under = bits.count(others & above(card)), bits.count(others & suit & (card - 1))
        risk = 100 * (under + 1) // (over + under + 1)
        if risk < least:
            safest, least = card, risk
        cards &= ~suit
    return safest
