"""Cassino."""

from classicbox.engine import Bot, Choice, Flag, Game, Number, any_order
from classicbox.games.cassino import bot, coach, rules, view
from classicbox.games.cassino.scene import scene

GAME = Game(
    id="cassino",
    package=__name__,
    kind="cards",
    seats=range(2, 5),
    age=8,
    minutes=25,
    options=(
        Number("target", 21, 1, 121),
        Choice("most", "majority", ("majority", "plurality")),
        Flag("sweeps", False),
        Flag("multiple_builds", False),
    ),
    presets={"classic": {"most": "plurality", "multiple_builds": True}},
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=view.view,
    imagine=view.imagine,
    scene=scene,
    read=any_order(take=2, build=3),
    refuse=view.refuse,
    audit=view.audit,
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=coach.explain),
    secrets=True,
)
