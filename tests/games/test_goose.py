import pytest
from msgspec.structs import replace

import classicbox
from classicbox.games.goose import GAME
from classicbox.match.starting import start


def race(squares, dice, trap="rescue", **state):
    """A match with the pawns on these squares, after all these dice have been thrown."""

    def setup(*given):
        return replace(GAME.setup(*given), squares=tuple(squares), **state)

    match = start(replace(GAME, setup=setup), len(squares), rules={"trap": trap}, dice=dice)
    for _ in dice[::2]:
        match.play(match.to_act[0], "roll")
    return match


def told(match):
    return [event.key for event in match.events(None)]


def test_a_pawn_advances_by_the_sum_of_two_dice():
    match = classicbox.new("goose", dice=[3, 5])
    match.play(0, "roll")
    assert (match.scores, match.to_act) == ([8, 0], [1])


def test_stopping_exactly_on_63_wins():
    match = race([60, 0], [1, 2])
    assert (match.over, match.winners, match.scores) == (True, [0], [63, 0])


def test_overshooting_the_last_square_bounces_back():
    match = race([60, 0], [3, 4])
    assert (match.scores[0], match.over) == (59, False)
    assert "track-bounced" in told(match)


@pytest.mark.parametrize("goose", [9, 18, 36, 45, 54])
def test_a_goose_walks_the_same_number_again(goose):
    assert race([goose - 5, 0], [2, 3]).scores[0] == goose + 5


def test_the_square_that_a_goose_leads_to_takes_effect():
    match = race([23, 0], [2, 2])
    assert match.scores[0] == 31
    assert match.view(0)["table"]["held"] == [0]


def test_a_goose_met_after_a_bounce_sends_the_pawn_further_back():
    assert race([62, 0], [5, 5]).scores[0] == 44


def test_a_goose_can_carry_a_pawn_into_a_bounce():
    assert race([44, 0], [5, 5]).scores[0] == 62


@pytest.mark.parametrize(("square", "leads_to"), [(6, 12), (42, 30), (58, 1)])
def test_the_bridge_the_maze_and_the_skull_move_the_pawn(square, leads_to):
    assert race([square - 3, 0], [1, 2]).scores[0] == leads_to


def test_the_hotel_costs_one_turn():
    assert race([16, 0], [1, 2, 1, 1]).to_act == [1]
    assert race([16, 0], [1, 2, 1, 1, 1, 1]).to_act == [0]


@pytest.mark.parametrize("trap", [31, 52])
def test_the_well_and_the_prison_hold_a_pawn(trap):
    match = race([trap - 3, 10], [1, 2] + [1, 1] * 3)
    assert (match.scores, match.to_act) == ([trap, 16], [1])


@pytest.mark.parametrize("trap", [31, 52])
def test_with_two_turns_a_trap_costs_two_missed_turns(trap):
    assert race([trap - 3, 10], [1, 2] + [1, 1] * 2, "two_turns").to_act == [1]
    assert race([trap - 3, 10], [1, 2] + [1, 1] * 3, "two_turns").to_act == [0]


@pytest.mark.parametrize(("dice", "far"), [([6, 3], 26), ([3, 6], 26), ([4, 5], 53), ([5, 4], 53)])
def test_nine_from_the_start_is_a_flying_start(dice, far):
    assert race([0, 0], dice).scores[0] == far


def test_there_is_no_flying_start_from_square_one():
    assert race([1, 0], [6, 3]).scores[0] == 10


def test_a_pawn_sent_back_to_the_start_may_fly_again():
    assert race([0, 0], [1, 2, 1, 2, 4, 5]).scores == [53, 3]


def test_the_occupant_goes_to_where_the_mover_began():
    assert race([10, 15], [2, 3]).scores == [15, 10]


def test_only_the_square_where_a_pawn_finally_stops_counts():
    assert race([2, 12, 4], [2, 2]).scores == [12, 2, 4]


def test_a_pawn_that_bounces_back_to_its_own_square_displaces_nobody():
    match = race([60, 5], [3, 3])
    assert match.scores == [60, 5]
    assert "sent-back" not in told(match)


def test_a_newcomer_frees_the_prisoner_and_is_held():
    match = race([49, 52], [1, 2, 1, 1], held=(1,))
    assert (match.scores, match.to_act) == ([52, 51], [1])


def test_a_pawn_sent_back_owes_no_missed_turn():
    assert race([16, 19, 0], [1, 2], turns_to_miss=(0, 1, 0)).to_act == [1]


@pytest.mark.parametrize("square", [19, 31])
def test_a_pawn_sent_back_takes_no_effect_from_its_new_square(square):
    match = race([square, square + 3, 0], [1, 2])
    assert (match.scores[1], match.to_act) == (square, [1])


def test_the_start_holds_any_number_of_pawns():
    assert race([0, 3, 0], [1, 2]).scores == [3, 0, 0]


def test_when_all_are_held_the_one_held_longest_is_released_where_it_stands():
    match = race([49, 31], [1, 2], held=(1,))
    assert (match.scores, match.to_act) == ([52, 31], [1])
    assert "released" in told(match)


def test_pawns_walk_square_by_square_and_the_one_sent_back_waits():
    mover, occupant = race([10, 13], [1, 2]).seen_by(None).scene().zones[0].pieces
    assert mover.path == ["10", "11", "12", "13"]
    assert (occupant.path, occupant.after) == (["13", "10"], 3)
