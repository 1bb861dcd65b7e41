"""For learning agents. A move is up to three points: from, to, and the man that is taken."""

from classicbox.games.morris.board import POINTS
from classicbox.games.morris.rules import MEN, MOST_SLIDES
from classicbox.games.morris.view import View, position_of
from classicbox.pieces.encoding import Around, Encoding, Features


def features(view: View) -> Features:
    around = Around(view.seat, 2)
    return {
        "men": around.flags(view.men, POINTS),
        "to_place": around.shares(view.to_place, MEN),
        "slides": len(view.slides) / MOST_SLIDES,
        "repeated": position_of(view).occurrence > 1,
        "turn": around.who(view.turn),
    }


ENCODING = Encoding(POINTS, features, by_taps=True)
