"""Setting up, playing and reading games of morris and draughts."""

import pytest
from msgspec.structs import replace

import classicbox
from classicbox.games.morris import GAME
from classicbox.games.morris.view import View, position_of
from classicbox.match.starting import start


def morris(white, black, side=0, to_place=(0, 0), **rules):
    def setup(players, rules, chance):
        men = (white.split(), black.split())
        return position_of(
            View(None, rules["diagonals"], rules["flying"], men, to_place, side, False, "", [])
        )

    return start(replace(GAME, setup=setup), rules=rules)


def draughts(fen, variant="international", **rules):
    return classicbox.new("draughts", rules={"variant": variant, "start": fen, **rules})


def play(match, moves):
    for move in moves.split():
        match.play(match.to_act[0], move)
    return match


def legal(match):
    return set(match.legal_moves(match.to_act[0]))


def refused(match, move):
    with pytest.raises(classicbox.IllegalMove) as caught:
        match.play(match.to_act[0], move)
    return caught.value


def hint(match, move):
    seen = match.seen_by(match.to_act[0])
    return seen.explain(seen.turn("hard", 1), move)


def whys(match):
    board = match.seen_by(match.to_act[0]).scene().zones[0]
    return {piece.at: piece.why.key for piece in board.pieces if piece.why}
