import pytest

import classicbox
from classicbox.games.barbu.contracts import CONTRACTS
from tests.games.trick_deals import deck, play, play_on, refused, suit

# Nobody can follow the dealer's clubs, so the dealer takes every trick.
SUIT_EACH = deck(suit("C"), suit("D"), suit("H"), suit("S"), first=1)


def new(**rules):
    return classicbox.new("barbu", seed=1, rules=rules, decks=[SUIT_EACH])


def test_the_dealer_sees_the_hand_picks_a_contract_and_leads():
    match = new()
    assert match.view(0)["table"]["hand"] == suit("C").split()
    assert refused(match, "2C").code == "contract-first"
    assert play(match, "contract queens").to_act == [0]
    assert refused(match, "contract last").code == "contract-already-picked"


@pytest.mark.parametrize(
    ("contract", "points"),
    [("tricks", 26), ("queens", 24), ("hearts", 26), ("barbu", 20), ("last", 20), ("salad", 116)],
)
def test_each_contract_has_its_penalty_counted_when_the_deal_ends(contract, points):
    match = play_on(play(new(), f"contract {contract}"), 51)
    assert match.scores == [0, 0, 0, 0]
    assert play_on(match, 1).scores == [points, 0, 0, 0]


def test_in_the_salad_a_card_counts_under_every_contract_that_names_it():
    match = play(new(), "contract salad, 2C, 2D, QH, 2S")
    assert match.view(None)["penalties"] == [2 + 6 + 2, 0, 0, 0]
    assert CONTRACTS["salad"].penalty(tricks=1, hearts=1, barbu=True) == 24


def test_a_player_must_follow_suit_and_the_penalty_goes_to_the_highest_card():
    cards = deck("5S", "AS 2C", "QS", "3S", first=1)
    match = play(classicbox.new("barbu", decks=[cards]), "contract queens, 5S")
    assert refused(match, "2C").code == "must-follow"
    assert play(match, "AS, QS, 3S").view(None)["penalties"] == [0, 6, 0, 0]
    assert match.to_act == [1]


def test_a_contract_is_played_once_a_round():
    match = play_on(play(new(), "contract hearts"), 52)
    assert len(match.legal_moves(0)) == 5
    assert refused(match, "contract hearts").code == "contract-played"
    assert refused(match, "contract kings").code == "unknown-contract"


def test_the_last_contract_of_a_round_is_still_a_move_and_then_the_next_seat_deals():
    match = play_on(new(), 5 * 53)
    assert match.legal_moves(0) == ["contract salad"]
    assert len(play_on(match, 53).legal_moves(1)) == 6


def test_the_lowest_total_after_the_rounds_wins():
    match = play_on(new(rounds=1), 6 * 53)
    assert sum(match.scores) == 2 * 116
    assert match.winners == [s for s in range(4) if match.scores[s] == min(match.scores)]


def test_all_the_tricks_are_played_although_no_penalty_is_left():
    assert play(new(), "contract barbu, 2C, 2D, KH, 2S").view(None)["results"] == []


def test_an_early_end_comes_with_the_trick_that_holds_the_last_penalty():
    match = play(new(early_end=True), "contract barbu, 2C, 2D, KH")
    assert match.scores == [0, 0, 0, 0]
    assert play(match, "2S").scores == [20, 0, 0, 0]


@pytest.mark.parametrize("contract", ["tricks", "last", "salad"])
def test_contracts_that_count_tricks_never_end_early(contract):
    match = play_on(play(new(early_end=True), f"contract {contract}"), 51)
    assert match.view(None)["results"] == []
