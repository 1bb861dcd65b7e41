"""Ship, Captain and Crew."""

from classicbox.engine import Bot, Flag, Game, Number
from classicbox.games.ship import bot, coach, rules
from classicbox.games.ship.scene import scene
from classicbox.games.ship.view import refuse
from classicbox.pieces import open_view

GAME = Game(
    id="ship",
    package=__name__,
    kind="dice",
    seats=range(2, 5),
    age=7,
    minutes=10,
    options=(Number("rounds", 10, 1, 50), Flag("rethrow_miles", True)),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=open_view.view,
    imagine=open_view.imagine,
    scene=scene,
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=coach.explain, odds=coach.odds),
    refuse=refuse,
)
