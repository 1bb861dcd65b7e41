"""Why a capture, a build or a trail is worth making."""

from classicbox.engine import Move, Text, Turn, say, spaced
from classicbox.games.cassino.scoring import ACES, BIG_CASSINO, LITTLE_CASSINO
from classicbox.games.cassino.sums import value_of
from classicbox.games.cassino.view import View
from classicbox.pieces.cards import NUMBERS, cards_named, names_of


def explain(turn: Turn[View], move: Move) -> Text:
    verb, *names = move.split()
    if verb == "build":
        return say("hint-build", value=int(names[0]), card=names[1])
    if verb == "trail":
        waits = any(other.startswith("take") for other in turn.moves)
        return say("hint-wait" if waits else "hint-trail", card=names[0])
    if verb == "done":
        return say("hint-done")
    if verb == "take":
        value = value_of(NUMBERS[names[0]])
        names += [card for b in turn.view.builds if b.value == value for card in b.cards]
    elif turn.view.adding and turn.view.adding.building:
        return say("hint-add", cards=spaced(names))
    if prizes := names_of(cards_named(names) & (ACES | BIG_CASSINO | LITTLE_CASSINO)):
        return say("hint-prize", cards=spaced(prizes), points=len(prizes) + ("TD" in prizes))
    return say("hint-take", count=len(names), cards=spaced(names))
