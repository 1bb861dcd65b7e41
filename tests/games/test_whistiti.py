import classicbox
from tests.games.trick_deals import deck, play, play_on, refused, suit, zone

# Spades are trumps. Seat 1 has no clubs and one trump; seat 2 has neither.
MIXED = deck(
    suit("C", "3456789TJQK") + " AD AH",
    suit("D", "23456789TJQK") + " 2S",
    suit("H", "23456789TJQK") + " AC",
    "2C " + suit("S", "3456789TJQKA"),
)
SUIT_EACH = deck(suit("C"), suit("D"), suit("H"), suit("S"))


def new(cards=MIXED, **rules):
    return classicbox.new("whistiti", seed=1, rules=rules, decks=[cards])


def test_the_dealers_last_card_is_shown_to_all_and_names_trumps():
    match = new()
    assert match.view(None)["shown"] == "AS"
    assert match.view(None)["table"]["trumps"] == "S"
    assert "AS" in match.view(3)["table"]["hand"]


def test_a_player_must_follow_suit():
    match = play(new(), "AD")
    assert refused(match, "2S").message == "You must follow diamonds."


def test_a_card_of_another_hand_is_refused():
    assert refused(new(), "2S").code == "not-in-hand"


def test_a_player_who_cannot_follow_must_trump():
    match = play(new(), "KC")
    assert match.legal_moves(1) == ["2S"]
    assert refused(match, "2D").code == "must-trump"


def test_without_must_trump_any_card_will_do():
    assert len(play(new(must_trump=False), "KC").legal_moves(1)) == 13


def test_with_neither_the_suit_nor_a_trump_any_card_will_do():
    assert len(play(new(), "AD, 2D").legal_moves(2)) == 13


def test_the_lowest_trump_beats_an_ace_and_its_player_leads():
    match = play(new(), "KC, 2S, AC, 2C")
    assert (match.scores, match.to_act) == ([0, 1, 0, 0], [1])


def test_the_higher_of_two_trumps_wins():
    assert play(new(), "AH, 2S, 2H, 3S").scores == [0, 0, 0, 1]


def test_aces_are_high_and_a_card_of_another_suit_cannot_win():
    assert play(new(must_trump=False), "KC, KD, AC, 2C").scores == [0, 0, 1, 0]
    assert play(new(must_trump=False), "AD, KD, AC, 2C").scores == [1, 0, 0, 0]


def test_the_deal_passes_clockwise_and_tricks_add_up():
    match = play_on(new(SUIT_EACH), 52)
    assert (match.scores, match.to_act) == ([0, 0, 0, 13], [1])
    assert match.view(0)["shown"] in match.view(0)["table"]["hand"]


def test_the_game_stops_at_the_trick_that_reaches_the_target():
    match = play_on(new(SUIT_EACH, target=2), 7)
    assert not match.over
    assert play_on(match, 1).winners == [3]


def test_a_finished_trick_stays_on_the_table_and_can_be_asked_for_afterwards():
    match = play(new(), "KC, 2S, AC, 2C")
    trick = zone(match, None, "trick")
    assert ([card.name for card in trick.cards], trick.winner) == (["KC", "2S", "AC", "2C"], 1)
    assert match.seen_by(None).scene().linger > 0
    play(match, "2D")
    assert [card.name for card in zone(match, None, "trick").cards] == ["2D"]
    assert zone(match, None, "last-trick").cards == trick.cards


def test_the_last_trick_of_a_deal_is_seen_although_new_cards_are_dealt():
    match = play_on(new(SUIT_EACH), 52)
    assert {card.name for card in zone(match, 0, "trick").cards} == {"AC", "AD", "AH", "AS"}
