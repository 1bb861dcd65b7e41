"""No game is lost, and no file is spoilt."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

import classicbox

TWO_GAMES = "1. e4 e5 2. Nf3 *\n\n1. d4 d5 *\n"


def moves(file="game.json"):
    return [move for _, move in classicbox.load(file)[0].moves]


@pytest.mark.parametrize(("last", "status"), [("quit", 0), (None, 0), (KeyboardInterrupt(), 130)])
def test_a_game_survives_quitting_the_end_of_input_and_ctrl_c(cli, last, status):
    assert cli("play chess Ola easy", typing=["e4", last]).status == status
    said = cli("resume", typing=["Ke2", "save game.json"])
    assert "Chess: Ola, Robo (Easy)" in said.out
    assert moves()[::2] == ["e2e4", "e1e2"]


def test_the_game_is_on_disk_while_a_player_thinks(cli):
    found = []
    cli("play chess Ola Max --save game.json", typing=["e4", lambda: found.extend(moves())])
    assert found == ["e2e4"]


def test_a_full_disk_leaves_the_last_save_whole_and_prints_the_game(cli, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    def fill_the_disk():
        monkeypatch.setattr(os, "fsync", full)
        return "e5"

    said = cli("play chess Ola Max --save game.json", typing=["e4", fill_the_disk])
    assert moves() == ["e2e4"]
    assert [path.name for path in Path().iterdir()] == ["game.json"]
    assert len(classicbox.replay(json.loads(said.out[said.out.index("{") :])).moves) == 2
    assert said.status == 1
    assert "(terminal-file-failed)" in said.errors


def test_a_game_whose_folder_has_gone_can_be_saved_elsewhere(cli):
    def lose_the_folder():
        shutil.rmtree("stick")
        return "e4"

    Path("stick").mkdir()
    keys = [lose_the_folder, "save game.json", "e5"]
    assert cli("play chess Ola Max --save stick/game.json", typing=keys).status == 0
    assert moves() == ["e2e4", "e7e5"]


def test_a_new_game_never_replaces_a_file(cli):
    Path("game.json").write_text("precious")
    assert "(terminal-file-exists)" in cli("play goose --save game.json").errors
    assert "is already there" in cli("play goose", typing=["save game.json"]).out
    assert Path("game.json").read_text() == "precious"


def test_playing_on_from_someone_elses_file_leaves_it_alone(cli):
    Path("club.pgn").write_text(TWO_GAMES)
    cli("resume club.pgn --game 2 --move 1 --save game.json", typing=["Nf6"])
    cli("resume club.pgn", typing=["Nc6"])
    assert moves() == ["d2d4", "g8f6"]
    assert Path("club.pgn").read_text() == TWO_GAMES


def test_going_back_to_an_earlier_move_keeps_the_longer_game(cli):
    cli("play chess Ola Max --save game.json", typing=["e4", "e5"])
    cli("resume game.json --move 0", typing=["d4"])
    assert moves() == ["e2e4", "e7e5"]


def test_resume_passes_over_finished_games(cli):
    cli("play morris Ola Max", typing=["resign", "yes"])
    assert "(terminal-nothing-saved)" in cli("resume").errors


def test_convert_names_an_unreadable_game_and_keeps_the_others(cli):
    Path("club.pgn").write_text("1. e4 Ke3 *\n\n" + TWO_GAMES)
    said = cli("convert club.pgn club.jsonl")
    assert said.status == 1
    assert "Game 1 cannot be read at move 1, “Ke3”" in said.errors
    assert [len(match.moves) for match in classicbox.load("club.jsonl")] == [3, 2]


def test_convert_leaves_out_a_game_that_the_format_cannot_hold(cli):
    classicbox.save([classicbox.new("goose"), classicbox.new("chess")], "both.json")
    assert "Game 1 is left out." in cli("convert both.json one.pgn").errors
    assert [match.game for match in classicbox.load("one.pgn")] == ["chess"]


def test_convert_replaces_a_file_only_when_forced(cli):
    Path("club.pgn").write_text(TWO_GAMES)
    assert "(terminal-file-exists)" in cli("convert club.pgn club.pgn").errors
    assert cli("convert club.pgn club.pgn --force").status == 0
    assert "[Event" in Path("club.pgn").read_text()


def test_replay_tells_every_move_and_shows_every_hand(cli):
    match = classicbox.new("whistiti", seed=1)
    seat = match.to_act[0]
    move = match.play(seat, match.legal_moves(seat)[0])
    classicbox.save(match, "game.json")
    said = cli("replay game.json")
    assert f"1  Player {seat + 1} plays" in said.out
    assert "▒" not in said.out
    assert json.loads(cli("replay game.json --json").out)["moves"][0]["move"] == move


def test_replay_steps_on_back_and_to_a_number(cli, monkeypatch):
    Path("club.pgn").write_text(TWO_GAMES)
    monkeypatch.setattr("classicbox.terminal.reel._at_a_keyboard", lambda: True)
    said = cli("replay club.pgn", typing=["", "99", "b", "q"])
    places = [line.split()[1] for line in said.out.splitlines() if line.startswith("Move ")]
    assert places == ["0", "1", "3", "2"]
    assert "--game" in said.errors
