"""One game being played, its record, and the catalogue of games."""

from classicbox.match.catalogue import find_game, game_ids
from classicbox.match.match import Match
from classicbox.match.perspective import Perspective, levels
from classicbox.match.starting import new, replay

__all__ = ["Match", "Perspective", "find_game", "game_ids", "levels", "new", "replay"]
