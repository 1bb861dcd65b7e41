"""What a plain program can rely on."""

import pytest

import classicbox
from tests.serving import refused

UPDATE = {"type", "n", "seat", "legal_moves", "view", "scene", "events", "scores", "over"}


def test_the_games_are_listed(box):
    assert [game["id"] for game in box.http.get("/api/games").json()] == classicbox.games()


def test_only_a_named_seat_gets_a_token(each_box):
    table = each_box.table("goose", "Ola", "easy", None)
    assert [token is not None for token in table.tokens] == [True, False, False]


def test_play_starts_when_no_seat_is_open(each_box):
    table = each_box.table("goose", "Ola", None)
    assert table.look(0)["legal_moves"] == []
    assert refused(table.try_move(0, "roll")) == (409, "not-started")
    assert table.join("Max")["seat"] == 1
    assert table.look(0)["legal_moves"] == ["roll"]
    assert refused(table.request(None, "/join", {"name": "Zoe"})) == (409, "table-full")


def test_a_move_answers_with_the_update(each_box):
    update = each_box.table("goose").move(0, "roll")
    assert update.keys() >= UPDATE
    assert (update["type"], update["n"], update["seat"]) == ("update", 1, 0)
    assert update["events"]


def test_an_illegal_move_is_refused_and_changes_nothing(each_box):
    table = each_box.table("goose")
    before = table.look(1)
    assert refused(table.try_move(1, "roll")) == (409, "not-your-turn")
    assert refused(table.try_move(0, "fly")) == (409, "illegal-move")
    assert table.look(1) == before


def test_an_id_plays_once_for_each_seat(each_box):
    table = each_box.table("morris")
    table.move(0, id="a")
    assert table.move(1, id="a")["n"] == 2
    assert table.move(0, id="a")["n"] == 2


def test_the_record_is_kept_until_the_end_and_then_replays(each_box):
    table = each_box.table("goose", "Ola", "easy")
    assert refused(table.request(None, "/record")) == (409, "not-over")
    last = table.finish()
    match = classicbox.replay(table.record())
    assert (match.over, match.scores, len(match.moves)) == (True, last["scores"], last["n"])


def test_a_socket_gets_one_update_for_each_change_and_nothing_else(each_box):
    table = each_box.table("morris")
    with table.socket(0) as mine:
        first = mine.next()
        with table.socket(None) as watcher:
            assert watcher.next()["seat"] is None
            table.act(1, "react", reaction="hello")
            mine.send(type="move", move=first["legal_moves"][0], id=1)
            assert mine.next()["n"] == watcher.next()["n"] == 1
            mine.send(type="move", move=first["legal_moves"][1], id=2)
            answer = mine.next()
            assert (answer["type"], answer["id"], answer["code"]) == ("refused", 2, "not-your-turn")
            mine.send(type="move", move=first["legal_moves"][1], id=1)
            assert mine.next()["n"] == 1


@pytest.mark.parametrize("game", classicbox.games())
def test_every_game_can_be_played_against_bots(box, game):
    bots = ["easy"] * (classicbox.new(game).players - 1)
    table = box.table(game, "Ola", *bots)
    with table.socket(0) as socket:
        message, movers = socket.next(), set()
        # Lucky dice can give one player any number of moves in a row.
        while message["type"] == "refused" or not (
            message["over"] or (message["n"] >= 8 and movers - {0})
        ):
            if message.get("legal_moves"):
                socket.send(type="move", move=message["legal_moves"][0], id=message["n"])
            message = socket.next()
            if last := message.get("last"):
                movers.add(last["seat"])
    table.try_act(0, "resign")
    assert {seat for seat, _ in table.record()["moves"]} - {0}


def test_no_seat_is_sent_another_hand(each_box):
    table = each_box.table("whistiti", "Ola", "Max", "Zoe", "Ida")
    sent = [table.request(who).text for who in (0, 1, 2, 3, None, "host")]
    table.act(0, "resign")
    deck = table.record()["decks"][0]
    known = [{card for card in deck if f'"{card}"' in text} for text in sent]
    assert [len(cards - known[-1]) >= 12 for cards in known[:4]] == [True] * 4
    assert sum(len(cards - known[-1]) for cards in known) + len(known[-1]) <= 52
    assert len(known[-1]) <= 1
