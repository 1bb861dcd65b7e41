"""Many matches between bots."""

from classicbox.arena.bouts import Result
from classicbox.arena.contest import Contest, plan
from classicbox.arena.running import run
from classicbox.arena.standings import Standing, standings

__all__ = ["Contest", "Result", "Standing", "plan", "run", "standings"]
