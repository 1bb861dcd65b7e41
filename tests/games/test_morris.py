import random
from itertools import pairwise

import pytest

import classicbox
from classicbox.games.morris import board as bits
from tests.games.board_play import legal, morris, play, refused, whys

STRAIGHT = (
    "a1 d1 g1,b2 d2 f2,c3 d3 e3,a4 b4 c4,e4 f4 g4,c5 d5 e5,b6 d6 f6,a7 d7 g7,"
    "a1 a4 a7,b2 b4 b6,c3 c4 c5,d1 d2 d3,d5 d6 d7,e3 e4 e5,f2 f4 f6,g1 g4 g7"
)
DIAGONAL = "a1 b2 c3,g1 f2 e3,a7 b6 c5,g7 f6 e5"


@pytest.mark.parametrize(
    ("spokes", "drawn"), [(bits.MIDDLES, STRAIGHT), (bits.EVERYWHERE, f"{STRAIGHT},{DIAGONAL}")]
)
def test_the_bit_tricks_agree_with_the_lines_on_the_board(spokes, drawn):
    lines = [line.split() for line in drawn.split(",")]
    joins = [pair for line in lines for way in (line, line[::-1]) for pair in pairwise(way)]
    rng = random.Random(1)
    for _ in range(200):
        men = set(rng.sample(bits.POINTS, rng.randrange(1, 10)))
        held = bits.named(list(men))
        next_door = {end for start, end in joins if start in men}
        milled = {point for line in lines if men >= set(line) for point in line}
        gaps = {at for line in lines for at in line if men >= set(line) - {at}}
        assert set(bits.names(bits.neighbours(held, spokes))) == next_door
        assert set(bits.names(bits.in_mills(held, spokes))) == milled
        assert set(bits.names(bits.closing(held, spokes))) == gaps


def test_white_starts_by_placing_a_man_on_any_of_24_points():
    match = classicbox.new("morris")
    assert (match.to_act, len(legal(match)), match.scores) == ([0], 24, [9, 9])


def test_a_mill_takes_a_man_in_the_same_move():
    match = play(classicbox.new("morris"), "a1 b6 d1 f6")
    assert {move for move in legal(match) if "g1" in move} == {"g1xb6", "g1xf6"}
    assert play(match, "g1xb6").scores == [9, 8]
    assert [event.key for event in match.events(None)] == ["placed", "milled"]


@pytest.mark.parametrize(("diagonals", "move"), [(True, "c3xd7"), (False, "c3")])
def test_a_diagonal_is_a_mill_only_where_it_is_drawn(diagonals, move):
    match = play(classicbox.new("morris", rules={"diagonals": diagonals}), "a1 d7 b2 g4")
    assert move in legal(match)


@pytest.mark.parametrize("diagonals", [True, False])
def test_a_man_slides_along_a_line_to_the_next_free_point(diagonals):
    match = morris("a1 d7 g4 e4", "a4 d5 f6 c5", diagonals=diagonals)
    from_corner = {move for move in legal(match) if move.startswith("a1")}
    assert from_corner == ({"a1-d1", "a1-b2"} if diagonals else {"a1-d1"})


def test_the_last_man_placed_can_make_a_mill_and_then_sliding_begins():
    match = morris("a7 d7 b4 f4 d3", "a1 d1 c5 e5", side=1, to_place=(0, 1))
    play(match, "g1xd3")
    assert match.scores == [4, 5]
    assert all("-" in move for move in legal(match))


def test_sliding_along_a_line_of_two_makes_no_mill():
    assert "d1-g1" in legal(morris("a1 d1 c5 e4", "b6 f6 d5 b4"))


def test_a_mill_may_be_opened_and_closed_again():
    match = play(morris("a1 d1 g1 c5", "b6 f6 d5 b4"), "d1-d2 d5-e5 d2-d1xe5")
    assert match.scores == [4, 3]


def test_a_man_in_a_mill_is_safe():
    match = morris("a1 d1 g4 c5", "b6 d6 f6 e3")
    assert {move for move in legal(match) if "x" in move} == {"g4-g1xe3"}
    assert whys(match)["d6"] == "safe-in-mill"


def test_any_man_may_be_taken_when_all_are_in_mills():
    match = morris("a1 d1 g4 c5", "b6 d6 f6")
    assert {move[-2:] for move in legal(match) if "x" in move} == {"b6", "d6", "f6"}


