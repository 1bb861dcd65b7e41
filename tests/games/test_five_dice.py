import pytest

from tests.games.throws import line, offered, play, refusal, table, zone


def alone(*turns, joker=False):
    """Each turn is one throw and the box that it goes in: "33366 full_house"."""
    throws, boxes = zip(*(turn.split() for turn in turns), strict=True)
    match = table("five_dice", " ".join(throws), players=1, joker=joker)
    return play(match, ", ".join(f"roll, score {box}" for box in boxes))


@pytest.mark.parametrize(
    ("turn", "points"),
    [
        ("11234 ones", 2), ("22234 twos", 6), ("31245 threes", 3), ("44441 fours", 16),
        ("55555 fives", 25), ("12345 sixes", 0),
        ("33316 three_kind", 16), ("33336 three_kind", 18), ("33116 three_kind", 0),
        ("22226 four_kind", 14), ("22222 four_kind", 10), ("22266 four_kind", 0),
        ("36363 full_house", 25), ("33336 full_house", 0), ("33333 full_house", 0),
        ("34456 small_straight", 30), ("12345 small_straight", 30), ("12356 small_straight", 0),
        ("62435 large_straight", 40), ("13456 large_straight", 0),
        ("11111 five_kind", 50), ("11112 five_kind", 0), ("12466 chance", 19),
    ],
)  # fmt: skip
def test_a_box_scores_its_pattern_or_nothing(turn, points):
    assert alone(turn).scores == [points]


def test_a_turn_begins_with_a_roll():
    match = table("five_dice", "")
    assert offered(match) == ["roll"]
    assert refusal(match, "score chance") == "dice-roll-first"


def test_after_three_throws_a_box_must_be_chosen():
    match = play(table("five_dice", ""), "roll, roll, roll")
    assert len(offered(match)) == 13
    assert refusal(match, "roll") == "dice-no-throws-left"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("stand", "box-needed"), ("keep", "dice-keep-none"), ("keep 1 1 2 3 5", "dice-keep-all"),
        ("keep 5 5", "dice-not-there"), ("keep x", "dice-not-there"), ("score yam", "box-unknown"),
    ],
)  # fmt: skip
def test_a_refused_move_says_why(move, code):
    assert refusal(play(table("five_dice", "11235"), "roll"), move) == code


def test_kept_dice_may_be_named_in_any_order():
    match = play(table("five_dice", "11235"), "roll")
    assert match.play(0, "keep 5 1 1") == "keep 1 1 5"


def test_kept_dice_stay_in_their_places_and_only_thrown_ones_tumble():
    match = play(table("five_dice", "25354 161"), "roll, keep 5 5")
    dice = zone(match, "dice").dice
    assert [die.face for die in dice] == [1, 5, 6, 5, 1]
    assert [die.fresh for die in dice] == [True, False, True, False, True]
    assert [die.aside for die in dice] == [None, "kept", None, "kept", None]


def test_of_two_equal_dice_the_one_kept_before_stays():
    match = play(table("five_dice", "66234 21 55"), "roll, keep 2 3 4, keep 2 3 4")
    assert [die.face for die in zone(match, "dice").dice] == [5, 5, 2, 3, 4]


def test_a_kept_die_may_be_thrown_later():
    match = play(table("five_dice", "12346 5555 5"), "roll, keep 6, keep 5 5 5 5, score five_kind")
    assert match.scores == [50, 0]


def test_a_box_is_used_once():
    assert refusal(play(alone("12345 chance"), "roll"), "score chance") == "box-taken"


def test_the_bonus_comes_at_63_and_only_once():
    sixty = ("66666 sixes", "55551 fives", "22222 twos")
    assert alone(*sixty, "11234 ones").scores == [62]
    assert alone(*sixty, "11134 ones").scores == [63 + 35]
    assert alone(*sixty, "11134 ones", "12456 fours").scores == [67 + 35]


def test_the_highest_total_wins_when_every_sheet_is_full():
    match = table("five_dice", "66666 11111 " * 13)
    for _ in range(26):
        play(match, "roll")
        play(match, offered(match)[-1])
    assert (match.over, match.scores, match.winners) == (True, [170, 70], [0])


def test_without_the_option_a_second_five_alike_is_nothing_special():
    assert alone("44444 five_kind", "12356 fours", "44444 large_straight").scores == [50]


def test_a_joker_earns_100_when_five_alike_holds_50():
    assert alone("44444 five_kind", "22222 twos", "33333 ones", joker=True).scores == [260]


@pytest.mark.parametrize(
    ("box", "points"), [("full_house", 25), ("small_straight", 30), ("large_straight", 40)]
)
def test_a_joker_stands_in_once_its_upper_box_is_filled(box, points):
    assert alone("44444 five_kind", f"44444 {box}", joker=True).scores == [150]
    match = alone("44444 five_kind", "12356 fours", f"44444 {box}", joker=True)
    assert match.scores == [150 + points]


def test_a_joker_after_a_zero_stands_in_but_earns_no_bonus():
    match = alone("12346 five_kind", "12356 fours", "44444 full_house", joker=True)
    assert match.scores == [25]


def test_five_alike_is_no_joker_while_its_own_box_is_empty():
    assert alone("12356 fours", "44444 full_house", joker=True).scores == [0]


def test_the_sheet_offers_what_each_open_box_would_score():
    match = play(table("five_dice", "33366"), "roll")
    own, other = line(zone(match, "sheet"), "box-full_house")
    assert (own.offer, own.tap, other.offer) == (25, "score full_house", None)
    watched, _ = line(zone(match, "sheet", seat=1), "box-full_house")
    assert (watched.offer, watched.tap) == (25, None)


def test_the_last_throw_stays_on_the_table_with_what_it_scored():
    match = play(table("five_dice", "33366"), "roll, score full_house")
    tray = zone(match, "dice", seat=1)
    assert [(die.face, die.fresh) for die in tray.dice] == [(3, False)] * 3 + [(6, False)] * 2
    assert tray.label.args["points"] == 25
    assert line(zone(match, "sheet"), "box-full_house")[0].fresh
