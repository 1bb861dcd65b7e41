"""For learning agents, though they have nothing to choose: where each pawn stands or waits."""

from classicbox.games.goose.rules import LAST, Race
from classicbox.pieces.encoding import Around, Encoding, Features
from classicbox.pieces.open_view import OpenView


def features(view: OpenView[Race]) -> Features:
    race, around = view.table, Around(view.seat, len(view.table.squares))
    return {
        "squares": around.shares(race.squares, LAST),
        "turns_to_miss": around.shares(race.turns_to_miss, 2),
        "held": around.who(*race.held),
        "turn": around.who(race.turn),
    }


ENCODING = Encoding(["roll"], features)
