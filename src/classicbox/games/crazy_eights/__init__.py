"""Crazy Eights."""

from classicbox.engine import Bot, Flag, Game, Live, Number
from classicbox.games.crazy_eights import bot, coach, rules, view
from classicbox.games.crazy_eights.scene import scene

GAME = Game(
    id="crazy_eights",
    package=__name__,
    kind="cards",
    seats=range(2, 6),
    age=7,
    minutes=20,
    options=(Number("deals", 5, 1, 50), Flag("call", True), Flag("stacking", False)),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=view.view,
    imagine=view.imagine,
    scene=scene,
    read=view.read,
    refuse=view.refuse,
    audit=view.audit,
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=coach.explain),
    live=Live(
        races=frozenset({"call", "catch"}),
        react=bot.react,
        opens_late={"catch": bot.TIME_TO_CALL},
        missed=view.missed,
    ),
    secrets=True,
    scoring="lowest",
)
