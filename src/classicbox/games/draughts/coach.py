"""Why a draughts move is good."""

from collections.abc import Iterator

from classicbox.engine import Move, Text, Turn, say
from classicbox.games.draughts.board import Route, ahead
from classicbox.games.draughts.bot import search
from classicbox.games.draughts.judgement import Terrain
from classicbox.games.draughts.position import Position, after, set_up
from classicbox.games.draughts.routes import captures, legal
from classicbox.games.draughts.view import View, position_of
from classicbox.pieces.bits import count

_MOST_CAPTURES_FOLLOWED = 1000


def explain(turn: Turn[View], move: Move) -> Text:
    position = position_of(turn.view)
    route = next(
        route for route in legal(position) if position.variant.grid.spelling(route) == move
    )
    reached = after(position, route)
    if verdict := search(turn, "medium").verdict(route):
        return verdict
    if route.taken:
        return say("hint-capture", count=count(route.taken))
    if reached.kings & route.target and not position.kings & route.origin:
        return say("hint-crown")
    if not captures(reached):
        return _quiet_reason(position, route, reached)
    allowance = iter(range(_MOST_CAPTURES_FOLLOWED))
    given, taken = _exchange(reached, allowance)
    if next(allowance, None) is None:
        return say("hint-looked-ahead")
    if taken > given:
        return say("hint-shot", given=given, taken=taken)
    return say("hint-swap" if taken == given else "hint-looked-ahead")


def _quiet_reason(position: Position, route: Route, reached: Position) -> Text:
    grid, side = position.variant.grid, position.side
    if threats := captures(_passed(position)):
        return say("hint-rescue", square=grid.numbers(threats[0].taken)[0])
    if attacks := captures(_passed(reached)):
        return say("hint-attack", square=grid.numbers(attacks[0].taken)[0])
    man = route.target & ~reached.kings
    if not reached.own & reached.kings and Terrain(grid, side).runaways(man, reached.own):
        return say("hint-run")
    return say("hint-backed-up" if ahead(man, 1 - side) & reached.other else "hint-safe")


def _passed(position: Position) -> Position:
    return set_up(position.variant, position.other, position.own, position.kings, 1 - position.side)


def _exchange(position: Position, allowance: Iterator[int]) -> tuple[int, int]:
    """How many pieces the side to move takes, and loses, if both capture as well as they can."""
    results = []
    for route, _ in zip(captures(position), allowance, strict=False):
        lost, taken = _exchange(after(position, route), allowance)
        results.append((taken + count(route.taken), lost))
    return max(results, key=lambda result: result[0] - result[1], default=(0, 0))
