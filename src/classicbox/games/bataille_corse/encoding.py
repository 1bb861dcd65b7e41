"""For learning agents: the top of the centre, the debt, and how high each pile is."""

from classicbox.games.bataille_corse.rules import MOST_GATHERS, PRICES, is_pair
from classicbox.games.bataille_corse.view import View
from classicbox.pieces.cards import PACK, RANKS
from classicbox.pieces.encoding import Around, Encoding, Features, flags


def features(view: View) -> Features:
    around, ranks = Around(view.seat, len(view.piles)), [card[0] for card in view.centre]
    return {
        "top_two": [flags(ranks[-1:], RANKS), flags(ranks[-2:-1], RANKS)],
        "pair": is_pair(view.centre),
        "centre": flags(view.centre, PACK),
        "forfeits": view.forfeits / len(PACK),
        "piles": around.shares(view.piles, len(PACK)),
        "debt": view.debt / max(PRICES.values()),
        "claimant": around.who(view.claimant),
        "taking": view.taking,
        "out": around.who(*view.out),
        "gathers": view.gathers / MOST_GATHERS,
        "turn": around.who(view.turn),
    }


ENCODING = Encoding(["flip", "take", "slap"], features, optional=frozenset({"slap"}))
