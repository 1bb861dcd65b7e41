import classicbox
from classicbox.games.bundles.rules import Bundles
from classicbox.pieces.cards import PACK, cards_named
from tests.games.layouts import all_shown_to, match_at, play, refusal_of, two_at_a_time


def dealt(*hands, table, then=()):
    deck = two_at_a_time(*hands, table) + two_at_a_time(*then)
    return classicbox.new("bundles", len(hands), seed=0, decks=[deck])


def last_card(card, table, bundles, last_taker):
    """The last seat is to play the last card. Each bundle has its first card on top."""
    seat = len(bundles) - 1
    state = Bundles(
        (0,) * seat + (cards_named([card]),), (), cards_named(table.split()),
        tuple(map(cards_named, bundles)), tuple(cards_named(b[:1]) for b in bundles),
        seat, last_taker,
    )  # fmt: skip
    return play(match_at("bundles", len(bundles), state), f"{seat} {card}")


def test_cards_are_dealt_two_at_a_time_and_later_deals_skip_the_table():
    later = ("2D 3D 4D 5D", "6D 7D 8D 9D")
    match = dealt("2C 3C 4C 5C", "6C 7C 8C 9C", table="TC JC QC KC", then=later)
    for mine, theirs in zip("2345", "6789", strict=True):
        play(match, f"0 {mine}C", f"1 {theirs}C")
    assert [" ".join(match.view(seat)["hand"]) for seat in (0, 1)] == list(later)
    assert len(match.view(None)["table"]) == 12


def test_a_card_takes_every_table_card_of_its_rank_and_goes_on_top():
    match = play(dealt("5C 3C 4C 2C", "6C 7C 8C 9C", table="5D 5S 2D 3D"), "0 5C")
    assert match.view(None)["bundles"] == [["5D", "5S", "5C"], []]
    assert match.view(None)["table"] == ["2D", "3D"]


def test_a_card_takes_a_matching_bundle_and_matching_table_cards_at_once():
    match = dealt("5C 5H 4C 2C", "5S 7C 8C 9C", "TH JH QH KH", table="5D 7D 2D 3D")
    play(match, "0 5C", "1 7C", "2 TH", "0 5H", "1 5S")
    assert match.scores == [0, 6, 0]


def test_a_card_that_matches_only_ones_own_bundle_stays_on_the_table():
    match = play(dealt("5C 5H 4C 2C", "6C 7C 8C 9C", table="5D KD QD JD"), "0 5C", "1 6C", "0 5H")
    assert match.scores == [2, 0]
    assert "5H" in match.view(None)["table"]


def test_only_the_top_of_a_bundle_can_be_matched():
    match = dealt("5C KH 4C 2C", "6C 5S 8C 9C", table="5D KD QD JD")
    assert play(match, "0 5C", "1 6C", "0 KH", "1 5S").scores == [4, 0]


def test_what_is_left_goes_to_the_last_player_who_captured():
    assert last_card("2C", "3C 4C", [["9D", "9H"], ["KD", "KH"]], last_taker=0).scores == [5, 2]


def test_more_than_half_the_cards_wins():
    match = last_card("2C", "", [PACK[1:27], PACK[27:]], last_taker=0)
    assert (match.winners, match.reason.key) == ([0], "end-more-than-half")


def test_if_nobody_has_more_than_half_the_largest_bundle_wins():
    match = last_card("2C", "", [PACK[1:15], PACK[15:35], PACK[35:]], last_taker=0)
    assert (match.winners, match.reason.key) == ([1], "end-largest-bundle")


def test_a_hand_is_secret_and_only_its_cards_can_be_played():
    match = dealt("5C 3C 4C 2C", "6C 7C 8C 9C", table="5D 5S 2D 3D")
    assert "6C" not in all_shown_to(match, 0) + all_shown_to(match, None)
    assert refusal_of(match, 0, "6C") == refusal_of(match, 0, "AS") == "not-in-hand"
