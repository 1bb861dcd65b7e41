"""For learning agents, though they have nothing to choose: where each pawn stands."""

from classicbox.games.snakes.layout import LAST
from classicbox.games.snakes.rules import Race
from classicbox.pieces.encoding import Around, Encoding, Features
from classicbox.pieces.open_view import OpenView


def features(view: OpenView[Race]) -> Features:
    race, around = view.table, Around(view.seat, len(view.table.squares))
    return {"squares": around.shares(race.squares, LAST), "turn": around.who(race.turn)}


ENCODING = Encoding(["roll"], features)
