"""Chess, by the FIDE laws."""

from classicbox.engine import Bot, Choice, Game, Position
from classicbox.games.chess import bot, coach, refusal_view, rules, stockfish, view
from classicbox.games.chess.scene import scene

_BLACK_TO_CASTLE_OR_PROMOTE = "r3k2r/6P1/8/8/3pP3/8/1p6/R3K2R b KQq e3 0 30"

GAME = Game(
    id="chess",
    package=__name__,
    kind="board",
    seats=range(2, 3),
    age=7,
    minutes=30,
    options=(
        Choice("draws", "automatic", ("automatic", "claimed", "agreed")),
        Position("start", None, examples=(_BLACK_TO_CASTLE_OR_PROMOTE,)),
    ),
    setup=rules.setup,
    to_act=rules.to_act,
    moves=rules.moves,
    play=rules.play,
    outcome=rules.outcome,
    view=view.view,
    imagine=view.imagine,
    scene=scene,
    read=view.read,
    refuse=refusal_view.refuse,
    audit=view.audit,
    claim=view.claim,
    bot=Bot(
        choose=bot.choose, weigh=bot.weigh, explain=coach.explain, extra_levels=stockfish.levels
    ),
    scoring="result",
    draws=True,
)
