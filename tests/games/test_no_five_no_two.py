from tests.games.throws import play, table, zone


def rolled(throws, **rules):
    return play(table("no_five_no_two", throws, **rules), ", ".join("roll" for _ in throws.split()))


def test_a_throw_counts_at_once():
    assert rolled("1346").scores == [14, 0]


def test_the_other_dice_of_a_throw_with_a_five_or_two_still_count():
    assert rolled("5246").scores == [10, 0]


def test_fives_and_twos_are_put_out_and_not_thrown_again():
    match = rolled("5426 13")
    dice = [(die.face, die.aside) for die in zone(match, "dice").dice]
    assert dice == [(5, "out"), (1, None), (2, "out"), (3, None)]
    assert match.scores == [14, 0]


def test_the_turn_goes_on_until_all_four_are_out():
    assert rolled("5226 6 6 6 6").to_act == [0]
    assert rolled("5226 6 5").to_act == [1]


def test_the_next_player_starts_with_four_dice():
    assert rolled("5225 6666").scores == [0, 24]


def test_when_strict_a_throw_with_a_five_or_two_scores_nothing():
    assert rolled("1111 5666 333", strict=True).scores == [13, 0]


def test_the_highest_total_wins_after_the_last_round():
    match = rolled("5223 2 5555 2222 5226 5", rounds=2)
    assert (match.over, match.scores, match.winners) == (True, [3, 6], [1])


def test_equal_totals_share_the_win():
    assert rolled("5555 2222", rounds=1).winners == [0, 1]
