import classicbox
from tests.serving import refused


def test_resigning_ends_the_game_for_the_other_side(each_box):
    table = each_box.table("morris")
    table.act(0, "resign")
    update = table.look(0)
    assert (update["over"], update["winners"], update["legal_moves"]) == (True, [1], [])
    assert classicbox.replay(table.record()).winners == [1]
    assert refused(table.try_act(1, "resign")) == (409, "game-over")


def test_a_draw_needs_both_sides(each_box):
    table = each_box.table("morris")
    table.act(0, "offer_draw")
    assert refused(table.try_act(0, "answer", agree=True)) == (409, "no-offer")
    table.act(1, "answer", agree=True)
    assert (table.look()["over"], table.look()["winners"]) == (True, [])


def test_a_draw_offer_outlasts_its_makers_move_but_not_the_reply(box):
    table = box.table("morris")
    table.act(0, "offer_draw")
    assert table.move(0)["offer"] == {"kind": "draw", "seat": 0, "waiting": [1]}
    assert table.move(1)["offer"] is None


def test_a_race_cannot_be_drawn(box):
    assert refused(box.table("goose").try_act(0, "offer_draw")) == (409, "no-draws")


def test_a_draw_is_claimed_only_on_good_grounds(box):
    table = box.table("chess", rules={"draws": "claimed"})
    assert refused(table.try_act(0, "claim_draw")) == (409, "no-claim")
    for n, move in enumerate(["g1f3", "g8f6", "f3g1", "f6g8"] * 2):
        table.move(n % 2, move)
    assert "claim_draw" in table.look(0)["can"]
    table.act(0, "claim_draw")
    assert table.look()["reason"]["key"] == "end-repetition"


def test_a_bot_takes_a_draw_when_losing_and_not_when_winning(box):
    for position, drawn in (("4k3/8/8/8/8/8/8/Q3K3", True), ("q3k3/8/8/8/8/8/7P/4K3", False)):
        table = box.table("chess", "Ola", "easy", rules={"start": f"{position} w - - 0 1"})
        table.act(0, "offer_draw")
        assert table.when(lambda update: update["offer"] is None)["over"] == drawn


def test_a_move_is_taken_back_when_the_others_agree(each_box):
    table = each_box.table("morris")
    start = table.look(0)
    table.move(0, id="slip")
    table.move(1)
    table.act(0, "take_back")
    table.act(1, "answer", agree=False)
    assert table.look()["n"] == 2
    table.act(0, "take_back")
    table.act(1, "answer", agree=True)
    assert table.look(0)["view"] == start["view"]
    assert table.move(0, id="slip")["n"] == 0
    assert table.move(0, start["legal_moves"][-1])["n"] == 1


def test_bots_agree_to_a_take_back(box):
    table = box.table("morris", "Ola", "easy")
    assert refused(table.try_act(0, "take_back")) == (409, "nothing-to-take-back")
    table.move(0)
    table.when(lambda update: update["n"] == 2)
    table.act(0, "take_back")
    assert table.look()["n"] == 0


def test_a_choice_is_taken_back_but_never_a_throw(box):
    table = box.table("five_dice", "Ola")
    thrown = table.move(0, "roll")
    assert "take_back" not in thrown["can"]
    assert refused(table.try_act(0, "take_back")) == (409, "take-back-revealed")
    table.move(0, next(move for move in thrown["legal_moves"] if move.startswith("score")))
    table.act(0, "take_back")
    assert table.look(0)["view"] == thrown["view"]


def test_a_card_is_taken_back_only_until_another_has_been_shown(box):
    table = box.table("barbu", "Ola", "Max", "Zoe", "Ida")
    table.move(0)
    table.move(0)
    table.act(0, "take_back")
    for seat in (1, 2, 3):
        table.act(seat, "answer", agree=True)
    assert table.move(0)["n"] == 2
    table.move(1)
    assert refused(table.try_act(0, "take_back")) == (409, "take-back-revealed")


def test_a_card_drawn_from_the_stock_is_never_put_back(box):
    table = box.table("bataille_corse")
    table.move(0, "flip")
    assert refused(table.try_act(0, "take_back")) == (409, "take-back-revealed")
