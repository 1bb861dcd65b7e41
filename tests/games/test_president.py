import json

import msgspec

import classicbox
from classicbox.games.president.ranks import WORST_FIRST
from tests.games.trick_deals import deck, play, refused

# Seat 0 has 3C to 6D, seat 1 6H to 9S, seat 2 TC to KC, and seat 3 KD to the jokers.
STAIRS = deck("", "", "", "", pack=WORST_FIRST)
SEAT_0_GOES_OUT = (
    "3C 3D 3H 3S, pass, pass, pass, 4C 4D 4H 4S, pass, pass, pass, "
    "5C 5D 5H 5S, pass, pass, pass, 6C 6D"
)
THE_OTHERS_FOLLOW = (
    "pass, pass, pass, 7C 7D 7H 7S, pass, pass, 8C 8D 8H 8S, pass, pass, 9C 9D 9H 9S, pass, pass, "
    "6H 6S, pass, pass, TC TD TH TS, pass, JC JD JH JS, pass, QC QD QH QS, pass, KC"
)


def new(**rules):
    return classicbox.new("president", seed=1, rules=rules, decks=[STAIRS, STAIRS])


def first_deal(**rules):
    return play(new(**rules), f"{SEAT_0_GOES_OUT}, {THE_OTHERS_FOLLOW}")


def test_all_54_cards_are_shared():
    assert new().view(None)["hand_sizes"] == [14, 14, 13, 13]


def test_the_leader_lays_cards_of_one_rank_in_any_order_and_cannot_pass():
    match = new()
    assert refused(match, "pass").code == "leader-cannot-pass"
    assert refused(match, "3C 4C").code == "one-rank-only"
    assert refused(match, "3C 3C").code == "not-in-hand"
    assert match.play(0, "3S 3C") == "3C 3S"


def test_a_play_is_beaten_by_the_same_number_of_a_higher_rank():
    match = play(new(), "6C 6D")
    assert refused(match, "6H 6S").code == "must-be-higher"
    assert refused(match, "7C").code == "same-number"
    assert refused(match, "7C 7D 7H").code == "same-number"
    assert play(match, "7C 7D").to_act == [2]


def test_twos_beat_aces_and_jokers_beat_twos_but_are_not_wild():
    match = play(new(), "3C, pass, pass, AC, pass, pass, pass")
    assert refused(match, "2C X1").code == "one-rank-only"
    assert "X1 X2" in match.legal_moves(3)
    cards = deck("AC", "2C", "X1", "X2", pack=WORST_FIRST)
    match = play(classicbox.new("president", decks=[cards]), "AC, 2C, X1")
    assert match.legal_moves(3) == ["pass"]


def test_when_nobody_beats_a_play_its_player_leads_again():
    match = play(new(), "3C, 7C, pass, pass, pass")
    assert (match.to_act, match.view(1)["to_beat"]) == ([1], None)


def test_a_player_who_passed_may_play_when_the_turn_comes_round():
    cards = deck("3C", "AC", "5C", "", pack=WORST_FIRST)
    match = play(classicbox.new("president", decks=[cards]), "3C, pass, 5C, pass, pass")
    assert "AC" in match.legal_moves(1)


def test_a_final_pass_lasts_until_the_next_lead():
    match = play(new(pass_is_final=True), "3C, pass, TC, pass, pass")
    assert (match.to_act, match.view(2)["to_beat"]) == ([2], None)
    assert play(match, "TD, pass, pass").to_act == [1]


def test_the_cards_of_a_player_who_went_out_can_still_be_beaten():
    assert "7C 7D" in play(new(), SEAT_0_GOES_OUT).legal_moves(1)


def test_if_the_unbeaten_player_is_out_the_next_with_cards_leads():
    match = play(new(), f"{SEAT_0_GOES_OUT}, pass, pass, pass")
    assert (match.to_act, match.view(1)["to_beat"]) == ([1], None)


def test_the_deal_ends_with_one_player_left_and_titles_score_three_to_nothing():
    match = first_deal(deals=1)
    assert (match.scores, match.winners) == ([3, 2, 1, 0], [0])


def test_the_underdog_deals_and_leads():
    match = first_deal()
    assert (match.to_act, match.view(None)["hand_sizes"]) == ([3], [14, 14, 13, 13])


def test_the_best_cards_are_exchanged_for_the_worst_of_the_hands_as_dealt():
    match = first_deal()
    assert match.view(0)["exchange"] == {"partner": 3, "gave": ["3C", "3D"], "got": ["X1", "X2"]}
    assert match.view(1)["exchange"] == {"partner": 2, "gave": ["6H"], "got": ["KC"]}
    assert match.view(3)["hand"][:2] == ["3C", "3D"]


def test_the_president_gives_the_worst_as_dealt_even_when_it_gets_worse_ones():
    upside_down = deck("", "", "", "", pack=WORST_FIRST[::-1])
    match = classicbox.new("president", decks=[STAIRS, upside_down])
    play(match, f"{SEAT_0_GOES_OUT}, {THE_OTHERS_FOLLOW}")
    assert match.view(0)["exchange"] == {"partner": 3, "gave": ["KC", "KD"], "got": ["5S", "6C"]}


def test_an_exchange_reaches_only_its_two_seats():
    match = first_deal()

    def told(seat):
        parts = (match.view(seat), match.seen_by(seat).scene(), match.events(seat))
        return ["X1" in json.dumps(msgspec.to_builtins(part)) for part in parts]

    assert told(0) == told(3) == [True] * 3
    assert told(1) == told(2) == told(None) == [False] * 3
