import random

import pytest

import classicbox
from tests.games.board_play import draughts, legal, play

SHUFFLE = "47-42 4-9 42-47 9-4 "
KINGS_AND_MEN = "W:WK47,50:BK4,1"
LONG_DIAGONAL = {"4", "8", "11", "15", "18", "22", "25", "29"}


def wander(match, moves, allowed=lambda seat, end: True):
    """Kings slide without offering a capture or repeating, until `moves` have been made."""
    rng, seen = random.Random(len(match.moves)), set()
    while len(match.moves) < moves:
        seat = match.to_act[0]
        kings = match.view(None)["armies"][seat]["kings"]
        for move in rng.sample(sorted(legal(match)), len(legal(match))):
            start, end = move.split("-")
            tried = play(match.copy(), move)
            board = str(tried.view(None)["armies"])
            calm = not tried.winners and (tried.over or "x" not in min(legal(tried)))
            if int(start) in kings and allowed(seat, end) and calm and board not in seen:
                seen.add(board)
                match = tried
                break
        else:
            raise AssertionError(f"stuck after {match.moves}")
    return match


def off_the_diagonal(seat, end):
    return end not in LONG_DIAGONAL


def assert_drawn_after(moves, match, reason, allowed=off_the_diagonal):
    match = wander(match, moves - 1, allowed)
    assert not match.over
    match = wander(match, moves, allowed)
    assert (match.winners, match.scores, match.reason.key) == ([], [0.5, 0.5], reason)


def test_the_third_occurrence_of_a_position_is_a_draw():
    match = play(draughts(KINGS_AND_MEN), SHUFFLE + "47-42 4-9 42-47")
    assert not match.over
    assert play(match, "9-4").reason.key == "end-repetition"


@pytest.mark.parametrize(
    ("variant", "start", "each"),
    [
        ("international", KINGS_AND_MEN, 25),
        ("brazilian", "W:WK30,29:BK3,4", 15),
        ("russian", "W:WK30,29:BK3,4", 15),
        ("english", "W:WK30,K32:BK1,K3", 40),
    ],
)
def test_moving_only_kings_for_too_long_is_a_draw(variant, start, each):
    assert_drawn_after(2 * each, draughts(start, variant), "end-kings-only")


def test_moving_a_man_starts_that_count_again():
    match = play(draughts(KINGS_AND_MEN), SHUFFLE + "50-45")
    assert_drawn_after(5 + 50, match, "end-kings-only")


def test_three_pieces_have_sixteen_moves_against_a_lone_king_even_if_a_man_moves():
    match = play(draughts("W:WK47,K48,50:BK4"), "50-45")
    assert_drawn_after(32, match, "end-too-slow")


@pytest.mark.parametrize(
    ("variant", "start"),
    [("international", "W:WK47,50:BK4"), ("russian", "W:WK30,32:BK3"), ("brazilian", "W:WK30:BK3")],
)
def test_one_or_two_pieces_have_five_moves_against_a_lone_king(variant, start):
    assert_drawn_after(10, draughts(start, variant), "end-too-slow")


def test_the_count_begins_when_the_second_side_gets_a_king():
    match = play(draughts("W:W6:BK25"), "6-1")
    assert_drawn_after(1 + 10, match, "end-too-slow")


def test_english_has_no_limit_for_a_lone_king():
    assert not wander(draughts("W:WK30,K32:BK1", "english"), 20).over


def test_three_kings_have_fifteen_moves_against_one_on_the_small_board():
    match = play(draughts("W:WK30,K31,K32,21:BK1", "russian"), "21-17")
    assert_drawn_after(30, match, "end-too-slow")


def test_a_lone_king_draws_by_holding_the_long_diagonal_for_five_moves():
    def holding(seat, end):
        return (end in LONG_DIAGONAL) == (seat == 1)

    assert_drawn_after(10, draughts("W:WK30,K31,K32:BK4", "russian"), "end-long-diagonal", holding)


def test_leaving_the_long_diagonal_stops_that_count():
    match = play(draughts("W:WK30,K31,K32:BK8", "russian"), "30-21 8-3")
    assert match.view(None)["diagonal_held"] == 0


@pytest.mark.parametrize(
    ("start", "each"),
    [("W:WK30,29:BK3,4", 30), ("W:WK30,29,32:BK3,4,1", 60), ("W:WK30,29,31,32:BK3,4,1,2", None)],
)
def test_small_endings_with_kings_on_both_sides_have_a_limit_that_men_do_not_reset(start, each):
    match = play(draughts(start, "russian"), "29-25")
    assert match.view(None)["moves_left"] == (each and 2 * each - 1)


def test_a_crowning_resets_that_limit():
    match = play(draughts("W:WK30,5:BK3,4", "russian"), "30-21 4-8 5-1")
    assert match.view(None)["moves_left"] == 60


def test_a_win_on_the_last_allowed_move_is_a_win():
    match = play(draughts("B:WK47:BK4"), "4-9 47-42 9-3 42-48 3-8 48-43 8-2 43-49 2-16")
    assert play(match.copy(), "49-43").reason.key == "end-too-slow"
    match = play(draughts("B:WK47:BK4"), "4-9 47-42 9-3 42-48 3-8 48-43 8-13 43-49 13-27")
    assert play(match, "49x16").winners == [0]


def test_where_draws_are_claimed_the_game_goes_on_until_someone_claims():
    match = play(draughts(KINGS_AND_MEN, draws="claimed"), SHUFFLE)
    with pytest.raises(classicbox.IllegalMove):
        match.claim_draw(0)
    assert not play(match, SHUFFLE).over
    match.claim_draw(0)
    assert (match.scores, match.reason.key) == ([0.5, 0.5], "end-repetition")


def test_an_unclaimed_game_ends_at_the_fifth_occurrence():
    assert play(draughts(KINGS_AND_MEN, draws="claimed"), SHUFFLE * 4).reason.key == "end-fivefold"


def test_an_unclaimed_game_ends_after_75_king_moves_each():
    assert_drawn_after(150, draughts("W:WK47,K48:BK4,K3", draws="claimed"), "end-kings-for-ever")


def test_where_draws_must_be_agreed_repetition_neither_ends_the_game_nor_can_be_claimed():
    match = play(draughts(KINGS_AND_MEN, draws="agreed"), SHUFFLE * 5)
    with pytest.raises(classicbox.IllegalMove, match="no draw to claim"):
        match.claim_draw(0)


def test_where_draws_must_be_agreed_the_game_still_ends_after_150_king_moves_each():
    there_and_back = "47-42 4-9 42-47 9-4 "
    match = play(draughts("W:WK47:BK4", draws="agreed"), there_and_back * 75)
    assert match.reason.key == "end-no-progress"
