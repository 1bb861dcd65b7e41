"""Setting up and playing the trick games and President."""

import pytest

from classicbox import IllegalMove
from classicbox.pieces.cards import PACK, RANKS

GAMES = ("whistiti", "elevator", "barbu", "president")
SHORT = {
    "whistiti": {"target": 6},
    "elevator": {"hands": [2, 6]},
    "barbu": {"rounds": 1, "early_end": True},
    "president": {"deals": 2},
}


def suit(letter, ranks=RANKS):
    return " ".join(rank + letter for rank in ranks)


def deck(*hands, first=0, pack=PACK):
    """The deck that deals these hands, each filled up in seat order from the rest of `pack`."""
    held = [hand.split() for hand in hands]
    rest = [card for card in pack if all(card not in hand for hand in held)]
    seats = [(first + place) % len(held) for place in range(len(pack) or sum(map(len, held)))]
    for seat, hand in enumerate(held):
        while len(hand) < seats.count(seat):
            hand.append(rest.pop(0))
    return [held[seat].pop(0) for seat in seats]


def play(match, moves):
    for move in moves.split(", "):
        match.play(match.to_act[0], move)
    return match


def play_on(match, count):
    """Makes the first legal move, so many times."""
    for _ in range(count):
        seat = match.to_act[0]
        match.play(seat, match.legal_moves(seat)[0])
    return match


def refused(match, move):
    with pytest.raises(IllegalMove) as caught:
        match.play(match.to_act[0], move)
    return caught.value


def zone(match, seat, name):
    return next(each for each in match.seen_by(seat).scene().zones if each.id == name)
