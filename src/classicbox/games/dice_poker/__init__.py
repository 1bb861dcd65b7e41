"""Dice Poker."""

from classicbox.engine import Bot, Game, Number, any_order
from classicbox.games.dice_poker import bot, coach, rules
from classicbox.games.dice_poker.scene import scene
from classicbox.games.dice_poker.view import audit, refuse
from classicbox.pieces import open_view

GAME = Game(
    id="dice_poker",
    package=__name__,
    kind="dice",
    seats=range(2, 5),
    age=8,
    minutes=15,
    options=(Number("rounds", 10, 1, 50), Number("counters", 10, 1, 50)),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=open_view.view,
    imagine=open_view.imagine,
    scene=scene,
    bot=Bot(choose=bot.choose, weigh=bot.weigh, explain=coach.explain, odds=coach.odds),
    read=any_order(),
    refuse=refuse,
    audit=audit,
)
