"""The chess levels' ratings, from games against Stockfish held to a `UCI_Elo`.

`python -m benchmarks.chess_elo [LEVEL…] [--elo N] [--games N]`. Stockfish's scale was set at
longer time controls than a benchmark can afford, so the figures are estimates.
"""

import argparse
import math
import statistics
import sys
import time

import chess
from chess.engine import Limit, SimpleEngine

import classicbox
from classicbox.engine import LEVELS
from classicbox.games.chess import stockfish

OPPONENTS = {"easy": 1350, "medium": 1350, "hard": 1900}
"""Stockfish 15 goes no lower than 1350."""
STOCKFISH_LIMIT = Limit(nodes=30_000)
"""Nodes, so that a busy machine does not weaken it."""
Z = 1.96


def play(engine: SimpleEngine, level: str, number: int, thoughts: list[float]) -> float:
    """Our points from one game. Colours alternate."""
    match, board, ours = classicbox.new("chess"), chess.Board(), number % 2
    while not match.over:
        [seat] = match.to_act
        if seat == ours:
            started = time.process_time()
            move = match.suggest(seat, level, seed=f"{number} {board.ply()}")
            thoughts.append(time.process_time() - started)
        else:
            move = str(engine.play(board, STOCKFISH_LIMIT, game=number).move)
        board.push_uci(match.play(seat, move))
    return float(match.scores[ours])


def rating(opponent: int, share: float) -> str:
    if not 1e-9 < share < 1 - 1e-9:
        return "unbounded"
    return f"{opponent + 400 * math.log10(share / (1 - share)):.0f}"


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which draws make a little too wide."""
    middle = share + Z**2 / (2 * games)
    margin = Z * math.sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
    scale = 1 + Z**2 / games
    return (middle - margin) / scale, (middle + margin) / scale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="*", default=LEVELS)
    parser.add_argument("--elo", type=int)
    parser.add_argument("--games", type=int, default=20)
    asked = parser.parse_args()
    program = stockfish.program()
    if program is None or not set(asked.level) <= set(LEVELS):
        parser.error(f"this needs Stockfish, and levels among {', '.join(LEVELS)}")
    print("| level | Stockfish's Elo | points | estimate | 95% interval | move, 95th percentile |")
    print("|---|--:|--:|--:|---|--:|")
    with SimpleEngine.popen_uci(program, timeout=None) as engine:
        for level in asked.level:
            elo = asked.elo or OPPONENTS[level]
            engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})
            thoughts: list[float] = []
            points = 0.0
            for number in range(asked.games):
                points += play(engine, level, number, thoughts)
                print(f"{level}: {points:g} of {number + 1}", file=sys.stderr)
            share = points / asked.games
            low, high = (rating(elo, end) for end in interval(share, asked.games))
            slow = statistics.quantiles(thoughts, n=20)[-1]
            print(
                f"| {level} | {elo} | {points:g} of {asked.games} | {rating(elo, share)} "
                f"| {low} to {high} | {slow * 1000:.0f} ms |",
                flush=True,
            )


if __name__ == "__main__":
    main()
