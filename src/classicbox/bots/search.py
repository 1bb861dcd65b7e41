"""A search for any game: imagine what is hidden, try a move, play on at random, keep count."""

from typing import Any, Final

from classicbox.engine import AnyGame, Move, Rng, Seat, Turn

_PLAYOUTS: Final = {"easy": 12, "medium": 100, "hard": 600}
_HORIZON: Final = 80


def choose(turn: Turn[Any]) -> Move:
    worth = weigh(turn)
    return max(turn.rng.shuffled(turn.moves), key=worth.__getitem__)


def weigh(turn: Turn[Any]) -> dict[Move, float]:
    game, rng = turn.game, turn.rng
    totals = dict.fromkeys(turn.moves, 0.0)
    rounds = 0
    while rounds == 0 or (
        rounds * len(totals) < turn.steps(_PLAYOUTS[turn.level]) and not turn.late()
    ):
        world = game.imagine(turn.view, rng)
        for move in turn.moves:
            state, _ = game.play(world, turn.seat, move, rng)
            totals[move] += _playout(game, state, turn.seat, rng)
        rounds += 1
    return {move: total / rounds for move, total in totals.items()}


def _playout(game: AnyGame, state: object, seat: Seat, rng: Rng) -> float:
    for _ in range(_HORIZON):
        seats = game.to_act(state)
        if not seats:
            break
        mover = rng.choice(seats)
        state = game.play(state, mover, rng.choice(game.moves(state, mover)), rng)[0]
    scores = game.outcome(state).scores
    lead = scores[seat] - (sum(scores) - scores[seat]) / max(1, len(scores) - 1)
    return -lead if game.scoring == "lowest" else lead
