"""No Five, No Two."""

from classicbox.engine import Flag, Game, Number
from classicbox.games.no_five_no_two import rules
from classicbox.games.no_five_no_two.scene import scene
from classicbox.pieces import open_view

GAME = Game(
    id="no_five_no_two",
    package=__name__,
    kind="dice",
    seats=range(2, 5),
    age=6,
    minutes=10,
    options=(Number("rounds", 10, 1, 50), Flag("strict", False)),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=open_view.view,
    imagine=open_view.imagine,
    scene=scene,
    luck_only=True,
)
