"""Draughts: international, Brazilian, Russian and English."""

from classicbox.engine import Bot, Choice, Game, Position
from classicbox.games.draughts import bot, coach, notation_view, rules, view
from classicbox.games.draughts.scene import scene
from classicbox.games.draughts.variants import VARIANTS

GAME = Game(
    id="draughts",
    package=__name__,
    kind="board",
    seats=range(2, 3),
    age=7,
    minutes=25,
    options=(
        Choice("variant", "international", tuple(VARIANTS)),
        Choice("draws", "automatic", ("automatic", "claimed", "agreed")),
        Position("start", None, examples=("B:W21-23,K28:B5-7,K1",)),
    ),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=view.view,
    imagine=view.imagine,
    scene=scene,
    read=notation_view.read,
    refuse=notation_view.refuse,
    audit=view.audit,
    claim=view.claim,
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=coach.explain),
    scoring="result",
    draws=True,
)
