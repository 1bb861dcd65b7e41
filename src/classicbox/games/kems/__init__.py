"""Kem's."""

from classicbox.engine import Bot, Flag, Game, Live, Number
from classicbox.games.kems import bot, coach, rules, view
from classicbox.games.kems.scene import scene

GAME = Game(
    id="kems",
    package=__name__,
    kind="cards",
    seats=range(4, 5),
    age=7,
    minutes=15,
    options=(Number("target", 10, 1, 50), Flag("real_signals", False)),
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
    bot=Bot(choose=bot.choose, weigh=coach.weigh, explain=coach.explain),
    live=Live(
        races=frozenset({"swap", "kems", "double", "counter"}),
        react=bot.react,
        missed=view.missed,
        fleeting=frozenset({"gestured"}),
        forget=view.forget,
    ),
    secrets=True,
    teams=((0, 2), (1, 3)),
)
