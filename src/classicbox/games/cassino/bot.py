"""Easy takes what it spots, medium takes the most, and hard tries its moves on imagined hands."""

from collections.abc import Sequence
from typing import Final

from classicbox.bots.search import best
from classicbox.bots.trials import Trials, compare
from classicbox.engine import Move, Turn
from classicbox.games.cassino.playout import POINT, Playout, worth
from classicbox.games.cassino.rules import moves, play
from classicbox.games.cassino.sums import groups, value_of
from classicbox.games.cassino.view import View, imagine
from classicbox.pieces.cards import NUMBERS, Cards, cards_named

_PLAYOUTS: Final = {"easy": 200, "medium": 800, "hard": 1600}
_SHORTLIST: Final = 16
_DEALS_AHEAD: Final = 1


def choose(turn: Turn[View]) -> Move:
    if turn.level == "hard":
        return best(weigh(turn), turn.rng)
    if turn.level == "medium":
        return best(_gains(turn), turn.rng)
    captures = [move for move in turn.moves if move.startswith(("take", "also"))]
    if captures:
        # A beginner sees a pair before a sum.
        return min(turn.rng.shuffled(captures), key=len)
    return turn.rng.choice([move for move in turn.moves if "trail" in move] or turn.moves)


def weigh(turn: Turn[View]) -> dict[Move, float]:
    """The lead in points. On a crowded table only the most promising moves are tried."""
    gains = _gains(turn)
    tried = sorted(turn.moves, key=gains.__getitem__, reverse=True)[:_SHORTLIST]
    leads = compare(_Futures(turn, tried), len(tried), turn.steps(_PLAYOUTS[turn.level]), turn)
    floor = min(leads) - gains[tried[-1]]
    untried = {move: floor + gain for move, gain in gains.items()}
    return untried | dict(zip(tried, leads, strict=True))


def _gains(turn: Turn[View]) -> dict[Move, float]:
    """The points that each move wins or gives away at first sight."""
    view, loose = turn.view, cards_named(turn.view.loose)
    # A crowded table has thousands of moves, so each value's groups are ranked just once.
    values = [value_of(NUMBERS[card]) for card in view.hand]
    ranked = {value: sorted(groups(loose, value), key=worth, reverse=True) for value in values}
    return {move: _gain(view, move, ranked) for move in turn.moves}


def _gain(view: View, move: Move, ranked: dict[int, list[Cards]]) -> float:
    verb, *words = move.split()
    cards = cards_named([word for word in words if word in NUMBERS])
    if verb == "take" and (value := value_of(NUMBERS[words[0]])):
        for group in ranked[value] if len(words) > 1 else []:
            if not group & cards:
                cards |= group
        cards += sum([cards_named(build.cards) for build in view.builds if build.value == value])
    share = {"trail": -1.0, "build": 0.4}.get(verb, 1.0)
    return share * int(worth(cards)) / POINT


class _Futures(Trials):
    def __init__(self, turn: Turn[View], tried: Sequence[Move]) -> None:
        super().__init__()
        self._turn: Final = turn
        self._tried: Final = tried
        self._world = imagine(turn.view, turn.rng)
        self._horizon: Final = turn.view.stock - _DEALS_AHEAD * 4 * len(turn.view.won)

    def imagine(self) -> None:
        self._world = imagine(self._turn.view, self._turn.rng)
        self.spent += 1

    def attempt(self, option: int) -> float:
        seat, rng = self._turn.seat, self._turn.rng
        table = play(self._world, seat, self._tried[option], rng)[0]
        while table.adding is not None:
            table = play(table, seat, max(moves(table, seat), key=_worth_added), rng)[0]
        self.spent += 1
        if len(table.sheet) > len(self._world.sheet):
            scores = [float(score) for score in table.sheet[-1]]
        else:
            scores = Playout(table).scores(self._horizon)
        return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def _worth_added(move: Move) -> int:
    return int(worth(cards_named(move.split()[1:])))
