"""Every game in the box, in a real browser.

Of a long game only the end is played, unless WHOLE_GAMES is set in the environment.
"""

import os
import random

import pytest
from playwright.sync_api import expect

import classicbox
from classicbox.match.catalogue import find_game
from tests.browser.player import LAPTOP, PHONE, Device
from tests.browser.rehearsal import any_move, rehearsed, turns_of

MOST_TAPPED = 10**6 if os.getenv("WHOLE_GAMES") else 38
TAPPED_OF_A_LONG_GAME = 10
TYPED = 3

each_game = pytest.mark.parametrize("game", classicbox.games())


@pytest.fixture(scope="module")
def devices(browser, box):
    """Kept from game to game, as at home: a warm browser does half the work."""
    both = Device(browser, box.url, PHONE), Device(browser, box.url, LAPTOP)
    yield both
    for each in both:
        each.context.close()


@pytest.fixture
def phone(devices):
    yield from _faultless(devices[0])


@pytest.fixture
def laptop(devices):
    yield from _faultless(devices[1])


def _faultless(device):
    device.faults.clear()
    yield device
    assert device.faults == []


class Evening:
    """A table that goes on from move `at` of a rehearsal, with seat 0 in a browser.

    A table throws its own dice, so there seat 0 plays at random against bots. In other games
    every seat repeats the rehearsal for as long as its moves are legal.
    """

    def __init__(self, box, game, at):
        match = rehearsed(game)
        bots = find_game(game).kind in ("dice", "race")
        others = ["easy" if bots else name for name in ("Max", "Iva", "Tom")]
        self.table = box.table(
            None, "Ola", *others[: match.players - 1], record=match.record(), at=at
        )
        self._script = [] if bots else match.moves[at:]
        self._luck = random.Random(0)

    def moves_of_seat_0(self):
        table = self.table
        people = {seat for seat, token in enumerate(table.tokens) if token}
        while not (now := table.when(lambda u: u["over"] or people & {*u["to_act"]}))["over"]:
            seat, move = self._script.pop(0) if self._script else (None, None)
            if seat not in now["to_act"]:
                seat = self._luck.choice(sorted(people & {*now["to_act"]}))
            legal = table.when(lambda update: update["legal_moves"], seat)["legal_moves"]
            if move not in legal:
                move = any_move(legal, self._luck)
            if seat == 0:
                yield move
            else:
                table.move(seat, move)


@each_game
def test_it_is_played_to_the_end_by_tapping_on_a_small_phone(box, phone, game):
    turns = turns_of(rehearsed(game), 0)
    evening = Evening(box, game, turns[-TAPPED_OF_A_LONG_GAME] if turns[MOST_TAPPED:] else 0)
    player = phone.sit(evening.table, 0)
    tapped = []
    for move in evening.moves_of_seat_0():
        player.play(move)
        tapped.append(move)

    end = player.catch_up()
    made = evening.table.record()["moves"][end["played_on"] or 0 :]
    assert [move for seat, move in made if seat == 0] == tapped
    result = player.page.get_by_role("dialog").get_by_role("heading")
    expect(result).to_be_visible()
    assert ("Ola" in result.inner_text()) == (0 in end["winners"])


@each_game
def test_it_is_played_by_keyboard_and_is_accessible_on_every_screen(box, laptop, game):
    turns = turns_of(rehearsed(game), 0)
    evening = Evening(box, game, turns[min(len(turns) // 4, 10)])
    dark = classicbox.games().index(game) % 2
    laptop.page.emulate_media(color_scheme="dark" if dark else "light", reduced_motion="reduce")
    player = laptop.sit(evening.table, 0)
    typed = 0
    for move in evening.moves_of_seat_0():
        if not typed:
            player.catch_up()
            assert laptop.violations() == []
            assert laptop.eyesores() == []
            laptop.page.emulate_media(reduced_motion="no-preference")
        player.play(move, player.type)
        assert player.page.evaluate("document.activeElement !== document.body")
        if (typed := typed + 1) == TYPED:
            break
    assert typed
