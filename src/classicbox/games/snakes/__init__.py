"""Snakes and Ladders."""

from classicbox.engine import Choice, Game, Pairs
from classicbox.games.snakes import rules
from classicbox.games.snakes.layout import LAST, USUAL_JUMPS
from classicbox.games.snakes.scene import scene
from classicbox.pieces import open_view

GAME = Game(
    id="snakes",
    package=__name__,
    kind="race",
    seats=range(2, 5),
    age=6,
    minutes=15,
    options=(
        Choice("finish", "bounce", ("bounce", "stay", "pass")),
        Pairs("jumps", USUAL_JUMPS, 1, LAST, most=50, examples=([], [[3, 60], [97, 41]])),
    ),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=open_view.view,
    imagine=open_view.imagine,
    scene=scene,
    audit=rules.audit,
    luck_only=True,
)
