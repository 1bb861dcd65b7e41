import pytest

from tests.games.ludo_races import thrown


@pytest.mark.parametrize(
    ("die", "own", "theirs", "move", "reason"),
    [
        (2, [2, 10], [32], "move 10", "hint-capture"),
        (3, [10, 38], [], "move 38", "hint-home"),
        (5, [8, 26], [3], "move 26", "hint-escape"),
        (6, [8], [], "enter", "hint-enter"),
    ],
)
def test_the_coach_finds_the_plain_move_and_says_why(die, own, theirs, move, reason):
    seen = thrown(die, own, theirs).seen_by(0)
    turn = seen.turn("hard", seed=1, effort=0.05)
    assert seen.choose(turn) == move
    assert seen.explain(turn, move).key == reason


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_gentler_levels_never_pass_up_a_win(level):
    match = thrown(1, [39, 41], [], pawns=2)
    assert {match.suggest(0, level, seed) for seed in range(20)} == {"move 39"}
