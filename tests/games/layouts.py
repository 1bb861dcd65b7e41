"""Laying out cards for a test, and looking at what a seat is shown."""

import msgspec
import pytest

from classicbox import IllegalMove
from classicbox.engine.chance import RecordedChance, seed_bytes
from classicbox.match import Match, find_game


def one_at_a_time(*hands):
    """The top of a deck that deals these hands."""
    return [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]


def two_at_a_time(*hands):
    return [card for start in (0, 2) for hand in hands for card in hand.split()[start : start + 2]]


def match_at(game, players, state):
    return Match(find_game(game), players, {}, RecordedChance(seed_bytes(0)), state)


def play(match, *steps):
    """Each step is a seat and its move, as in "0 flip"."""
    for step in steps:
        match.play(int(step[0]), step[2:])
    return match


def refusal_of(match, seat, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move)
    assert refused.value.message != refused.value.code
    return refused.value.code


def all_shown_to(match, seat):
    seen = match.seen_by(seat)
    return msgspec.json.encode([seen.view, seen.scene(), match.events(seat)]).decode()


def log_of(match, seat=None):
    return [text.key for text in match.events(seat)]