def test_two_mills_at_once_take_one_man():
    match = play(morris("a1 d1 g4 g7", "b6 d5 f6 b4", to_place=(1, 1)), "g1xb6")
    assert (match.scores, match.to_act) == ([5, 4], [1])
    marks = match.seen_by(None).scene().zones[0].marks
    assert marks == {**dict.fromkeys(["a1", "d1", "g1", "g4", "g7"], "line"), "b6": "victim"}


@pytest.mark.parametrize("flying", [True, False])
def test_three_men_fly_if_the_house_allows(flying):
    assert ("a1-e5" in legal(morris("a1 d2 g4", "b6 d5 f6 b4", flying=flying))) == flying


def test_nobody_flies_with_a_man_still_to_place():
    match = morris("a1 d2 g4", "b6 d5 f6", to_place=(1, 1))
    assert not any("-" in move for move in legal(match))


def test_two_men_lose():
    match = play(morris("a1 d1 g4 c5", "b6 d5 f6"), "g4-g1xb6")
    assert (match.winners, match.scores, match.reason.key) == ([0], [4, 2], "end-two-men")


def test_men_still_to_place_count_as_men():
    match = play(morris("a1 d1", "b6 f6", to_place=(2, 2)), "g1xb6")
    assert (match.over, match.scores) == (False, [4, 3])


def test_a_player_who_cannot_move_loses():
    match = play(morris("a4 d1 g4 d6", "a1 a7 g1 g7", diagonals=False), "d6-d7")
    assert (match.winners, match.reason.key) == ([0], "end-blocked")


@pytest.mark.parametrize("flying", [True, False])
def test_three_men_that_can_fly_are_never_blocked(flying):
    match = play(morris("a4 d1 g4 d6", "a1 a7 g1", diagonals=False, flying=flying), "d6-d7")
    assert match.over != flying


def test_the_third_occurrence_of_a_position_is_a_draw():
    match = morris("a1 d2 g4 c5", "b6 d5 f6 b4")
    play(match, "a1-a4 b6-d6 a4-a1 d6-b6 a1-a4 b6-d6 a4-a1")
    assert not match.over
    play(match, "d6-b6")
    assert (match.over, match.winners, match.reason.key) == (True, [], "end-repetition")


def wander(match, moves):
    """Plays moves that take nothing and repeat nothing."""
    rng, seen = random.Random(3), set()
    while len(match.moves) < moves:
        move = rng.choice(sorted(move for move in legal(match) if "x" not in move))
        men = str(play(match.copy(), move).view(None)["men"])
        if men not in seen:
            seen.add(men)
            play(match, move)
    return match


def test_fifty_moves_each_without_a_capture_is_a_draw():
    match = wander(morris("a1 d2 g4", "b6 d5 f6"), 99)
    assert not match.over
    assert match.seen_by(None).scene().notes[0].args == {"moves": 1}
    assert (wander(match, 100).winners, match.reason.key) == ([], "end-no-mills")


def test_a_capture_starts_the_count_again():
    match = play(morris("a1 d1 g1 c5", "b6 f6 d5 b4"), "d1-d2 d5-e5 d2-d1xe5 b4-c4")
    assert match.view(None)["slides"] == ["b4-c4"]


def test_players_may_resign_or_agree_a_draw():
    resigned, agreed = classicbox.new("morris"), classicbox.new("morris")
    resigned.resign(0)
    agreed.agree_draw()
    assert (resigned.winners, agreed.winners, agreed.over) == ([1], [], True)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("d4", "no-such-point"),
        ("d2", "all-placed"),
        ("b6-b4", "no-man-there"),
        ("a1-d1", "point-taken"),
        ("a1-a7", "too-far"),
        ("a1-a4xe3", "no-mill"),
        ("g4-g1", "must-take"),
        ("g4-g1xd6", "safe-in-mill"),
        ("g4-g1xa1", "take-theirs"),
        ("mill", "illegal-move"),
    ],
)
def test_a_refusal_says_why(move, code):
    assert refused(morris("a1 d1 g4 c5", "b6 d6 f6 e3"), move).code == code


def test_no_man_moves_until_all_are_placed():
    assert refused(play(classicbox.new("morris"), "a1 g7"), "a1-a4").code == "place-first"
