import pytest

from classicbox.games.four_two_one.ranking import WORST_FIRST
from tests.games.throws import offered, play, refusal, table, zone

LOAD_TWO = "421 653 421 653 653 665"
"""Leaves 11 and 10 counters, with seat 0 to open."""
LOAD_THREE = "111 653 654 " * 3
"""Leaves 7 counters each, with seat 0 to open."""


def loading(throws, players=2, **rules):
    match = table("four_two_one", throws, players, **rules)
    return play(match, ", ".join("roll" for _ in throws.split()))


def unloading(throws, players=2, **rules):
    load = {2: LOAD_TWO, 3: LOAD_THREE}[players]
    match = table("four_two_one", f"{load} {throws}", players, **rules)
    return play(match, ", ".join("roll" for _ in load.split()))


def test_the_throws_rank_as_in_the_table():
    best_first = WORST_FIRST[::-1]
    assert best_first[:18] == (
        421, 111, 611, 666, 511, 555, 411, 444, 311, 333, 211, 222, 654, 543, 432, 321, 665, 664,
    )  # fmt: skip
    assert (len(best_first), best_first[-2:]) == (56, (322, 221))


@pytest.mark.parametrize(
    ("best", "counters"),
    [
        ("124", 10), ("111", 7), ("161", 6), ("666", 6), ("511", 5), ("555", 5), ("411", 4),
        ("444", 4), ("311", 3), ("333", 3), ("211", 2), ("222", 2), ("456", 2), ("321", 2),
        ("665", 1),
    ],
)  # fmt: skip
def test_in_loading_the_worst_takes_what_the_best_is_worth(best, counters):
    assert loading(f"{best} 532").scores == [0, counters]


def test_the_loser_opens_the_next_round():
    assert loading("665 664 653", players=3).to_act == [2]


def test_a_loser_with_221_receives_two_instead():
    assert loading("421 221").scores == [0, 2]
    assert loading("532 221").scores == [0, 2]


def test_with_the_extra_option_221_receives_two_on_top():
    assert loading("421 221", nenette="extra").scores == [0, 12]


def test_nobody_takes_more_than_the_pot_holds():
    assert loading("421 653 421 653 653 421").scores == [11, 10]


def test_equal_throws_void_the_round_and_the_same_player_opens():
    match = loading("665 653 542 245")
    assert (match.scores, match.to_act) == ([0, 1], [1])


def test_a_tie_for_worst_is_played_off_again_and_again_for_the_same_amount():
    match = loading("653 333 653 653 421 532 532", players=4)
    assert (match.scores, match.to_act) == ([0] * 4, [2])
    assert loading("653 333 653 653 421 532 532 111 221", players=4).scores == [0, 0, 0, 3]


def test_a_tie_for_best_needs_no_play_off_in_loading():
    assert loading("333 333 653", players=3).scores == [0, 0, 3]


def test_those_who_hold_nothing_when_loading_ends_share_the_win():
    match = loading("532 421 665 " * 3, players=3)
    assert (match.over, match.scores, match.winners) == (True, [21, 0, 0], [1, 2])


def test_in_unloading_the_best_hands_its_worth_to_the_worst():
    match = play(unloading("555 653"), "roll, stand, roll")
    assert (match.scores, match.to_act) == ([6, 15], [1])


def test_the_opener_throws_at_most_three_times():
    assert play(unloading(""), "roll, roll, roll").to_act == [1]


def test_the_others_throw_exactly_as_often_even_after_a_good_throw():
    match = play(unloading("653 665 421 6"), "roll, roll, stand, roll")
    assert "stand" not in offered(match)
    assert refusal(match, "stand") == "must-throw-again"
    assert play(match, "keep 4 2").scores == [10, 11]


def test_nobody_hands_over_more_than_they_hold_and_the_first_with_none_wins():
    match = play(unloading("421 653 665", players=3), "roll, stand, roll, roll")
    assert (match.over, match.winners, match.scores) == (True, [0], [0, 14, 7])


def test_in_unloading_a_tie_for_best_is_played_off_with_one_throw():
    match = unloading("653 333 653 333 653 532 665 421", players=3)
    play(match, "roll, roll, stand, roll, roll, roll, roll, roll, roll")
    assert match.scores == [7, 4, 10]


def test_the_tie_for_worst_is_played_off_before_the_tie_for_best():
    load = "653 111 654 654 654 653 111 654 654 653 654 654 654 653 555 654"
    match = table("four_two_one", f"{load} 333 653 333 653 664 665 532 421", players=4)
    play(match, ", ".join("roll" for _ in load.split()))
    assert (match.scores, match.to_act) == ([7, 7, 2, 5], [3])
    assert play(match, "roll, stand, roll, roll, roll").to_act == [0]
    assert play(match, "roll, roll").to_act == [3]
    assert play(match, "roll, roll").scores == [10, 4, 2, 5]


def test_the_rounds_throws_are_shown_by_their_players():
    match = loading("124", players=3)
    assert [die.face for die in zone(match, "throw-0").dice] == [4, 2, 1]
    assert not zone(match, "throw-1").dice
