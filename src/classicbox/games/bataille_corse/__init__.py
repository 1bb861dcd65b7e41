"""Corsican Battle."""

from classicbox.engine import Bot, Flag, Game, Live
from classicbox.games.bataille_corse import bot, rules, view
from classicbox.games.bataille_corse.scene import scene

GAME = Game(
    id="bataille_corse",
    package=__name__,
    kind="cards",
    seats=range(2, 7),
    age=8,
    minutes=15,
    options=(Flag("slaps", True), Flag("ace_pays", False)),
    presets={"classic": {"ace_pays": True}},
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
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=bot.explain),
    live=Live(races=frozenset({"slap", "take"}), react=bot.react, missed=view.missed),
)
