"""Stealing Bundles."""

from classicbox.engine import Bot, Game
from classicbox.games.bundles import bot, coach, rules, view
from classicbox.games.bundles.scene import scene

GAME = Game(
    id="bundles",
    package=__name__,
    kind="cards",
    seats=range(2, 5),
    age=6,
    minutes=5,
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=view.view,
    imagine=view.imagine,
    scene=scene,
    refuse=view.refuse,
    audit=view.audit,
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=coach.explain),
    secrets=True,
)
