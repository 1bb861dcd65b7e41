"""Finished games: their frames, their dice, and playing on from a record."""

import json
import subprocess
import sys
from hashlib import sha256

import pytest

import classicbox
from classicbox.tables.fairness import verify
from tests.serving import refused


@pytest.fixture(scope="module")
def goose(box):
    table = box.table("goose", "Ola", "easy")
    first = table.look()
    return table, first, table.finish()


def test_the_seed_is_promised_at_the_start_and_shown_at_the_end(goose):
    _, first, last = goose
    assert first["seed"] is None
    assert sha256(bytes.fromhex(last["seed"])).hexdigest() == first["commitment"]


def test_the_command_verifies_a_record(goose, tmp_path):
    table, first, _ = goose
    (tmp_path / "game.json").write_text(json.dumps(table.record()))
    command = [sys.executable, "-c", "from classicbox.terminal import main; main()", "verify"]
    command += [tmp_path / "game.json", "--commitment"]
    assert subprocess.run([*command, first["commitment"]], capture_output=True).returncode == 0
    wrong = subprocess.run([*command, "00" * 32], capture_output=True, text=True)
    assert (wrong.returncode, "verify-wrong-seed" in wrong.stderr) == (1, True)


def test_a_loaded_die_is_found_out(box):
    table = box.table("five_dice", "Ola")
    table.move(0, "roll")
    table.act(0, "resign")
    record = table.record()
    assert verify(record).dice == 5
    record["dice"][2] = record["dice"][2] % 6 + 1
    with pytest.raises(classicbox.Refusal, match="Die 3"):
        verify(record)


def test_a_stacked_deck_is_found_out(box):
    table = box.table("crazy_eights")
    table.act(0, "resign")
    record = table.record()
    assert verify(record).shuffles == 1
    record["decks"][0][:2] = record["decks"][0][1::-1]
    with pytest.raises(classicbox.Refusal, match="Shuffle 1"):
        verify(record)


def test_a_table_plays_on_from_a_record_with_luck_of_its_own(box, goose):
    record = goose[0].record()
    table = box.table(record=record, at=2)
    assert (table.look()["n"], table.look()["played_on"]) == (2, 2)
    table.finish()
    again = table.record()
    assert again["dice"][:4] == record["dice"][:4]
    assert again["dice"] != record["dice"]
    assert verify(again).dice == len(again["dice"]) - 4


def test_a_finished_record_cannot_be_played_on(box, goose):
    body = {"record": goose[0].record(), "seats": [{}, {}]}
    assert refused(box.http.post("/api/tables", json=body)) == (400, "nothing-to-play-on")


def test_frames_show_every_hand_but_only_after_the_end(box):
    table = box.table("barbu", "Ola", "Max", "Zoe", "Ida")
    table.move(0)
    assert refused(table.request(None, "/frames")) == (409, "not-over")
    table.act(0, "resign")
    film = table.request(None, "/frames").json()
    hands = [zone for zone in film["frames"][0]["scene"]["zones"] if zone["kind"] == "hand"]
    assert [len(hand["cards"]) for hand in hands] == [13] * 4
    assert (film["total"], len(film["frames"]), film["names"][1]) == (1, 2, "Max")


def test_an_uploaded_record_is_paged_like_a_table(box, goose):
    table = goose[0]
    page = box.http.post("/api/frames", json={"record": table.record(), "start": 1, "count": 2})
    assert [frame["n"] for frame in page.json()["frames"]] == [1, 2]
    assert page.json() == table.request(None, "/frames?start=1&count=2").json()
