"""Whistiti: whist for four who each play alone."""

from classicbox.engine import Bot, Flag, Game, Number
from classicbox.games.whistiti import bot, coach, rules, view
from classicbox.games.whistiti.scene import scene

GAME = Game(
    id="whistiti",
    package=__name__,
    kind="cards",
    seats=range(4, 5),
    age=7,
    minutes=25,
    options=(Number("target", 20, low=1, high=100), Flag("must_trump", True)),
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
