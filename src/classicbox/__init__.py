"""Classic board, dice and card games. The names exported here are the public interface."""

from classicbox import _compiled as _compiled  # first, as it decides how the rest is loaded
from classicbox.engine import IllegalMove, Refusal
from classicbox.formats import load, save
from classicbox.match import Match, new, replay

# This must come after the import of the subpackage `games`, which takes the same name.
from classicbox.match import game_ids as games

__all__ = ["IllegalMove", "Match", "Refusal", "games", "load", "new", "replay", "save"]
