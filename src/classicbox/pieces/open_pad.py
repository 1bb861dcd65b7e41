"""Score pads that let the game's own rules referee, with real dice in place of its throws."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from classicbox.engine import Game, HouseRules, Move, Outcome, Seat, Text, say
from classicbox.engine.scene import Cell, Column, Line, Sheet
from classicbox.pieces.dice import STAND, Cup, Dice
from classicbox.pieces.pad import BLANK_LINES, NO_LUCK, Pad, blank_sheet, round_labels, seat_columns
from classicbox.pieces.questions_pad import Ask


class Counted(Protocol):
    @property
    def counters(self) -> Sequence[int]: ...

    @property
    def pot(self) -> int: ...


S = TypeVar("S")
C = TypeVar("C", bound=Counted)


class OpenPad(Pad, Generic[S]):
    """For a game that hides nothing, and whose state keeps its dice in a `cup`."""

    game: Game[S, Any]

    def __init__(self, players: int, rules: HouseRules) -> None:
        super().__init__(players, rules)
        self.state = self.game.setup(players, rules, NO_LUCK)

    def turn(self, state: S) -> Seat:
        return self.game.to_act(state)[0]

    def ended_on(self, state: S, dice: Dice, told: list[Text], move: Move = STAND) -> S:
        """The state once the player has thrown `dice` and ended the turn with `move`."""
        thrown = cast(S, replace(cast(Struct, state), cup=Cup(dice, throws=1)))
        after, events = self.game.play(thrown, self.turn(state), move, NO_LUCK)
        told += [event.seen_by(None) for event in events]
        return after

    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)


class CountersPad(OpenPad[C]):
    """A line for each round, with the counters that everyone holds after it."""

    def __init__(self, players: int, rules: HouseRules) -> None:
        super().__init__(players, rules)
        self._rounds: list[Sequence[Cell]] = []

    @abstractmethod
    def play_round(self, ask: Ask, told: list[Text]) -> C:
        """Asks about the next round, and returns the state after it."""

    def enter(self, ask: Ask) -> Sequence[Text]:
        told = [say("sheet-round", round=len(self._rounds) + 1)]
        self.state = self.play_round(ask, told)
        self._rounds.append(self._counters())
        return told

    def notes(self) -> Sequence[Text]:
        number, rounds = len(self._rounds) + 1, self.rules.get("rounds")
        return [
            say("note-round", round=number, rounds=rounds)
            if rounds
            else say("sheet-round", round=number),
            say("pad-opens", player=self.turn(self.state)),
        ]

    def sheet(self) -> Sheet:
        lines = list(map(Line, round_labels(len(self._rounds)), self._rounds))
        lines.append(Line(say("option-counters"), self._counters(), total=True))
        return Sheet(self._columns(), lines, id="sheet")

    def blank(self) -> Sheet:
        labels = round_labels(self.rules.get("rounds", BLANK_LINES))
        return blank_sheet(self._columns(), labels, totals=False)

    def _counters(self) -> list[Cell]:
        return [Cell(count) for count in (*self.state.counters, self.state.pot)]

    def _columns(self) -> list[Column]:
        return [*seat_columns(self.players), Column(label=say("zone-pot"))]
