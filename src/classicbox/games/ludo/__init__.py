"""Ludo, as Poland plays Chińczyk."""

from classicbox.engine import Bot, Flag, Game, Number
from classicbox.games.ludo import bot, coach, rules, view
from classicbox.games.ludo.scene import scene

GAME = Game(
    id="ludo",
    package=__name__,
    kind="race",
    seats=range(2, 5),
    age=6,
    minutes=30,
    options=(Flag("three_tries", True), Flag("must_capture", False), Number("pawns", 4, 1, 4)),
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
)
