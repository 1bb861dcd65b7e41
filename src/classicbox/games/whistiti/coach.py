"""Reasons for Whistiti's hints."""

from classicbox.bots.tricks_coach import why_to_win
from classicbox.engine import Move, Text, Turn
from classicbox.games.whistiti.view import View


def explain(turn: Turn[View], move: Move) -> Text:
    return why_to_win(turn.view.table, move)
