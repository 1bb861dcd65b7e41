"""Scenes as text: one drawer for each kind of zone, and no code for any game."""

from classicbox.terminal.drawing.easel import Easel, result

__all__ = ["Easel", "result"]
