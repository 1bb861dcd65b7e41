"""A search for any game: imagine what is hidden, play on from there, and keep count.

It is information-set Monte Carlo tree search. One tree of moves grows across all the imagined
worlds, and in it each seat makes the moves that have served that seat best.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from msgspec import Struct

from classicbox.bots.trials import Trials, compare
from classicbox.engine import AnyGame, Move, Rng, Seat, Turn

_STEPS: Final = {"easy": 200, "medium": 3000, "hard": 24000}
_STEPS_TO_IMAGINE: Final = 10
_SHORTEST_HORIZON: Final = 4
_EXPLORATION: Final = 0.6


class Search(Struct, frozen=True, kw_only=True):
    """A game can tune the search, and use its `choose` and `weigh` as its bot's."""

    policy: Callable[[Any, Seat, Sequence[Move], Rng], Move] | None = None
    """Given a state, a seat and its moves: a quick, sensible one. Otherwise play is random."""
    far_enough: Callable[[Any, Any], bool] | None = None
    """Given the first state and a later one: whether to stop, as at the end of a deal."""
    estimate: Callable[[Any], Sequence[float]] | None = None
    """The scores that an unfinished game is heading for. Otherwise, the scores so far."""
    horizon: int = 100
    """The most moves to look ahead."""
    steps: Mapping[str, int] | None = None
    """For each level, the moves to imagine in all."""

    def choose(self, turn: Turn[Any]) -> Move:
        return best(self.weigh(turn), turn.rng)

    def weigh(self, turn: Turn[Any]) -> dict[Move, float]:
        """The lead over the opponents that each move should bring."""
        steps, options = self.steps or _STEPS, len(turn.moves)
        budget = turn.steps(steps.get(turn.level, steps["hard"]))
        horizon = min(self.horizon, max(_SHORTEST_HORIZON, budget // options))
        worth = compare(_Tree(self, turn, horizon), options, budget, turn)
        return dict(zip(turn.moves, worth, strict=True))


def choose(turn: Turn[Any]) -> Move:
    return Search().choose(turn)


def weigh(turn: Turn[Any]) -> dict[Move, float]:
    return Search().weigh(turn)


def best(worth: Mapping[Move, float], rng: Rng) -> Move:
    """The move that is worth most, or any one of several."""
    return max(rng.shuffled(list(worth)), key=worth.__getitem__)


class _Node:
    """A move by `seat`, which was `offered` in some worlds and `tried` in some of those."""

    def __init__(self, seat: Seat) -> None:
        self.seat: Final = seat
        self.replies: Final[dict[Seat, dict[Move, _Node]]] = {}
        self.offered = 1
        self.tried = 0
        self.total = 0.0


class _Tree(Trials):
    def __init__(self, search: Search, turn: Turn[Any], horizon: int) -> None:
        super().__init__()
        self._turn: Final = turn
        self._game: Final[AnyGame] = turn.game
        self._rng: Final[Rng] = turn.rng
        self._policy: Final = search.policy
        self._far_enough: Final = search.far_enough
        self._estimate: Final = search.estimate
        self._horizon: Final = horizon
        self._roots: Final = [_Node(turn.seat) for _ in turn.moves]
        self._world: object = None
        self._worst = math.inf
        self._best = -math.inf

    def imagine(self) -> None:
        self._world = self._game.imagine(self._turn.view, self._rng)
        self.spent += _STEPS_TO_IMAGINE

    def attempt(self, option: int) -> float:
        rng, seat = self._rng, self._turn.seat
        to_act, moves_of, play = self._game.to_act, self._game.moves, self._game.play
        state = play(self._world, seat, self._turn.moves[option], rng)[0]
        self.spent += 1
        path = [self._roots[option]]
        for _ in range(self._horizon):
            seats = to_act(state)
            if not seats or (self._far_enough and self._far_enough(self._world, state)):
                break
            # When several seats may act, any of them could be the quickest.
            mover = rng.choice(seats)
            moves = moves_of(state, mover)
            if path[-1].tried:
                move = self._descend(path, state, mover, moves)
            else:
                move = self._quick(state, mover, moves)
            state = play(state, mover, move, rng)[0]
            self.spent += 1
        leads = self._leads(state)
        self._worst, self._best = min(self._worst, min(leads)), max(self._best, max(leads))
        for node in path:
            node.tried += 1
            node.total += leads[node.seat]
        return leads[seat]

    def _quick(self, state: object, seat: Seat, moves: Sequence[Move]) -> Move:
        policy = self._policy
        return policy(state, seat, moves, self._rng) if policy else self._rng.choice(moves)

    def _descend(self, path: list[_Node], state: object, seat: Seat, moves: Sequence[Move]) -> Move:
        replies = path[-1].replies.setdefault(seat, {})
        doubt = _EXPLORATION * (self._best - self._worst)
        untried: list[Move] = []
        move, promise = moves[0], -math.inf
        for other in moves:
            node = replies.get(other)
            if node is None:
                untried.append(other)
                continue
            node.offered += 1
            hope = node.total / node.tried + doubt * math.sqrt(math.log(node.offered) / node.tried)
            if hope > promise:
                move, promise = other, hope
        if self._policy and len(replies) ** 2 > path[-1].tried:
            # A policy's move beats a blind try, so with one the tree widens only slowly.
            move = self._quick(state, seat, moves)
        elif untried:
            move = self._quick(state, seat, moves) if not replies else self._rng.choice(untried)
        if move not in replies:
            replies[move] = _Node(seat)
        path.append(replies[move])
        return move

    def _leads(self, state: object) -> list[float]:
        """How far each seat is ahead of its opponents. Any win is better than any loss."""
        game, outcome = self._game, self._game.outcome(state)
        over = outcome.reason is not None
        # Scores are whole numbers in most games, which compiled code does not take for floats.
        given: Sequence[Any] = outcome.scores
        if self._estimate and not over:
            given = self._estimate(state)
        scores = [float(-score if game.scoring == "lowest" else score) for score in given]
        leads: list[float] = []
        for seat, score in enumerate(scores):
            side = next((team for team in game.teams if seat in team), (seat,))
            rivals = [points for other, points in enumerate(scores) if other not in side]
            lead = score - sum(rivals) / len(rivals) if rivals else score
            if over and rivals and outcome.winners:
                lead += (1 + abs(lead)) * (1 if seat in outcome.winners else -1)
            leads.append(lead)
        return leads
