"""Random chess games through `legal_moves` and `play`, beside a bare python-chess loop.

Both play the same games, and end them at mate, stalemate, too few pieces, the third repetition
or fifty moves.
"""

import random

import chess

import classicbox
from benchmarks.timing import rates

TARGET = 0.8
SEEDS = range(5)


def our_game(rng: random.Random) -> int:
    match, made = classicbox.new("chess", seed=0), 0
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.legal_moves(seat)))
        made += 1
    return made


def bare_game(rng: random.Random) -> int:
    board = chess.Board()
    while (moves := list(board.generate_legal_moves())) and not _drawn(board):
        board.push(rng.choice(moves))
    return board.ply()


def _drawn(board: chess.Board) -> bool:
    """Asks each question only when the clock says that the answer could have changed."""
    if board.halfmove_clock == 0:
        return board.is_insufficient_material()
    return board.halfmove_clock >= 100 or (board.halfmove_clock >= 8 and board.is_repetition(3))


def main() -> None:
    ours, bare = rates(
        lambda: sum(our_game(random.Random(seed)) for seed in SEEDS),
        lambda: sum(bare_game(random.Random(seed)) for seed in SEEDS),
        seconds=0.01,
        rounds=31,
    )
    print(f"classicbox    {ours:8,.0f} moves a second")
    print(f"python-chess  {bare:8,.0f} moves a second")
    print(f"ratio         {ours / bare:8.2f} (target {TARGET})")


if __name__ == "__main__":
    main()
