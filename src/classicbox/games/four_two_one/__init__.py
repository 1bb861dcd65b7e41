"""421."""

from classicbox.engine import Bot, Choice, Game, any_order
from classicbox.games.four_two_one import bot, coach, rules
from classicbox.games.four_two_one.scene import scene
from classicbox.games.four_two_one.view import audit, refuse
from classicbox.pieces import open_view

GAME = Game(
    id="four_two_one",
    package=__name__,
    kind="dice",
    seats=range(2, 5),
    age=8,
    minutes=15,
    options=(Choice("nenette", "instead", ("instead", "extra")),),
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
    scoring="lowest",
)
