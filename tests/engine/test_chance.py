from collections import Counter

import pytest

from classicbox import Refusal
from classicbox.engine import Rng
from classicbox.engine.chance import RecordedChance, seed_bytes

SEED = seed_bytes(1)


def throws(chance, count):
    return [chance.die() for _ in range(count)]


def chi_squared(counts):
    expected = counts.total() / len(counts)
    return sum((seen - expected) ** 2 / expected for seen in counts.values())


def test_set_dice_come_first_and_then_the_seed_takes_over():
    assert throws(RecordedChance(SEED, [6, 6]), 300) == [
        6,
        6,
        *throws(RecordedChance(SEED), 300)[2:],
    ]


def test_a_set_deck_lies_on_top_of_the_rest():
    deck = RecordedChance(SEED, decks=[["d", "a"]]).shuffle(list("abcdef"))
    assert deck[:2] == ["d", "a"]
    assert sorted(deck) == list("abcdef")


def test_a_shuffle_of_no_cards_takes_no_set_deck():
    chance = RecordedChance(SEED, decks=[["b", "a"]])
    assert chance.shuffle([]) == []
    assert chance.shuffle(["a", "b"]) == ["b", "a"]


@pytest.mark.parametrize("top", [["z"], ["a", "a"]])
def test_a_set_deck_must_name_cards_that_are_there(top):
    with pytest.raises(Refusal, match=f"“{top[0]}”"):
        RecordedChance(SEED, decks=[top]).shuffle(["a", "b"])


@pytest.mark.parametrize("source", [lambda: RecordedChance(SEED), lambda: Rng(1)])
def test_dice_and_shuffles_are_even(source):
    chance = source()
    faces = Counter(throws(chance, 30_000))
    orders = Counter(tuple(chance.shuffle(list("abcd"))) for _ in range(6_000))
    # The limits are the 99.9th percentiles for 5 and 23 degrees of freedom.
    assert (sorted(faces), len(orders)) == ([1, 2, 3, 4, 5, 6], 24)
    assert chi_squared(faces) < 20.5
    assert chi_squared(orders) < 49.7


def test_without_a_seed_each_match_gets_its_own_256_bits():
    assert len(seed_bytes(None)) == 32
    assert seed_bytes(None) != seed_bytes(None)
