"""Morris, with hard bots that go wrong in every way that a bot can."""

import os
import time

from msgspec.structs import replace

from classicbox.engine import Bot
from classicbox.games.morris import GAME


def _with(name, misbehave):
    def choose(turn):
        return misbehave() if turn.level == "hard" else turn.moves[0]

    return replace(GAME, id=name, bot=Bot(choose=choose))


RAISES = _with("raises", lambda: 1 / 0)
CRASHES = _with("crashes", lambda: os._exit(1))
CHEATS = _with("cheats", lambda: "win at once")
HANGS = _with("hangs", lambda: time.sleep(60))
