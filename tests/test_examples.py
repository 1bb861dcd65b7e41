"""Whole games, written by a separate program from the rulebook, must go the same way here."""

import json
from pathlib import Path

import pytest

import classicbox

EXAMPLES = Path(__file__).parent / "examples"


@pytest.mark.parametrize("game", sorted(set(classicbox.games()) - {"chess", "draughts"}))
def test_the_example_game_goes_as_written(game):
    example = json.loads((EXAMPLES / f"{game}.json").read_text())
    match = classicbox.new(
        game, **{key: example[key] for key in ("players", "rules", "dice", "decks")}
    )
    for number, step in enumerate(example["steps"]):
        assert match.to_act == sorted(map(int, step["legal"])), number
        for seat in match.to_act:
            meant = [match.seen_by(seat).meaning(move) for move in step["legal"][str(seat)]]
            assert sorted(meant) == sorted(match.legal_moves(seat)), number
        match.play(step["seat"], step["move"])
        assert match.scores == step["scores"], number
    assert match.over
    assert match.winners == example["winners"]
