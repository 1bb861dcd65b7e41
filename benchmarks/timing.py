"""Rates by CPU time, with the rivals taking turns so that a busy machine slows both alike."""

import statistics
import time
from collections.abc import Callable

Work = Callable[[], int]
"""Does a short piece of work, such as one game, and says how many units it came to."""


def rates(*rivals: Work, seconds: float = 0.2, rounds: int = 7) -> list[float]:
    """Each rival's median units per second."""
    measured = [[_rate(work, seconds) for work in rivals] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*measured, strict=True)]


def _rate(work: Work, seconds: float) -> float:
    units, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        units += work()
    return units / spent
