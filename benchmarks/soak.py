"""A long run of the conformance suite: `python -m benchmarks.soak [GAME…] [--games 1000]`.

Every game is checked to end, to keep its cards and counters after each move, and to replay.
One in twenty also gets the close looks at views, scenes, secrets and bots.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import classicbox
from classicbox.conformance import Nonconformance, cases, check


def soak(game: str, games: int) -> list[str]:
    variations, faults = cases(game), []
    for seed in range(games):
        case = variations[seed % len(variations)]
        try:
            check(case, seed, close_looks=6 if seed // len(variations) % 20 == 0 else 0)
        except Nonconformance as fault:
            faults.append(str(fault))
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=classicbox.games())
    parser.add_argument("--games", type=int, default=1000)
    asked = parser.parse_args()
    failed = False
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(soak, games=asked.games), asked.game)
        for game, faults in zip(asked.game, results, strict=True):
            print(f"{game}: {asked.games} games, {len(faults)} faults", *faults[:3], sep="\n  ")
            failed = failed or bool(faults)
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
