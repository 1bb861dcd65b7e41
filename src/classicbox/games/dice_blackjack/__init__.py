"""Dice Blackjack."""

from classicbox.engine import Bot, Game, Number
from classicbox.games.dice_blackjack import bot, coach, rules
from classicbox.games.dice_blackjack.scene import scene
from classicbox.games.dice_blackjack.view import audit, refuse
from classicbox.pieces import open_view

GAME = Game(
    id="dice_blackjack",
    package=__name__,
    kind="dice",
    seats=range(2, 5),
    age=8,
    minutes=15,
    options=(Number("counters", 5, 1, 20),),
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
    audit=audit,
)
