"""Nine Men's Morris."""

from classicbox.engine import Bot, Flag, Game
from classicbox.games.morris import bot, coach, rules, view
from classicbox.games.morris.scene import scene

GAME = Game(
    id="morris",
    package=__name__,
    kind="board",
    seats=range(2, 3),
    age=7,
    minutes=15,
    options=(Flag("diagonals", True), Flag("flying", True)),
    presets={"classic": {"diagonals": False}},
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
    draws=True,
)
