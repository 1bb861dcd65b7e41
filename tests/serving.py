"""A real `classicbox serve` process on loopback, and a plain program to play at its tables."""

import itertools
import json
import re
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from benchmarks.node import PATIENCE, Node

_ids = itertools.count()


def until(check, seconds=PATIENCE):
    """The first true answer of `check`."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return answer


class Server(Node):
    def __init__(self, folder, db=None, env=None, **limits):
        super().__init__(folder, db, env, **limits)
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)

    def start(self):
        super().start()
        self.http.base_url = self.url
        return self

    def stop(self):
        self.http.close()
        super().stop()

    def table(self, game=None, *seats, **fields):
        """A seat is a name, a bot's level, or None for an open one. By default two people sit."""
        wanted = [_seat(seat) for seat in seats or ("Ola", "Max")]
        body = {"seats": wanted, **fields} | ({"game": game} if game else {})
        return Table(self, _accepted(self.http.post("/api/tables", json=body)))

    def metric(self, name):
        return float(re.search(rf"^{name} (\S+)$", self.http.get("/metrics").text, re.M)[1])


class Table:
    """`who` is a seat's number at creation, "host", a token, or None for a spectator."""

    def __init__(self, server, created):
        self.server = server
        self.created = created
        self.code = created["code"]
        self.host_token = created["host_token"]
        self.tokens = [seat["token"] for seat in created["seats"]]
        self.path = f"/api/tables/{self.code}"

    def through(self, server=None, code=None):
        """The same tokens, at another node or at the rematch."""
        return Table(server or self.server, self.created | {"code": code or self.code})

    def token(self, who):
        return self.tokens[who] if isinstance(who, int) else {"host": self.host_token}.get(who, who)

    def page(self, who=None):
        return f"{self.server.url}/t/{self.code}" + ("" if who is None else f"#{self.token(who)}")

    def request(self, who, path="", body=None):
        headers = {} if who is None else {"authorization": f"Bearer {self.token(who)}"}
        method = "GET" if body is None else "POST"
        return self.server.http.request(method, self.path + path, json=body, headers=headers)

    def look(self, who=None):
        return _accepted(self.request(who))

    def when(self, check, who=None):
        """The first update that passes `check`."""
        return until(lambda: check(update := self.look(who)) and update)

    def try_move(self, who, move, **fields):
        return self.request(who, "/moves", {"move": move, "id": f"m{next(_ids)}", **fields})

    def move(self, who, move=None, **fields):
        """By default the first legal move."""
        return _accepted(self.try_move(who, move or self.look(who)["legal_moves"][0], **fields))

    def try_act(self, who, kind, **fields):
        return self.request(who, "/acts", {"type": kind, **fields})

    def act(self, who, kind, **fields):
        return _accepted(self.try_act(who, kind, **fields))

    def join(self, name, **fields):
        joined = _accepted(self.request(None, "/join", {"name": name, **fields}))
        self.tokens[joined["seat"]] = joined["token"]
        return joined

    def finish(self):
        """Plays every person's first legal move to the end, and returns the last update."""
        people = [seat for seat, token in enumerate(self.tokens) if token]
        update = self.look()
        while not update["over"]:
            if waiting := [seat for seat in update["to_act"] if seat in people]:
                update = self.move(waiting[0])
            else:
                update = self.when(lambda now: now["over"] or set(now["to_act"]) & set(people))
        return update

    def record(self):
        return _accepted(self.request(None, "/record"))

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.server.port}{self.path}/ws"

    @contextmanager
    def socket(self, who=None, **hello):
        with connect(self.socket_url, proxy=None, open_timeout=PATIENCE) as connection:
            socket = Socket(connection)
            socket.send(token=self.token(who), **hello)
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self, kind=None, **fields):
        """The next message, or the next of that type which has these fields."""
        while True:
            message = json.loads(self.connection.recv(PATIENCE))
            if kind in (None, message["type"]) and fields.items() <= message.items():
                return message


def refused(response):
    """An error's status and code."""
    problem = response.json()
    assert problem["message"] not in ("", problem["code"])
    return response.status_code, problem["code"]


def _accepted(response):
    assert response.status_code == 200, response.text
    return response.json()


def _seat(seat):
    if seat is None:
        return {}
    return {"bot": seat} if seat in ("easy", "medium", "hard") else {"name": seat}
