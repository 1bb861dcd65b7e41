"""Scenes as text."""

import io
import random

import pytest
from rich.cells import cell_len
from rich.console import Console

import classicbox
from classicbox.engine import say
from classicbox.engine.scene import Board, Hand, Piece, Spot
from classicbox.match import find_game
from classicbox.terminal.drawing import Easel
from classicbox.terminal.drawing.things import card_name
from classicbox.terminal.playing.menu import Menu
from classicbox.terminal.voice import Voice
from classicbox.text.wording import languages

NAMES = [f"Twenty-letter name {seat}" for seat in range(6)]


def voice_of(game, language="en"):
    voice = Voice(language, find_game(game).package, NAMES)
    voice.out = Console(file=io.StringIO(), width=80, markup=False)
    return voice


def drawn(match, seat=0, unfolded=False):
    voice = voice_of(match.game)
    easel = Easel(voice, seat, unfolded=unfolded)
    voice.show(easel.table(match.seen_by(seat).scene(), match.scores))
    return voice.out.file.getvalue()


def part_played(game, moves):
    match, luck = classicbox.new(game, find_game(game).seats[-1], seed=1), random.Random(1)
    for _ in range(moves):
        seat = luck.choice(match.to_act)
        match.play(seat, luck.choice(match.legal_moves(seat)))
    return match


@pytest.mark.parametrize("game", classicbox.games())
def test_a_full_table_fits_80_columns_with_nothing_cut_off(game):
    match = part_played(game, 14)
    seat = match.to_act[0]
    text, scene = drawn(match, seat, unfolded=True), match.seen_by(seat).scene()
    assert max(map(cell_len, text.splitlines())) <= 80
    assert "…" not in text
    for hand in (zone for zone in scene.zones if isinstance(zone, Hand)):
        assert all(card_name(voice_of(game), card.name) in text for card in hand.cards)


@pytest.mark.parametrize("game", classicbox.games())
def test_every_move_can_be_typed_as_listed_in_any_case_or_by_its_number(game):
    match = part_played(game, 15)
    seen = match.seen_by(match.to_act[0])
    menu = Menu(voice_of(game), seen, seen.scene())
    for number, move in enumerate(seen.moves, 1):
        assert menu.read(str(number)) == menu.read(move) == move
        for typed in (menu.spelled(move), menu.spelled(move).lower()):
            assert menu.spelled(menu.read(typed)) == menu.spelled(move)


@pytest.mark.parametrize("language", languages())
def test_a_card_is_typed_as_its_language_prints_it_or_by_its_name(language):
    match, voice = part_played("whistiti", 0), voice_of("whistiti", language)
    seen = match.seen_by(match.to_act[0])
    menu = Menu(voice, seen, seen.scene())
    for card in seen.moves:
        index = voice.words(f"index-{card[0]}")
        assert menu.read(f"{index}{card[1]}".lower()) == menu.read(card.lower()) == card


def test_a_chess_board_is_turned_to_its_player_and_has_coordinates():
    match = classicbox.new("chess")
    white, black = ([line.split() for line in drawn(match, s).splitlines()] for s in (0, 1))
    assert white[-2:] == [list("1♖♘♗♕♔♗♘♖"), list("abcdefgh")]
    assert black[-2:] == [list("8♜♞♝♚♛♝♞♜"), list("hgfedcba")]


@pytest.mark.parametrize("diagonals", [False, True])
def test_points_are_joined_as_on_the_boards_art(diagonals):
    text = drawn(classicbox.new("morris", rules={"diagonals": diagonals}))
    assert " 4  ·───·───·       ·───·───·" in text
    assert text.count("╲") == text.count("╱") == 4 * diagonals


def test_a_track_shows_where_its_snakes_and_ladders_lead():
    text = drawn(classicbox.new("snakes"))
    assert "80↑100" in text
    assert "98↓78" in text


def test_spots_that_lie_closer_than_their_size_still_get_a_cell_each():
    spots = [Spot(f"spot {n}", 50 * n, 0, say("spot")) for n in range(5)]
    men = [Piece("man", "red", spot.tap) for spot in spots]
    voice = voice_of("goose")
    voice.show(Easel(voice).zone(Board("none.svg", 300, 100, 100, spots, men, id="board")))
    assert voice.out.file.getvalue().count("●") == 5


def test_a_score_sheet_at_the_side_shows_only_when_asked_for():
    match = part_played("chess", 2)
    assert "Moves" in drawn(match, unfolded=True)
    assert "Moves" not in drawn(match)
