"""`classicbox arena`."""

import csv
import json
from pathlib import Path

import pytest


def without_times(said):
    return [row | {"slow_move": None} for row in json.loads(said.out)["standings"]]


def test_a_bot_in_this_folder_plays_the_same_in_workers(cli):
    Path("first_move.py").write_text("def choose(view, moves):\n    return moves[0]\n")
    command = "arena ludo first_move:choose random --games 4 --json --workers"
    assert without_times(cli(command, "2")) == without_times(cli(command, "1"))


def test_the_table_and_the_spreadsheet_give_the_same_rates(cli):
    said = cli("arena bundles easy random --games 5 --workers 1 --csv out.csv")
    assert "Stealing Bundles: 6 games" in said.out
    easy, random = csv.DictReader(Path("out.csv").read_text().splitlines())
    assert float(easy["win_rate"]) + float(random["win_rate"]) == pytest.approx(1)
    assert f"{float(easy['win_rate']):.1%}" in said.out
    assert f"–{float(easy['high']):.1%}" in said.out


@pytest.mark.parametrize(
    ("output", "code"),
    [
        ("--csv no/out.csv", "terminal-no-file"),
        ("--csv .", "terminal-file-failed"),
        ("--chart no/out.svg", "terminal-no-file"),
        ("--chart out.doc", "arena-chart-kind"),
    ],
)
def test_a_bad_output_is_refused_before_any_game(cli, monkeypatch, output, code):
    monkeypatch.setattr("classicbox.terminal.contests.run", lambda *_: pytest.fail("it played"))
    assert f"({code})" in cli(f"arena ludo easy random {output}").errors


def test_a_bot_that_fails_is_named_with_its_fault(cli):
    Path("failing.py").write_text("def choose(view, moves):\n    return moves[99]\n")
    said = cli("arena ludo failing:choose random --workers 1")
    assert said.status == 1
    assert "failing:choose failed: IndexError" in said.errors
