"""Setting up a dice game from the throws that it will see."""

import pytest

import classicbox


def table(game, throws, players=2, **rules):
    """`throws` are digits, spaced as they are thrown: "55521 34"."""
    dice = [int(face) for face in throws.replace(" ", "")]
    return classicbox.new(game, players=players, seed=0, rules=rules, dice=dice)


def play(match, moves):
    """Makes each of the comma-separated moves for whoever is to act."""
    for move in moves.split(", "):
        match.play(match.to_act[0], move)
    return match


def offered(match):
    return match.legal_moves(match.to_act[0])


def refusal(match, move):
    with pytest.raises(classicbox.IllegalMove) as refused:
        match.play(match.to_act[0], move)
    return refused.value.code


def zone(match, zone_id, seat=0):
    return next(zone for zone in match.seen_by(seat).scene().zones if zone.id == zone_id)


def line(sheet, key):
    return next(line.cells for line in sheet.lines if line.label.key == key)
