"""Why a card is worth playing."""

from classicbox.engine import Move, Text, Turn, say
from classicbox.games.bundles.view import View
from classicbox.pieces.cards import SUITS


def explain(turn: Turn[View], move: Move) -> Text:
    view, rank = turn.view, move[0]
    for owner, bundle in enumerate(view.bundles):
        if owner != turn.seat and bundle and bundle[-1][0] == rank:
            return say("hint-steal", card=move, owner=owner, count=len(bundle))
    seen = [card[0] for cards in (view.hand, view.table, *view.bundles) for card in cards]
    safe = seen.count(rank) == len(SUITS)
    if any(card[0] == rank for card in view.table):
        return say("hint-safe-top" if safe else "hint-pair", card=move)
    if sum(card[0] == rank for card in view.hand) > 1:
        return say("hint-twin", card=move)
    return say("hint-safe-trail" if safe else "hint-keep-others", card=move)
