"""Nine Men's Morris."""

from classicbox.engine import Flag, Game
from classicbox.games.morris import rules, view
from classicbox.games.morris.scene import scene

GAME = Game(
    id="morris",
    package=__name__,
    kind="board",
    seats=range(2, 3),
    age=7,
    minutes=15,
    options=(Flag("diagonals", True), Flag("flying", True)),
    presets={"classic": {"diagonals": False}},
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
    draws=True,
)
