"""Kills a node again and again during play, then checks every acknowledged move.

    python -m benchmarks.faults [--kills 50] [--db sqlite|postgresql]

Players resend a move, with the same id, until some node answers it. At the end each table's
record must hold exactly the moves that were acknowledged, and must replay to exactly the
views that came with them.
"""

import argparse
import random
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import httpx
from msgspec import Struct

import classicbox
from benchmarks.node import PATIENCE, Node
from benchmarks.postgres import Postgres
from classicbox.match.frames import beginning

# In both, the same move is often legal twice running, so a doubled one would be accepted.
_TABLES = (
    {"game": "goose", "seats": [{"name": "Ola"}, {"bot": "easy"}]},
    {"game": "five_dice", "seats": [{"name": "Ola"}]},
)
_PLAYERS = 4
_MOVES_BETWEEN_KILLS = 15


class Tally(Struct):
    acknowledged: int = 0
    resent: int = 0
    tables: int = 0
    damaged: int = 0
    """Tables that lost, doubled or altered a move."""


class Player:
    def __init__(self, nodes: Sequence[Node], number: int, restarting: threading.Event) -> None:
        self._restarting = restarting
        self.tally = Tally()
        self._nodes = nodes
        self._wanted = _TABLES[number % len(_TABLES)]
        self._rng = random.Random(number)

    def play(self, stop: threading.Event) -> None:
        with httpx.Client(timeout=PATIENCE, trust_env=False) as self._http:
            while not stop.is_set():
                self._play_table(stop)

    def _play_table(self, stop: threading.Event) -> None:
        created = self._ask("/api/tables", self._wanted)
        path, token = f"/api/tables/{created['code']}", created["seats"][0]["token"]
        moves, views = [], {}
        update = self._ask(path, token=token)
        while not update["over"] and not stop.is_set():
            if update["legal_moves"]:
                moves.append(self._rng.choice(update["legal_moves"]))
                update = self._ask(f"{path}/moves", {"move": moves[-1], "id": len(moves)}, token)
                self.tally.acknowledged += 1
            else:
                time.sleep(0.01)
                update = self._ask(path, token=token)
            views[update["n"]] = update["view"]
            if self._restarting.is_set():
                time.sleep(0.5)  # Leaves the processor to the node that is starting.
        self._ask(f"{path}/acts", {"type": "resign"}, token, may_refuse=True)
        self.tally.tables += 1
        self.tally.damaged += not is_faithful(self._ask(f"{path}/record"), moves, views)

    def _ask(
        self, path: str, body: object = None, token: str | None = None, may_refuse: bool = False
    ) -> Any:
        headers = {"authorization": f"Bearer {token}"} if token else {}
        deadline = time.monotonic() + PATIENCE
        resent = False
        while True:
            url = self._rng.choice(self._nodes).url + path
            try:
                answer = self._http.request(
                    "POST" if body else "GET", url, json=body, headers=headers
                )
            except httpx.TransportError:
                if time.monotonic() > deadline:
                    raise
                resent = path.endswith("moves")
                time.sleep(0.2)
            else:
                self.tally.resent += resent
                return (answer if may_refuse else answer.raise_for_status()).json()


def is_faithful(record: dict[str, Any], moves: list[str], views: dict[int, Any]) -> bool:
    """Whether the record has just these moves of seat 0, and these views after so many moves."""
    whole = classicbox.replay(record)
    match = beginning(whole)
    replayed = {}
    for n, (seat, move) in enumerate(whole.moves, 1):
        match.play(seat, move)
        replayed[n] = match.view(0)
    own = [move for seat, move in whole.moves if seat == 0]
    return own == moves and all(replayed.get(n) == view for n, view in views.items())


def survive(nodes: Sequence[Node], kills: int) -> Tally:
    rng, stop, restarting = random.Random(0), threading.Event(), threading.Event()
    players = [Player(nodes, number, restarting) for number in range(_PLAYERS)]

    def total(field: str) -> int:
        return sum(getattr(player.tally, field) for player in players)

    with ThreadPoolExecutor(_PLAYERS) as pool:
        playing = [pool.submit(player.play, stop) for player in players]
        try:
            for kill in range(kills):
                enough = total("acknowledged") + _MOVES_BETWEEN_KILLS
                while total("acknowledged") < enough and not any(each.done() for each in playing):
                    time.sleep(0.02)
                time.sleep(rng.uniform(0, 0.4))
                node = nodes[kill % len(nodes)]
                node.kill()
                restarting.set()
                node.start()
                restarting.clear()
        finally:
            stop.set()
        for each in playing:
            each.result()
    return Tally(*map(total, Tally.__struct_fields__))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--db", choices=["sqlite", "postgresql"], action="append")
    arguments = parser.parse_args()
    damaged = 0
    for kind in arguments.db or ["sqlite", "postgresql"]:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = stack.enter_context(Postgres()).new_database() if kind == "postgresql" else None
            names = ["first", "second"] if url else ["only"]
            nodes = [stack.enter_context(Node(folder / name, url)) for name in names]
            tally = survive(nodes, arguments.kills)
        print(f"{kind}, {len(nodes)} node(s), {arguments.kills} kills: {tally}", flush=True)
        damaged += tally.damaged
    raise SystemExit(damaged > 0)


if __name__ == "__main__":
    main()
