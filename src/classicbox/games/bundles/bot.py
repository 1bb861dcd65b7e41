"""Easy takes what it notices, medium often counts cards, and hard plays to the end."""

from collections.abc import Sequence
from typing import Final

from classicbox.bots.search import Search
from classicbox.engine import Move, Rng, Seat, Turn
from classicbox.games.bundles.rules import Bundles, matching
from classicbox.games.bundles.view import View, imagine
from classicbox.pieces import bits

_CARE_OF_MEDIUM: Final = 0.6


def choose(turn: Turn[View]) -> Move:
    if turn.level == "hard":
        return _SEARCH.choose(turn)
    game = imagine(turn.view, turn.rng)
    if turn.level == "medium" and turn.rng.fraction() < _CARE_OF_MEDIUM:
        return _by_thumb(game, turn.seat, turn.moves, turn.rng)
    return turn.rng.choice([m for m in turn.moves if _haul(game, turn.seat, m)] or turn.moves)


def weigh(turn: Turn[View]) -> dict[Move, float]:
    return _SEARCH.weigh(turn)


def _haul(game: Bundles, seat: Seat, card: Move) -> int:
    """How many cards this one would take."""
    rank = matching(card)
    won = game.table & rank
    for other, top in enumerate(game.tops):
        if other != seat and top & rank:
            won |= game.bundles[other]
    return int(bits.count(won))


def _by_thumb(game: Bundles, seat: Seat, moves: Sequence[Move], rng: Rng) -> Move:
    """Steals when it can, and otherwise puts on top a rank that few others can still hold."""
    seen = game.table | game.hands[seat] | sum(game.bundles)
    mine = int(bits.count(game.bundles[seat]))
    best, most = moves[0], -1000.0
    for move in moves:
        won, rank = _haul(game, seat, move), matching(move)
        threats = int(bits.count(rank & ~seen))
        if won:
            appeal = 3.0 + won - 0.1 * threats * (mine + won)
        else:
            appeal = int(bits.count(rank & game.hands[seat])) - 0.5 * threats
        if rank & game.tops[seat]:
            # It is the card that wins the bundle back.
            appeal -= 2.0
        appeal += 0.1 * rng.fraction()
        if appeal > most:
            best, most = move, appeal
    return best


_SEARCH: Final = Search(policy=_by_thumb, steps={"easy": 2000, "medium": 6000, "hard": 12000})
