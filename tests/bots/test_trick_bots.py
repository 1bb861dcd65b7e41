from itertools import product

import pytest

import classicbox
from classicbox.engine import LEVELS
from classicbox.games.elevator.seasoned import Seasoned
from classicbox.games.president.ranks import WORST_FIRST
from classicbox.text.wording import wording
from tests.games import test_president
from tests.games.trick_deals import GAMES, SHORT, deck, play, suit


def hint(match, level="hard"):
    seen = match.seen_by(match.to_act[0])
    turn = seen.turn(level, seed=1, effort=0.05)
    move = seen.choose(turn)
    return move, wording("en", seen.game.package, strict=True).tell(seen.explain(turn, move))


def elevator(*hands):
    cards = [*deck(*hands, pack=()), "9H"]
    return classicbox.new("elevator", 3, rules={"hands": [2]}, decks=[cards])


@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays_legally_and_every_move_has_a_worth_and_a_reason(game):
    match = classicbox.new(game, 4, seed=2, rules=SHORT[game])
    words = wording("en", match.seen_by(0).game.package, strict=True)
    while not match.over and len(match.moves) < 170:
        seen = match.seen_by(match.to_act[0])
        turn = seen.turn(LEVELS[len(match.moves) % 3], seed=1, effort=0.001)
        assert list(seen.weigh(turn)) == list(seen.moves)
        for move in seen.moves:
            reason = seen.explain(turn, move)
            assert words.tell(reason) != reason.key
        match.play(seen.seat, seen.choose(turn))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_elevator_bids_both_top_trumps_and_nothing_on_small_cards(level):
    assert hint(elevator("AH KH", "3C 4C", "5C 6C"), level) == (
        "bid 2",
        "Bid 2. Your best chances of tricks are A♥ K♥.",
    )
    assert hint(elevator("3C 2D", "AH KH", "5C 6C"), level)[0] == "bid 0"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_elevator_sheds_its_highest_loser_when_it_wants_no_trick(level):
    match = play(elevator("AS 3D", "5S 4D", "KS 2S"), "bid 1, bid 0, bid 0, AS, 5S")
    assert hint(match, level) == (
        "KS",
        "Play K♠. It does not beat A♠, so you cannot take this trick.",
    )


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_whistiti_takes_the_trick_that_wins_the_game(level):
    cards = deck("9C", "3C", "4C", "2C KC")
    match = play(classicbox.new("whistiti", rules={"target": 1}, decks=[cards]), "9C, 3C")
    match.play(2, "4C")
    assert hint(match, level) == ("KC", "Play K♣. You are last, so it wins the trick.")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_barbu_gives_the_king_away_at_the_first_chance(level):
    cards = deck(suit("C"), "KH AH " + suit("D", "23456789TJQ"), "", "", first=1)
    match = play(classicbox.new("barbu", decks=[cards]), "contract barbu, AC")
    move, reason = hint(match, level)
    assert move == "KH"
    assert "Someone else takes this trick" in reason


def test_barbu_picks_the_salad_with_the_lowest_cards():
    lowest = " ".join(suit(letter, "234") for letter in "CDHS") + " 5C"
    match = classicbox.new("barbu", decks=[deck(lowest, "", "", "", first=1)])
    assert hint(match)[0] == "contract salad"


def test_president_lays_its_unbeatable_cards_before_its_last_low_one():
    hand = "3C 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H X1 X2"
    match = classicbox.new("president", decks=[deck(hand, "", "", "", pack=WORST_FIRST)])
    for cards in ("4C 4D 4H 4S", "5C 5D 5H 5S", "6C 6D 6H"):
        play(match, f"{cards}, pass, pass, pass")
    move, reason = hint(match)
    assert move.startswith("X")
    assert "Nobody can beat that" in reason


@pytest.mark.parametrize("level", LEVELS)
def test_president_goes_out_when_it_can(level):
    before, _, last = test_president.SEAT_0_GOES_OUT.rpartition(", ")
    assert hint(play(test_president.new(), before), level)[0] == last


def test_elevators_seasoned_habits_outscore_its_rules_of_thumb():
    lead = 0
    for deal, side in product(range(60), (0, 1)):
        match = classicbox.new("elevator", 4, seed=deal, rules={"hands": [12]})
        while not match.over:
            seen = match.seen_by(match.to_act[0])
            turn = seen.turn("medium", seed=deal)
            seasoned = seen.seat % 2 == side and not turn.view.bidding
            match.play(seen.seat, Seasoned(turn).habit() if seasoned else seen.choose(turn))
        lead += sum(match.scores[side::2]) - sum(match.scores[1 - side :: 2])
    assert lead > 0
