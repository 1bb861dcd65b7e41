"""Dice, and the score sheets that they fill, for learning agents."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations_with_replacement

from classicbox.engine import Move
from classicbox.pieces.dice import FACES, MOST_THROWS, Cup, Dice, Throw, keeping
from classicbox.pieces.encoding import Around, Encoding, Feature, Features, one_of, squashed
from classicbox.pieces.open_view import OpenView
from classicbox.pieces.score_sheet import BONUS_AT, points, sheet_total, upper_sum
from classicbox.pieces.sheet_rules import SheetRules, Sheets

_BEST_BOX = 50


def every_rethrow(dice: int) -> list[Move]:
    sizes = range(dice)
    return [keeping(kept) for size in sizes for kept in combinations_with_replacement(FACES, size)]


def showing(faces: Dice, dice: int) -> Feature:
    """For each face: whether it shows at least once, at least twice, and so on."""
    return [[faces.count(face) > times for times in range(dice)] for face in FACES]


def own_faces(cup: Cup) -> Dice:
    """None before the first throw, when the dice on the table are the previous player's."""
    return cup.faces if cup.throws else ()


def cup_features(cup: Cup) -> Features:
    return {
        "dice": showing(own_faces(cup), len(cup.faces)),
        "throws": one_of(cup.throws, range(MOST_THROWS + 1)),
    }


def thrown_by(around: Around, throws: Sequence[Throw]) -> list[Dice]:
    faces = {throw.seat: throw.faces for throw in throws}
    return [faces.get(seat, ()) for seat in around.seats]


def sheet_encoding(rules: SheetRules) -> Encoding[OpenView[Sheets]]:
    return Encoding(partial(_sheet_actions, rules), partial(_sheet_features, rules))


def _sheet_actions(rules: SheetRules, view: OpenView[Sheets]) -> list[Move]:
    columns, rows = view.table.sheets[0], range(len(rules.boxes))
    return [*every_rethrow(5), *(rules.move_for(column, row) for column in columns for row in rows)]


def _sheet_features(rules: SheetRules, view: OpenView[Sheets]) -> Features:
    game, around = view.table, Around(view.seat, len(view.table.sheets))
    sheets, dice = around.each(game.sheets), own_faces(game.cup)
    offers = [
        [
            points(box, column, dice, game.joker) / _BEST_BOX if dice and written is None else 0
            for box, written in zip(rules.boxes, column.written, strict=True)
        ]
        for column in game.sheets[game.turn]
    ]
    return {
        **cup_features(game.cup),
        "offers": offers,
        "empty": [[[n is None for n in c.written] for c in sheet] for sheet in sheets],
        "written": [[[(n or 0) / _BEST_BOX for n in c.written] for c in sheet] for sheet in sheets],
        "upper": [[squashed(upper_sum(c), BONUS_AT) for c in sheet] for sheet in sheets],
        "scores": around.scores([sheet_total(sheet) for sheet in game.sheets], 200),
        "turn": around.who(game.turn),
    }
