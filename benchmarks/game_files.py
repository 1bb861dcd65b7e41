"""How the time and memory of reading a file grow with it. Each reading has a process of its own.

python -m benchmarks.game_files [--games 1000 10000] [--moves 80]
"""

import argparse
import random
import time
from collections.abc import Callable, Sized
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import chess.pgn
import psutil

import classicbox
from classicbox import Match, formats

_DIFFERENT_GAMES = 100


def with_classicbox(path: Path) -> list[Match]:
    return classicbox.load(path)


def with_python_chess(path: Path) -> list[chess.pgn.Game]:
    with path.open(encoding="utf-8") as file:
        return list(iter(lambda: chess.pgn.read_game(file), None))


def _random_game(game: str, seed: int, moves: int) -> Match:
    match, luck = classicbox.new(game), random.Random(seed)
    match.tags = {"Event": "Benchmark", "White": f"Player {seed}", "Black": f"Player {seed + 1}"}
    while not match.over and len(match.moves) < moves:
        seat = match.to_act[0]
        match.play(seat, luck.choice(match.legal_moves(seat)))
    if not match.over:
        match.resign(seed % 2)
    return match


def _cost(load: Callable[[Path], Sized], path: Path, warm_up: Path) -> tuple[int, float, int]:
    """The games read, the seconds of CPU, and the bytes by which the process grew."""
    load(warm_up)
    process = psutil.Process()
    before, started = process.memory_info().rss, time.process_time()
    games = load(path)
    return len(games), time.process_time() - started, process.memory_info().rss - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1_000, 10_000])
    parser.add_argument("--moves", type=int, default=80, help="at most, by both sides together")
    asked = parser.parse_args()
    print("format  reader              games  file MB   CPU s  ms/game  grew MB  KB/game")
    pool = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with pool, TemporaryDirectory() as folder:
        path, warm_up = Path(folder, "games"), Path(folder, "one")
        for game, format in (("draughts", "pdn"), ("chess", "pgn")):
            matches = (_random_game(game, seed, asked.moves) for seed in range(_DIFFERENT_GAMES))
            texts = [formats.dump(match, format) for match in matches]
            warm_up.write_text(texts[0], "utf-8")
            for count in asked.games:
                path.write_text("".join(islice(cycle(texts), count)), "utf-8")
                with_peer = format == "pgn" and count == min(asked.games)
                for load in (with_classicbox, with_python_chess)[: 1 + with_peer]:
                    games, seconds, grown = pool.submit(_cost, load, path, warm_up).result()
                    print(
                        f"{format:8}{load.__name__:18}{games:7}{path.stat().st_size / 1e6:9.1f}"
                        f"{seconds:8.1f}{1e3 * seconds / games:9.2f}"
                        f"{grown / 1e6:9.1f}{grown / 1e3 / games:9.1f}",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
