"""Reasons for President's hints."""

from classicbox.engine import Move, Text, Turn, say
from classicbox.games.president.ranks import BY_RANK, SETS, sets_to_lay
from classicbox.games.president.rules import PASS
from classicbox.games.president.view import View
from classicbox.pieces.cards import NAMES, cards_named


def explain(turn: Turn[View], move: Move) -> Text:
    view, hand = turn.view, cards_named(turn.view.hand)
    cheapest = SETS[turn.moves[0]]
    if move == PASS:
        splits = hand & BY_RANK[cheapest.rank] != cheapest.cards
        return say("hint-pass-keep-set" if splits else "hint-pass-save", cards=cheapest.move)
    laid = SETS[move]
    if laid.cards == hand:
        return say("hint-go-out", cards=move)
    if not sets_to_lay(cards_named(NAMES) & ~view.gone & ~hand, laid):
        return say("hint-unbeatable", cards=move)
    if laid.rank == cheapest.rank:
        return say("hint-cheapest" if view.to_beat else "hint-lead-low", cards=move)
    return say("hint-go-higher", cards=move)
