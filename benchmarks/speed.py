"""Random games through `legal_moves` and `play`, beside OpenSpiel driven the same way.

`python -m benchmarks.speed [GAME…]`. Both sides count players' moves only, and both pay for
setting up, dealing and throwing. OpenSpiel leaves those to its caller, one outcome at a time.
"""

import random
import sys
from functools import partial
from typing import Any

import pyspiel
from msgspec import Struct

import classicbox
from benchmarks.timing import rates
from classicbox import _compiled

TARGET = 1.5


class Pairing(Struct):
    game: str
    players: int
    rules: dict[str, Any]
    peer: str


PAIRINGS = [
    Pairing("morris", 2, {"diagonals": False}, "nine_mens_morris"),
    Pairing("elevator", 4, {"hands": [10]}, "oh_hell(players=4,num_tricks_fixed=10)"),
    Pairing("draughts", 2, {"variant": "english"}, "checkers"),
    Pairing("ludo", 2, {}, "maedn"),
    Pairing("five_dice", 2, {}, "yacht"),
    Pairing("crazy_eights", 5, {"deals": 1}, "crazy_eights(players=5,use_special_cards=true)"),
    Pairing("barbu", 4, {"rounds": 1}, "hearts"),
]


def play_ours(pairing: Pairing, rng: random.Random) -> int:
    match = classicbox.new(pairing.game, pairing.players, rng.getrandbits(32), pairing.rules)
    choice, moves = rng.choice, 0
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, choice(match.legal_moves(seat)))
        moves += 1
    return moves


def play_peer(game: Any, rng: random.Random) -> int:
    state = game.new_initial_state()
    choice, moves = rng.choice, 0
    while not state.is_terminal():
        # Every chance node in these games is uniform, so its actions can be drawn like a
        # player's. That is OpenSpiel's quickest way: `chance_outcomes` is much slower.
        moves += not state.is_chance_node()
        state.apply_action(choice(state.legal_actions()))
    return moves


def main(games: list[str]) -> None:
    print(f"classicbox is {'compiled' if _compiled.in_use() else 'interpreted'}")
    print(f"| game | moves/s | OpenSpiel | moves/s | ratio (target {TARGET}) |")
    print("|---|--:|---|--:|--:|")
    for pairing in PAIRINGS:
        if pairing.game in (games or classicbox.games()):
            ours, theirs = rates(
                partial(play_ours, pairing, random.Random(1)),
                partial(play_peer, pyspiel.load_game(pairing.peer), random.Random(1)),
            )
            peer = pairing.peer.partition("(")[0]
            print(
                f"| {pairing.game} | {ours:,.0f} | {peer} | {theirs:,.0f} | {ours / theirs:.2f} |"
            )


if __name__ == "__main__":
    main(sys.argv[1:])
