"""Why a card is worth laying."""

from classicbox.engine import Move, Text, Turn, say
from classicbox.engine.notation import verb
from classicbox.games.crazy_eights.cards import DRAW_TWOS, EIGHT, JACK, LAYS, SEVEN, penalty
from classicbox.games.crazy_eights.view import View
from classicbox.pieces.cards import SUITS, cards_named, names_of, whole_suit

_DEAR = 40


def explain(turn: Turn[View], move: Move) -> Text:
    if move not in LAYS:
        return say(f"hint-{verb(move)}")
    lay = LAYS[move]
    rest = cards_named(turn.view.hand) ^ lay.cards
    laid, following = len(names_of(lay.cards)), len(names_of(rest & whole_suit(lay.suit)))
    if not rest:
        return say("hint-go-out")
    if laid > 1:
        return say("hint-set", count=laid)
    if lay.cards & DRAW_TWOS:
        return say("hint-attack", card=lay.names)
    if lay.rank == SEVEN and following:
        return say("hint-again")
    if lay.rank == JACK:
        return say("hint-skip")
    if penalty(lay.cards) >= _DEAR:
        return say("hint-dear", card=lay.names, points=penalty(lay.cards))
    if following:
        key = "hint-eight" if lay.rank == EIGHT else "hint-suit"
        return say(key, suit=SUITS[lay.suit], count=following)
    return say("hint-shed", card=lay.names, points=penalty(lay.cards))
