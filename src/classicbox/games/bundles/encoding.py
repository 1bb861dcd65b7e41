"""For learning agents: the hand, the table, and each bundle with its top card."""

from classicbox.games.bundles.view import View
from classicbox.pieces.cards import PACK
from classicbox.pieces.encoding import Around, Encoding, Features, flags


def features(view: View) -> Features:
    around = Around(view.seat, len(view.bundles))
    return {
        "hand": flags(view.hand, PACK),
        "table": flags(view.table, PACK),
        "tops": around.flags([bundle[-1:] for bundle in view.bundles], PACK),
        "bundles": around.flags(view.bundles, PACK),
        "scores": around.shares([len(bundle) for bundle in view.bundles], len(PACK)),
        "hand_sizes": around.shares(view.hand_sizes, 4),
        "stock": view.stock / len(PACK),
        "last_taker": around.who(view.last_taker),
        "turn": around.who(view.turn),
    }


ENCODING = Encoding(PACK, features)
