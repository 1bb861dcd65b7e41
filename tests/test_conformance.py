"""Every game in the box, for every number of players and every option."""

import zlib

import pytest

import classicbox
from classicbox.conformance import cases, check

CASES = [case for game in classicbox.games() for case in cases(game)]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_game_conforms(case):
    check(case, seed=zlib.crc32(str(case).encode()))
