"""President."""

from classicbox.engine import Bot, Flag, Game, Number, any_order
from classicbox.games.president import bot, coach, rules, view
from classicbox.games.president.scene import scene

GAME = Game(
    id="president",
    package=__name__,
    kind="cards",
    seats=range(4, 5),
    age=8,
    minutes=25,
    options=(Number("deals", 5, low=1, high=30), Flag("pass_is_final", False)),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=view.view,
    imagine=view.imagine,
    scene=scene,
    read=any_order(),
    refuse=view.refuse,
    audit=view.audit,
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=coach.explain),
    secrets=True,
)
