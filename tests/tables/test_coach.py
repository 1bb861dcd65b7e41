import classicbox
from tests.serving import refused


def test_a_hint_is_a_legal_move_with_a_reason_and_odds(box):
    thrown = classicbox.new("five_dice", players=1, dice=[5, 5, 5, 1, 2])
    thrown.play(0, "roll")
    table = box.table(None, "Ola", record=thrown.record())
    hint = table.act(0, "hint")
    assert hint["move"] == "keep 5 5 5"
    assert hint["reason"]["key"]
    assert hint["odds"]


def test_only_the_player_whose_turn_it_is_gets_a_hint(box):
    table = box.table("morris")
    assert refused(table.try_act(1, "hint")) == (409, "not-your-turn")
    assert refused(table.try_act(None, "hint")) == (403, "need-seat")


def test_the_host_can_switch_the_coach_off(box):
    table = box.table("morris")
    assert "hint" in table.look(0)["can"]
    table.act("host", "settings", coach=False)
    assert "hint" not in table.look(0)["can"]
    assert refused(table.try_act(0, "hint")) == (409, "coach-off")
    table.act(0, "resign")
    assert refused(table.request(0, "/review")) == (409, "coach-off")


def test_a_review_finds_the_move_that_lost_the_game(box):
    table = box.table("chess")
    for n, move in enumerate(["f2f3", "e7e5", "g2g4"]):
        table.move(n % 2, move)
    assert refused(table.request(0, "/review")) == (409, "not-over")
    table.move(1, "d8h4")
    moments = table.request(0, "/review").json()["moments"]
    assert (moments[-1]["n"], moments[-1]["move"]) == (2, "g2g4")
    assert moments[-1]["better"] != "g2g4"
