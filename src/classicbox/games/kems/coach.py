"""What a move is worth, and why."""

from classicbox.engine import Move, Text, Turn, say
from classicbox.engine.notation import verb
from classicbox.games.kems.bot import choose
from classicbox.games.kems.collecting import has_four
from classicbox.games.kems.rules import POINTS, WRONG_CALL, WRONG_COUNTER
from classicbox.games.kems.table import team_of
from classicbox.games.kems.view import View, possible_signals
from classicbox.games.kems.watching import signals_seen, suspected_signal

_WORTH_OF_ALIKE = (0.0, 0.0, 0.15, 0.4, 0.9)
_TIE_BREAK = 0.2


def weigh(turn: Turn[View]) -> dict[Move, float]:
    """Roughly in points. Play is too hectic to search, so these are rules of thumb."""
    partner_has_four, suspect = False, None
    if turn.view.row and not turn.view.real_signals:
        partner_has_four, suspect = signals_seen(turn) > 0, suspected_signal(turn)
    worth = {move: _worth(turn, move, partner_has_four, suspect) for move in turn.moves}
    worth[choose(turn)] += _TIE_BREAK
    return worth


def _worth(turn: Turn[View], move: Move, partner_has_four: bool, suspect: str | None) -> float:
    view, ours = turn.view, team_of(turn.seat)
    match move.split():
        case ["swap", given, taken]:
            after = [taken if card == given else card for card in view.hand]
            return _WORTH_OF_ALIKE[_most_alike(after)] - _WORTH_OF_ALIKE[_most_alike(view.hand)]
        case ["kems" | "double"]:
            right = partner_has_four and (move == "kems" or has_four(view))
            return POINTS[move] if right else WRONG_CALL
        case ["gesture", name] if name == view.teams[ours].signal:
            return POINTS["kems"] if has_four(view) else WRONG_CALL
        case ["counter", name]:
            possible = possible_signals(view.teams[1 - ours])
            chance = 0.8 if name == suspect else (name in possible) / len(possible)
            return chance * POINTS["counter"] + (1 - chance) * WRONG_COUNTER
        case ["counter"]:
            return WRONG_COUNTER
    return 0.0


def _most_alike(hand: list[str]) -> int:
    ranks = [card[0] for card in hand]
    return max(map(ranks.count, ranks))


def explain(turn: Turn[View], move: Move) -> Text:
    match move.split():
        case ["swap", given, taken]:
            alike = 1 + sum(card[0] == taken[0] and card != given for card in turn.view.hand)
            return say("hint-swap", card=taken, count=alike)
        case ["gesture", name] if name == turn.view.teams[team_of(turn.seat)].signal:
            return say("hint-give-signal", gesture=name)
        case ["counter", name]:
            return say("hint-counter-with", gesture=name)
        case ["kems" | "double"] if turn.view.real_signals:
            return say("hint-call-by-cards")
        case ["confirm" | "deny" | "counter"]:
            return say("hint-real-faces")
    return say(f"hint-{verb(move)}")
