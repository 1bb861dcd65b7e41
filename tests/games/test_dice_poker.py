from itertools import pairwise

import pytest

from tests.games.throws import offered, play, refusal, table, zone

LOW_TO_HIGH = [
    "12346", "13456", "11234", "11236", "22134", "66543", "11223", "44551", "11662", "11663",
    "11123", "66654", "12345", "23456", "11166", "22211", "66655", "11112", "11116", "66665",
    "11111", "66666",
]  # fmt: skip


def one_throw_each(match, stake=1):
    play(match, f"stake {stake}, roll, stand")
    while not match.over and offered(match) == ["roll"]:
        play(match, "roll")
    return match


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LOW_TO_HIGH)))
def test_hands_rank_by_kind_then_larger_groups_then_higher_faces(lower, higher):
    assert one_throw_each(table("dice_poker", f"{lower} {higher}")).scores == [9, 11]


def test_everyone_pays_the_openers_stake():
    match = play(table("dice_poker", "", players=3), "stake 2")
    assert (match.scores, zone(match, "pot").count) == ([8, 8, 8], 6)


def test_the_stake_comes_before_the_throw():
    assert refusal(table("dice_poker", ""), "roll") == "stake-first"


def test_the_openers_third_throw_ends_the_turn():
    assert play(table("dice_poker", ""), "stake 1, roll, roll, roll").to_act == [1]


def test_the_others_throw_no_more_often_than_the_opener():
    match = play(table("dice_poker", "", players=3), "stake 1, roll, roll, stand, roll, roll")
    assert match.to_act == [2]


def test_standing_early_does_not_limit_the_next_player():
    match = play(table("dice_poker", "", players=3), "stake 1, roll, roll, stand, roll, stand")
    assert "stand" in offered(play(match, "roll"))


def test_the_winner_opens_the_next_round():
    assert one_throw_each(table("dice_poker", "11234 12346 66666", players=3)).to_act == [2]


def test_equal_hands_share_and_the_first_in_the_round_gets_the_odd_counter_and_opens():
    match = one_throw_each(table("dice_poker", "11234 12346 66666 55512 21555 12346", players=3))
    one_throw_each(match)
    assert (match.scores, match.to_act) == ([9, 8, 13], [2])


def test_the_opener_cannot_stake_more_than_they_hold():
    match = table("dice_poker", "", counters=1)
    assert offered(match) == ["stake 1"]
    assert refusal(match, "stake 2") == "stake-too-high"


def test_a_short_player_pays_what_they_have_and_plays_for_the_whole_pot():
    match = one_throw_each(table("dice_poker", "66666 12346 12346 66666", counters=2))
    assert one_throw_each(match, stake=2).scores == [1, 3]


def test_a_player_with_no_counter_after_a_round_is_out():
    match = one_throw_each(table("dice_poker", "66666 12346 66666 66666 12346", 3, counters=1))
    assert match.scores == [2, 0, 1]
    assert play(match, "stake 1, roll, stand").to_act == [2]


def test_the_game_ends_when_one_player_is_left():
    match = one_throw_each(table("dice_poker", "12346 66666", counters=2), stake=2)
    assert (match.over, match.winners) == (True, [1])


def test_the_most_counters_win_after_the_last_round():
    match = one_throw_each(table("dice_poker", "66666 12346 12346 66666", rounds=2))
    one_throw_each(match, stake=2)
    assert (match.over, match.scores, match.winners) == (True, [9, 11], [1])


def test_the_hands_stay_on_the_table_until_the_next_stake():
    match = one_throw_each(table("dice_poker", "12346 66666"))
    assert [die.face for die in zone(match, "throw-1").dice] == [6] * 5
    assert not zone(play(match, "stake 1"), "throw-1").dice
