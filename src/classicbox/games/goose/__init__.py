"""Game of the Goose."""

from classicbox.engine import Choice, Game
from classicbox.games.goose import rules
from classicbox.games.goose.scene import scene
from classicbox.pieces import open_view

GAME = Game(
    id="goose",
    package=__name__,
    kind="race",
    seats=range(2, 5),
    age=6,
    minutes=15,
    options=(Choice("trap", "rescue", ("rescue", "two_turns")),),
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
