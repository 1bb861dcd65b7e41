"""Bots in the games where speed counts."""

from statistics import median

import pytest

import classicbox
from classicbox.engine import LEVELS
from tests.games.layouts import play
from tests.games.test_bataille_corse import battle, flips
from tests.games.test_crazy_eights import down_to_one
from tests.games.test_kems import ALL_READY, MIXED, NINES, SEVENS, dealt


def reactions(match, seat, level, tries=100):
    seen = match.seen_by(seat)
    return [seen.game.live.react(seen.turn(level, seed)) for seed in range(tries)]


def moves_of(match, seat, level, tries=30):
    return {reaction and reaction.move for reaction in reactions(match, seat, level, tries)}


def slaps(match, seat, level):
    return [r.seconds for r in reactions(match, seat, level) if r and r.move == "slap"]


def test_better_bots_slap_sooner_and_more_surely_but_none_beats_human_nerves():
    pair = flips(battle("7H 9C", "7D 3C"), 0, 1)
    easy, medium, hard = (slaps(pair, 1, level) for level in LEVELS)
    assert median(easy) > median(medium) > median(hard) > min(hard) > 0.3
    assert len(easy) < len(medium) < len(hard)


def test_a_bot_sometimes_mistakes_neighbouring_ranks_for_a_pair_but_never_distant_ones():
    assert slaps(flips(battle("6H 9C", "7D 3C"), 0, 1), 1, "easy")
    assert not slaps(flips(battle("2H 9C", "7D 3C"), 0, 1), 1, "easy")


def test_a_bot_that_overlooks_a_pair_leaves_people_time_to_slap_it():
    pair = flips(battle("7H 9C", "7D 3C"), 0, 1)
    assert min(r.seconds for r in reactions(pair, 0, "easy") if r.move == "flip") > 2


def test_an_easy_bot_forgets_to_call_more_often_than_a_hard_one():
    easy, hard = (
        sum(r.seconds > 3 for r in reactions(down_to_one(), 0, level)) for level in ("easy", "hard")
    )
    assert easy > 10 > hard


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_leaves_time_to_call_before_it_catches_and_time_to_catch_before_it_plays_on(level):
    for reaction in reactions(down_to_one(), 1, level):
        assert reaction.seconds > (2 if reaction.move == "catch" else 3)


@pytest.mark.parametrize("level", LEVELS)
def test_a_kems_bot_collects_and_with_four_signals(level):
    assert moves_of(dealt("KH KS 2C 3C"), 0, level) == {"swap 2C KC"}
    assert moves_of(dealt(), 2, level) == {"gesture wink"}


def test_a_kems_bot_makes_decoys_but_never_its_signal_without_four():
    made = moves_of(dealt("AC AD AH 2C", row="KC TD QH JS"), 0, "hard", tries=200)
    assert len(made) > 6
    assert "gesture wink" not in made


def test_a_kems_bot_calls_on_its_partners_signal_and_on_nothing_else():
    assert "kems" not in moves_of(play(dealt(), "2 gesture nod", "1 gesture wink"), 0, "hard")
    assert moves_of(play(dealt(), "2 gesture wink"), 0, "hard") == {"kems"}
    assert moves_of(play(dealt(NINES), "2 gesture wink"), 0, "hard") == {"double"}


def after_calls(*shown):
    """Seat 2 has four in every deal, makes these gestures, and its partner calls."""
    hands = [MIXED, "2D 3D 4D 5D", SEVENS, "2H 3H 4H 5H"]
    decks = [
        [hands[(first + place) % 4].split()[card] for card in range(4) for place in range(4)]
        for first in range(len(shown))
    ]
    match = play(classicbox.new("kems", seed=0, decks=decks), "0 signal wink", "1 signal yawn")
    for gestures in shown:
        play(match, *(f"2 gesture {name}" for name in gestures.split()), "0 kems")
    return match


def counters(match):
    made = moves_of(match, 1, "hard", tries=3) | moves_of(match, 3, "hard", tries=3)
    return {move for move in made if move.startswith("counter")}


def test_a_kems_bot_works_the_signal_out_from_what_came_before_the_calls():
    match = after_calls("nod wink", "wink ear", "chin wink")
    assert counters(play(match, "0 gesture wink")) == {"counter wink"}


def test_a_kems_bot_is_fooled_by_what_it_saw_and_learns_nothing_from_the_true_signal():
    match = after_calls("nod", "nod", "nod")
    assert counters(play(match, "0 gesture wink", "0 gesture nod")) == {"counter nod"}
    assert not counters(play(after_calls("", "", ""), "0 gesture wink"))


def test_with_real_signals_a_bot_goes_by_the_cards_and_has_no_signal_to_own_up_to():
    match = dealt(third="6C 6D 8C 8D", row=SEVENS, real_signals=True)
    play(match, "2 swap 6C 7C", "2 swap 6D 7D", "2 swap 8C 7H")
    assert "kems" not in moves_of(match, 0, "hard")
    assert moves_of(play(match, "2 swap 8D 7S"), 0, "hard") == {"kems"}
    assert moves_of(play(match, "1 counter"), 0, "hard") == {"deny"}


def quickest(match, level, seats, step):
    offers = []
    for seat in set(seats) & set(match.to_act):
        seen = match.seen_by(seat)
        if reaction := seen.game.live.react(seen.turn(level, f"{step} {seat}")):
            offers.append((reaction.seconds, seat, reaction.move))
    return min(offers)[1:] if offers else None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("bataille_corse", {}),
        ("kems", {"target": 2}),
        ("kems", {"target": 2, "real_signals": True}),
    ],
)
def test_a_table_of_bots_plays_to_the_end_by_reactions_alone(game, rules, level):
    match = classicbox.new(game, seed=3, rules=rules)
    for step in range(5000):
        if not match.over:
            match.play(*quickest(match, level, range(4), step))
    assert match.over


def test_kems_bots_fall_quiet_and_ready_when_a_person_has_walked_away():
    match = play(dealt(), *ALL_READY)
    for step in range(200):
        if move := quickest(match, "hard", (1, 2, 3), step):
            match.play(*move)
    assert move is None
    assert sorted(match.view(None)["ready"]) == [1, 2, 3]
