"""What a seasoned player likes in a card, by how the hand compares with the tricks still needed.

The weights were fitted by policy gradient in half a million deals of self-play, with three to
five players and hands of every size from three up. Only their sizes within one row matter.
"""

from typing import Final

from mypy_extensions import i64

NO_MORE: Final = 0
FAR_TOO_STRONG: Final = 1
STRONG: Final = 2
WEAK: Final = 3
FAR_TOO_WEAK: Final = 4
EVERY_TRICK: Final = 5
"""The rows of each table below."""

_LEADING: Final = """
 high  top trump high_trump length theirs no_exit wins wins_high wins_last scarce spoils  cut
   -1 -113   280        125   -182    130     -91    0         0         0     30      0  -44
   62    7    71        103      1     50      85    0         0         0    -24      0  -58
   58    2   128       -119     20    -23     199    0         0         0      1      0 -142
   39   33    40       -116     12    -40     254    0         0         0     -4      0 -105
   30   44  -104        -21     -9   -101      96    0         0         0    -55      0    5
   75   52    82        113     19    -85     -16    0         0         0     50      0   15
"""
_FOLLOWING: Final = """
 high  top trump high_trump length theirs no_exit wins wins_high wins_last scarce spoils  cut
  197    0     0         59      0      0       0 -131      -283       -29      9      4  -32
   97   -1     0          6      0      0       0  -29         5       -37     96      1   13
  116  -57     0       -131      0      0       0  -11        36       -16     13     43  -78
  111  -63     0       -225      0      0       0   -9        72       -20     10     61   -4
   18  -44     0       -198      0      0       0   52       146        -1     43     33   70
  -13  -42     0        -45      0      0       0  129        -4        24     44    -17   14
"""
_DISCARDING: Final = """
 high  top trump high_trump length theirs no_exit wins wins_high wins_last scarce spoils  cut
  190   -6   -58         13   -180    141      76 -118       -26       -56     21     39    0
   62    6    18         24    -45    -21      68    3        30        15    -38     18    0
  122  -44    22          1    -11    -39      71   17         7        -5     43    125    0
   69 -106   -98        -46    -10   -102      68  -18         8        -4     19    253    0
  -56  -61   -90        -56     22   -112      93    6       -24        -2     -2    216    0
  -69  -18    47        -46    -28    -44      17  132       -25        24     56      2    0
"""


class Taste:
    """One row. A card's height is the share of the unseen cards of its suit that are lower."""

    def __init__(self, weights: dict[str, int]) -> None:
        self.high: i64 = weights["high"]
        self.top: i64 = weights["top"]  # no unseen card of its suit is higher
        self.trump: i64 = weights["trump"]
        self.high_trump: i64 = weights["high_trump"]
        self.length: i64 = weights["length"]  # for every four of its suit in the hand
        self.theirs: i64 = weights["theirs"]  # for every eight of its suit unseen
        self.no_exit: i64 = weights["no_exit"]  # the height of the hand's lowest in its suit
        self.wins: i64 = weights["wins"]  # it beats the cards on the table
        self.wins_high: i64 = weights["wins_high"]
        self.wins_last: i64 = weights["wins_last"]  # and nobody plays after it
        self.scarce: i64 = weights["scarce"]  # it wins, or leads high, with too few tricks for all
        self.spoils: i64 = weights["spoils"]  # it wins a trick from someone who needs it
        self.cut: i64 = weights["cut"]  # it would win, but someone may trump its suit


def _rows(table: str) -> list[Taste]:
    names, *rows = [line.split() for line in table.strip().splitlines()]
    return [Taste(dict(zip(names, map(int, row), strict=True))) for row in rows]


LEADING: Final = _rows(_LEADING)
FOLLOWING: Final = _rows(_FOLLOWING)
DISCARDING: Final = _rows(_DISCARDING)
