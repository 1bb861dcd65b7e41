"""Dice Blackjack."""

from classicbox.engine import Game, Number
from classicbox.games.dice_blackjack import rules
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
    refuse=refuse,
    audit=audit,
)
