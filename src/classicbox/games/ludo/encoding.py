"""For learning agents: each pawn by how far it has come, and by where it is on the viewer's way."""

from classicbox.games.ludo.board import LAST, RING, YARD
from classicbox.games.ludo.rules import ORIGINS
from classicbox.games.ludo.view import View, race_in
from classicbox.pieces.dice import FACES
from classicbox.pieces.encoding import Around, Encoding, Features, flags, one_of


def features(view: View) -> Features:
    around, board = Around(view.seat, len(view.pawns)), race_in(view).board
    on_ring = [
        [board.place_for(around.viewer, seat, place) for place in places if YARD < place < RING]
        for seat, places in enumerate(view.pawns)
    ]
    return {
        "places": around.flags(view.pawns, range(LAST + 1)),
        "ring": around.flags(on_ring, range(RING)),
        "yards": around.shares([places.count(YARD) for places in view.pawns], int(board.pawns)),
        "die": one_of(view.die if view.stops else None, FACES),
        "stops": flags(view.stops, range(LAST + 1)),
        "tries": view.tries / 3,
        "turn": around.who(view.turn),
    }


ENCODING = Encoding(["roll", *ORIGINS], features)
