"""The hard bots against other programs: `python -m benchmarks.board_rivals [CONTEST…]`.

Each opening, a few random moves, is played twice with the colours changed. Both sides get the
same time for a move, and the table shows the CPU time that each really used.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

import pyspiel
from draughts.boards.standard import Board
from draughts.engines.turbo import TurboEngine

import classicbox
from benchmarks.speed import play_peer
from benchmarks.timing import rates
from classicbox import _compiled
from classicbox.engine import Move, Rng
from classicbox.games.morris import rules as morris
from classicbox.games.morris.playout import playout
from classicbox.match import Match

OPENING_MOVES = 2
UNBOUNDED = 1_000_000
CLASSIC = {"diagonals": False, "flying": True}
# In OpenSpiel's order.
POINTS = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1".split()  # noqa: SIM905


class Rival(Protocol):
    match: Match

    def choose(self, seconds: float) -> Move: ...

    def follow(self, move: Move) -> None: ...

    def stopped(self) -> bool:
        """Whether a limit of its own has ended the game, which counts as a draw."""


class Mcts:
    """OpenSpiel's C++ search. It takes a man as a separate action, and gets full time for each."""

    def __init__(self, seed: int) -> None:
        self.match = classicbox.new("morris", rules=CLASSIC)
        self._game = pyspiel.load_game("nine_mens_morris")
        self._state = self._game.new_initial_state()
        self._seed = seed

    def choose(self, seconds: float) -> Move:
        bot = pyspiel.MCTSBot(
            self._game, pyspiel.RandomRolloutEvaluator(1, self._seed), 2.0, UNBOUNDED, 1000,
            True, self._seed, False, max_wall_clock_time=seconds,
        )  # fmt: skip
        state, actions = self._state.clone(), []
        while state.current_player() == self._state.current_player():
            actions.append(bot.step(state))
            state.apply_action(actions[-1])
        legal = self.match.legal_moves(self.match.to_act[0])
        return next(move for move in legal if _actions(move) == actions)

    def follow(self, move: Move) -> None:
        for action in _actions(move):
            if not self.stopped():
                self._state.apply_action_with_legality_check(action)

    def stopped(self) -> bool:
        return bool(self._state.is_terminal())


def _actions(move: Move) -> list[int]:
    step, *victim = move.split("x")
    *origin, target = map(POINTS.index, step.split("-"))
    return [target + (24 + 24 * origin[0] if origin else 0), *map(POINTS.index, victim)]


class Turbo:
    """The strongest engine in py-draughts, with its trained evaluation."""

    def __init__(self, seed: int) -> None:
        self.match = classicbox.new("draughts")
        self._board = Board()
        self._engine = TurboEngine(depth_limit=None)

    def choose(self, seconds: float) -> Move:
        self._engine.time_limit = seconds
        return str(self._engine.get_best_move(self._board))

    def follow(self, move: Move) -> None:
        self._board.push_uci(move)

    def stopped(self) -> bool:
        return False


RIVALS: dict[str, tuple[Callable[[int], Rival], str]] = {
    "morris": (Mcts, "OpenSpiel's MCTS (target 80%)"),
    "draughts": (Turbo, "py-draughts' TurboEngine (target 50%)"),
}


def play(rival: Rival, seat: int, opening: int, seconds: float, times: list[list[float]]) -> float:
    """Our points. `times` gains the CPU seconds of our moves, and of the rival's."""
    match, rng = rival.match, random.Random(opening)
    while not match.over and not rival.stopped():
        mover, started = match.to_act[0], time.process_time()
        seen = match.seen_by(mover)
        if len(match.moves) < OPENING_MOVES or len(seen.moves) == 1:
            move = rng.choice(seen.moves)
        else:
            turn = seen.turn("hard", opening, effort=UNBOUNDED, seconds=seconds)
            move = seen.choose(turn) if mover == seat else rival.choose(seconds)
            times[mover != seat].append(time.process_time() - started)
        match.play(mover, move)
        rival.follow(move)
    return float(seat in match.winners) if match.winners else 0.5


def contest(game: str, games: int, seconds: float) -> None:
    new_rival, name = RIVALS[game]
    times: list[list[float]] = [[], []]
    points = [play(new_rival(nth), nth % 2, nth // 2, seconds, times) for nth in range(games)]
    ours, theirs = (1000 * sum(spent) / len(spent) for spent in times)
    print(
        f"{game}: hard takes {sum(points) / games:.1%} of the points against {name}: "
        f"{points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost; "
        f"{ours:.0f} ms against {theirs:.0f} ms a move",
        flush=True,
    )


def playouts() -> None:
    rng = Rng(1)
    start = morris.setup(2, CLASSIC, rng)
    ours, theirs = rates(
        lambda: playout(start, rng)[1],
        partial(play_peer, pyspiel.load_game("nine_mens_morris"), random.Random(1)),
    )
    print(
        f"morris playouts: {ours:,.0f} moves/s, {ours / theirs:.0f} times "
        f"OpenSpiel's {theirs:,.0f} driven from Python (target 10)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contest", nargs="*", default=[*RIVALS, "playouts"])
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--ms", type=int, default=30, help="for each move")
    asked = parser.parse_args()
    print(f"classicbox is {'compiled' if _compiled.in_use() else 'interpreted'}")
    for name in asked.contest:
        if name == "playouts":
            playouts()
        else:
            contest(name, asked.games, asked.ms / 1000)


if __name__ == "__main__":
    main()
