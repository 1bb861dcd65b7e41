"""Elevator, also known as Oh Hell."""

from classicbox.engine import Bot, Flag, Game, Numbers
from classicbox.games.elevator import bot, coach, rules, view
from classicbox.games.elevator.scene import scene

GAME = Game(
    id="elevator",
    package=__name__,
    kind="cards",
    seats=range(3, 7),
    age=8,
    minutes=60,
    options=(
        Numbers("hands", None, low=1, high=17, most=50, examples=([1], [3, 8, 2])),
        Flag("must_trump", True),
    ),
    presets={"short": {"hands": [1, 2, 3, 4, 5, 4, 3, 2, 1]}},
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
