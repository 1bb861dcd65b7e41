import pytest

import classicbox
from classicbox.games.elevator.rules import ladder, points
from classicbox.pieces.cards import PACK
from tests.games.trick_deals import deck, play, play_on, refused

HEARTS_ARE_TRUMPS = [*deck("AS 3D", "9S KD", "4H 7D", pack=()), "9H"]


def new(**rules):
    rules = {"hands": [2, 1], **rules}
    return classicbox.new("elevator", 3, seed=1, rules=rules, decks=[HEARTS_ARE_TRUMPS])


@pytest.mark.parametrize(
    ("players", "size", "left_out"),
    [(3, 17, "2C"), (4, 13, ""), (5, 10, "2C 2D"), (6, 8, "2C 2D 2H 2S")],
)
def test_the_full_deal_shares_all_but_some_twos_and_has_no_trumps(players, size, left_out):
    match = classicbox.new("elevator", players, seed=1, rules={"hands": [size]})
    held = {card for seat in range(players) for card in match.view(seat)["table"]["hand"]}
    assert set(PACK) - held == set(left_out.split())
    assert match.view(0)["table"]["trumps"] is None


def test_the_ladder_goes_up_to_the_full_deal_once_and_back_to_one_card():
    assert ladder(6) == [1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1]
    assert classicbox.new("elevator", 6).view(0)["sizes"] == ladder(6)


def test_a_deal_too_big_for_the_players_is_refused_with_the_cause():
    with pytest.raises(ValueError, match="With 5 players the biggest hand is 10, so 11 is"):
        classicbox.new("elevator", 5, rules={"hands": [3, 11]})


def test_the_next_card_is_turned_up_for_trumps():
    view = new().view(None)
    assert (view["turned"], view["table"]["trumps"]) == ("9H", "H")


def test_a_bid_is_from_none_to_every_trick():
    assert new().legal_moves(0) == ["bid 0", "bid 1", "bid 2"]
    assert refused(new(), "bid 3").code == "bid-out-of-range"


def test_the_dealer_may_not_make_the_bids_add_up():
    match = play(new(), "bid 1, bid 0")
    assert match.legal_moves(2) == ["bid 0", "bid 2"]
    assert refused(match, "bid 1").code == "bid-adds-up"


def test_the_dealer_may_bid_anything_once_the_bids_are_over_the_tricks():
    assert len(play(new(), "bid 2, bid 1").legal_moves(2)) == 3


def test_bids_come_before_cards_and_not_after():
    assert refused(new(), "AS").code == "bid-first"
    assert refused(play(new(), "bid 1, bid 1, bid 1"), "bid 1").code == "bidding-over"


def test_the_seat_on_the_dealers_left_leads_whoever_bid_most():
    assert play(new(), "bid 0, bid 2, bid 1").to_act == [0]


def test_a_player_who_cannot_follow_must_trump_unless_the_house_says_otherwise():
    opening = "bid 1, bid 1, bid 1, AS, 9S"
    assert play(new(), opening).legal_moves(2) == ["4H"]
    assert play(new(must_trump=False), opening).legal_moves(2) == ["7D", "4H"]


@pytest.mark.parametrize(
    ("bid", "taken", "score"), [(0, 0, 5), (3, 3, 20), (1, 3, -10), (3, 2, -5)]
)
def test_an_exact_bid_scores_and_any_other_loses_five_a_trick(bid, taken, score):
    assert points(bid, taken) == score


def test_only_finished_deals_count_and_the_deal_passes_clockwise():
    match = play(new(), "bid 0, bid 2, bid 1, AS, 9S, 4H, 7D, 3D")
    assert match.scores == [0, 0, 0]
    play(match, "KD")
    assert (match.scores, match.to_act) == ([5, -5, 10], [1])
    assert match.view(None)["table"]["hand_sizes"] == [1, 1, 1]


def test_the_highest_total_wins_and_a_tie_is_shared():
    match = play_on(play(new(hands=[2]), "bid 1, bid 1, bid 1, AS"), 5)
    assert (match.scores, match.winners) == ([-5, 10, 10], [1, 2])


def test_each_plate_shows_tricks_taken_against_the_bid():
    match = play(new(), "bid 0, bid 2, bid 1, AS, 9S, 4H")
    notes = [plate.notes[0].args for plate in match.seen_by(None).scene().plates]
    assert [(note["taken"], note["bid"]) for note in notes] == [(0, 0), (0, 2), (1, 1)]
