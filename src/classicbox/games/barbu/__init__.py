"""Barbu, the bearded king."""

from classicbox.engine import Bot, Flag, Game, Number
from classicbox.games.barbu import bot, coach, rules, view
from classicbox.games.barbu.scene import scene

GAME = Game(
    id="barbu",
    package=__name__,
    kind="cards",
    seats=range(4, 5),
    age=7,
    minutes=75,
    options=(Number("rounds", 4, low=1, high=8), Flag("early_end", False)),
    presets={"short": {"rounds": 1, "early_end": True}},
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
    scoring="lowest",
)
