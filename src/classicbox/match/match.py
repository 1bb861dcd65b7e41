"""One game being played."""

import operator
from collections.abc import Sequence
from typing import Any, Final

from classicbox.engine import (
    NOBODY,
    AnyGame,
    Event,
    HouseRules,
    IllegalMove,
    Move,
    Outcome,
    Refusal,
    Seat,
    Text,
    quoted,
    say,
)
from classicbox.engine.chance import RecordedChance, Seed
from classicbox.match.endings import ended
from classicbox.match.perspective import Perspective
from classicbox.match.records import FORMAT, Ending, Record, json_ready

# With `Any` in the union, compiled code lets a wrong type through to our own, clearer refusal.
GivenSeat = Seat | Any
GivenMove = Move | Any


class Match:
    """Made by `classicbox.new`, `replay` or `load`."""

    def __init__(
        self, game: AnyGame, players: int, rules: HouseRules, chance: RecordedChance, state: object
    ) -> None:
        self.game: Final = game.id
        self.players: Final = players
        self.tags: dict[str, str] = {}
        self.chance: Final = chance
        self._game: Final = game
        self._rules: Final = rules
        self._list_moves: Final = game.moves
        self._play: Final = game.play
        self._next_seats: Final = game.to_act
        self._state = state
        self._to_act: Sequence[Seat] = game.to_act(state)
        self._listed_for: Seat = NOBODY
        self._listed: list[Any] = []
        self._movers: Final[list[Seat]] = []
        self._played: Final[list[Move]] = []
        self._events: Sequence[Event] = ()
        self._ending: Ending | None = None
        self._verdict: Outcome | None = None

    def __repr__(self) -> str:
        stage = "over" if self.over else f"seats {self.to_act} to act"
        return f"<Match of {self.game}, {len(self._played)} moves made, {stage}>"

    @property
    def rules(self) -> dict[str, Any]:
        """Every option's value."""
        rules: dict[str, Any] = json_ready(self._rules)
        return rules

    @property
    def to_act(self) -> list[Seat]:
        """The seats that may move now."""
        return list(self._to_act)

    @property
    def moves(self) -> list[tuple[Seat, Move]]:
        """The (seat, move) pairs so far."""
        return list(zip(self._movers, self._played, strict=True))

    @property
    def over(self) -> bool:
        return len(self._to_act) == 0

    @property
    def scores(self) -> list[Any]:
        return list(self._outcome().scores)

    @property
    def winners(self) -> list[Seat]:
        """Every seat that shares the win; empty while the game goes on, and after a draw."""
        return list(self._outcome().winners)

    @property
    def reason(self) -> Text | None:
        """Why the game is over."""
        return self._outcome().reason

    def legal_moves(self, seat: GivenSeat | None) -> list[Move]:
        return [] if seat is None else self._legal(self._checked(seat)).copy()

    def play(self, seat: GivenSeat, move: GivenMove) -> Move:
        """Makes the move and returns its usual spelling, or raises `IllegalMove`."""
        mover = self._checked(seat)
        if not self._is_listed(mover, move):
            move = self.seen_by(mover).meaning(move)
        chance = self.chance
        dice, decks = len(chance.dice), len(chance.decks)
        try:
            self._state, self._events = self._play(self._state, mover, move, chance)
        except BaseException:
            chance.rewind(dice, decks)
            raise
        self._to_act = self._next_seats(self._state)
        self._listed_for = NOBODY
        self._movers.append(mover)
        self._played.append(move)
        return move

    def view(self, seat: GivenSeat | None) -> Any:
        """All that the seat may know, JSON-ready. Seat None is a spectator."""
        return json_ready(self.seen_by(seat).view)

    def events(self, seat: GivenSeat | None) -> list[Text]:
        """What the seat saw happen during the last move."""
        viewer = None if seat is None else self._checked(seat)
        return [event.seen_by(viewer) for event in self._events]

    def seen_by(self, seat: GivenSeat | None) -> Perspective:
        viewer = None if seat is None else self._checked(seat)
        moves = () if viewer is None else self._legal(viewer)
        view = self._game.view(self._state, viewer)
        return Perspective(self._game, viewer, view, tuple(moves), self.over)

    def suggest(self, seat: GivenSeat, level: str = "hard", seed: Seed | None = None) -> Move:
        """A bot's move. With a seed it depends on the seat's view and nothing else."""
        seen = self.seen_by(self._checked(seat))
        return seen.choose(seen.turn(level, seed))

    def resign(self, seat: GivenSeat) -> None:
        """Ends the game. Of the seat's opponents, those with the best score win."""
        self.end(Ending("resigned", self._checked(seat)))

    def agree_draw(self) -> None:
        self.end(Ending("agreed"))

    def claim_draw(self, seat: GivenSeat) -> None:
        self.end(Ending("claimed", self._checked(seat)))

    def end(self, ending: Ending) -> None:
        """Only a declared result, as a game file gives, can overrule a finished game."""
        if self._ending is not None or (self.over and ending.how != "declared"):
            raise IllegalMove("game-over")
        if ending.seat is not None:
            self._checked(ending.seat)
        self._verdict = ended(self._game, self._state, ending)
        self._ending = ending
        self._to_act = ()
        self._events = ()

    def record(self) -> dict[str, Any]:
        """The whole match, JSON-ready. It holds every secret of the game."""
        game, chance = self._game, self.chance
        decks = [list(deck) for deck in chance.decks]
        record: dict[str, Any] = json_ready(
            Record(
                FORMAT, game.id, game.version, self.players, dict(self._rules),
                self.moves, chance.dice, decks, self._ending, self.tags,
            )
        )  # fmt: skip
        return record

    def copy(self) -> "Match":
        """A match that goes its own way from here, with the same luck to come."""
        twin = Match(self._game, self.players, self._rules, self.chance.copy(), self._state)
        twin.tags = dict(self.tags)
        twin._movers.extend(self._movers)
        twin._played.extend(self._played)
        twin._to_act, twin._events = self._to_act, self._events
        twin._ending, twin._verdict = self._ending, self._verdict
        return twin

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def _outcome(self) -> Outcome:
        return self._verdict or self._game.outcome(self._state)

    def _legal(self, seat: Seat) -> list[Any]:
        if self._ending is not None:
            return []
        if self._listed_for != seat:
            moves = self._list_moves(self._state, seat)
            self._listed = moves if isinstance(moves, list) else list(moves)
            self._listed_for = seat
        return self._listed

    def _is_listed(self, seat: Seat, move: object) -> bool:
        legal = self._legal(seat)
        # A move is nearly always one of our own strings handed back, which needs no reading.
        for listed in legal:
            if listed is move:
                return True
        return isinstance(move, str) and move in legal

    def _checked(self, seat: Any) -> Seat:
        if type(seat) is not int:
            # Learning code holds its seats as NumPy integers.
            whole = hasattr(seat, "__index__") and not isinstance(seat, bool)
            if not whole:
                raise self._no_such(seat)
            seat = operator.index(seat)
        number: Seat = seat
        if not 0 <= number < self.players:
            raise self._no_such(seat)
        return number

    def _no_such(self, seat: object) -> Refusal:
        return IllegalMove.because(say("unknown-seat", seat=quoted(seat), last=self.players - 1))
