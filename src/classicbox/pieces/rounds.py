"""Points noted round by round, in a game where seat 0 begins every round."""

from collections.abc import Sequence

from classicbox.engine import NOBODY, Seat, left_of

Points = tuple[tuple[int, ...], ...]
"""For each seat, what it scored in each round so far."""


def noted(points: Points, seat: Seat, rounds: tuple[int, ...]) -> Points:
    return (*points[:seat], rounds, *points[seat + 1 :])


def next_turn(points: Points, seat: Seat, rounds: int) -> Seat:
    following = left_of(seat, len(points))
    return NOBODY if len(points[following]) == rounds else following


def totals(points: Points) -> Sequence[int]:
    return [sum(rounds) for rounds in points]
