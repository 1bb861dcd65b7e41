"""Comparing moves by trying them all in the same imagined worlds, the best ones most often."""

from typing import Any

from mypy_extensions import mypyc_attr

from classicbox.engine import Turn


@mypyc_attr(allow_interpreted_subclasses=True)
class Trials:
    """A way to try moves out. It counts its work in `spent`, in any unit it likes."""

    def __init__(self) -> None:
        self.spent = 0

    def imagine(self) -> None:
        """Makes up the world for the next attempts."""
        raise NotImplementedError

    def attempt(self, option: int) -> float:
        """Plays on from the option with this index, and says how well it went."""
        raise NotImplementedError


def compare(trials: Trials, options: int, budget: int, turn: Turn[Any]) -> list[float]:
    """The worth of each option, by sequential halving: each stage drops the worse half.

    Sharing worlds takes the luck of the deal out of the comparison. So that it stays out, a
    dropped option is valued by how far it trailed the leader over the worlds that both saw.
    """
    totals = [0.0] * options
    running = turn.rng.shuffled(range(options))
    dropped: list[tuple[int, int, float]] = []
    stages, worlds = max(1, (options - 1).bit_length()), 0
    for stage in range(1, stages + 1):
        while not worlds or (trials.spent * stages < budget * stage and not turn.late()):
            trials.imagine()
            for option in running:
                totals[option] += trials.attempt(option)
            worlds += 1
        running.sort(key=totals.__getitem__, reverse=True)
        leader, kept = running[0], (len(running) + 1) // 2
        for option in running[kept:]:
            dropped.append((option, leader, (totals[leader] - totals[option]) / worlds))
        del running[kept:]
    worth = [total / worlds for total in totals]
    for option, leader, behind in reversed(dropped):
        worth[option] = worth[leader] - behind
    return worth
