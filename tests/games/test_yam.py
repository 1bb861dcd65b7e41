import pytest

from tests.games.throws import line, offered, play, refusal, table, zone


def alone(*turns, **rules):
    """Each turn is one throw, a column and a box: "33366 free full_house"."""
    throws, boxes = zip(*(turn.split(" ", 1) for turn in turns), strict=True)
    match = table("yam", " ".join(throws), players=1, **rules)
    return play(match, ", ".join(f"roll, score {box}" for box in boxes))


def boxes_on_offer(match):
    return [move for move in offered(match) if move.startswith("score")]


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("44416", "fours", 12),
        ("11112", "mini", 6), ("23456", "mini", 20), ("33456", "mini", 0),
        ("66665", "maxi", 29), ("23456", "maxi", 20), ("13456", "maxi", 0),
        ("11123", "three_kind", 25), ("11223", "three_kind", 0),
        ("11222", "full_house", 30), ("11223", "full_house", 0),
        ("12346", "small_straight", 25), ("12356", "small_straight", 0),
        ("11112", "four_kind", 35), ("11122", "four_kind", 0),
        ("12345", "large_straight", 40), ("12346", "large_straight", 0),
        ("22222", "yam", 50), ("22223", "yam", 0),
    ],
)  # fmt: skip
def test_a_box_scores_the_booklets_value_or_nothing(dice, box, points):
    assert alone(f"{dice} free {box}").scores == [points]


def test_five_alike_is_three_and_four_alike_but_no_full_house():
    boxes = ("three_kind", "four_kind", "full_house")
    assert [alone(f"55555 free {box}").scores[0] for box in boxes] == [25, 35, 0]


def test_a_large_straight_is_also_a_small_one():
    assert alone("23456 free small_straight").scores == [25]


def test_down_is_filled_from_the_top():
    match = play(alone("11123 down ones", columns=["down"]), "roll")
    assert boxes_on_offer(match) == ["score down twos"]
    assert refusal(match, "score down yam") == "box-out-of-order"


def test_up_is_filled_from_the_bottom():
    match = play(alone("11123 up yam", columns=["up"]), "roll")
    assert boxes_on_offer(match) == ["score up large_straight"]


def test_free_is_filled_in_any_order():
    assert len(boxes_on_offer(play(alone("11123 free mini", columns=["free"]), "roll"))) == 13


def test_a_column_left_out_cannot_be_used():
    match = play(table("yam", "", columns=["down", "free"]), "roll")
    assert refusal(match, "score up yam") == "box-unknown"


def test_each_column_earns_its_own_bonus():
    sixty = ("66666 free sixes", "55551 free fives", "22222 free twos")
    assert alone(*sixty, "11134 down ones").scores == [63]
    assert alone(*sixty, "11134 free ones").scores == [63 + 35]


@pytest.mark.parametrize(("columns", "turns"), [(["up"], 14), (["down", "up", "free"], 42)])
def test_the_game_lasts_a_turn_for_every_box(columns, turns):
    match = table("yam", "", columns=columns)
    while not match.over:
        play(match, offered(match)[-1])
    assert len(match.moves) == 2 * 2 * turns


def test_the_sheet_shows_three_subtotals():
    upper = ("66666 free sixes", "55555 free fives", "44123 free fours")
    match = alone(*upper, "11112 free mini", "23456 free maxi", "22222 free yam", columns=["free"])
    keys = ("sheet-upper", "sheet-mini-maxi", "sheet-patterns", "sheet-total")
    assert [line(zone(match, "sheet"), key)[0].value for key in keys] == [98, 26, 50, 174]


def test_only_the_next_box_of_an_ordered_column_is_offered():
    sheet = zone(play(table("yam", "11122"), "roll"), "sheet")
    assert [cell.offer for cell in line(sheet, "box-ones")] == [3, None, 3, None, None, None]
    assert [cell.offer for cell in line(sheet, "box-yam")] == [None, 0, 0, None, None, None]
