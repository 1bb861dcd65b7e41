from hypothesis import given, settings
from hypothesis import strategies as st

from classicbox.pieces import bits


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sets(st.integers(0, 61), min_size=1))
def test_bit_sets_agree_with_plain_sets(numbers):
    held, plain = sum(1 << number for number in numbers), sorted(numbers)
    assert bits.count(held) == len(plain)
    assert (bits.lowest(held), bits.highest(held)) == (plain[0], plain[-1])
    assert bits.members(held) == plain
    assert [bits.nth(held, skipped) for skipped in range(len(plain))] == plain
