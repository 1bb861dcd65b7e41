"""The score pad of a dice game in which everyone scores once a round."""

from abc import abstractmethod
from collections.abc import Sequence

from classicbox.engine import NOBODY, HouseRules, Outcome, Seat, Text, highest_wins, say
from classicbox.engine.scene import Sheet
from classicbox.pieces.dice_scene import rounds_sheet
from classicbox.pieces.pad import Pad, blank_sheet, round_labels, seat_columns
from classicbox.pieces.questions_pad import Ask
from classicbox.pieces.rounds import Points, next_turn, noted, totals


class RoundsPad(Pad):
    ending: Text | None = None

    def __init__(self, players: int, rules: HouseRules) -> None:
        super().__init__(players, rules)
        self._points: Points = ((),) * players
        self._turn: Seat = 0
        self._last: Seat | None = None

    @abstractmethod
    def points(self, ask: Ask, seat: Seat) -> int:
        """Asks about this seat's turn, and returns what it scores."""

    def enter(self, ask: Ask) -> Sequence[Text]:
        seat = self._turn
        scored = self.points(ask, seat)
        self._points = noted(self._points, seat, (*self._points[seat], scored))
        self._last, self._turn = seat, next_turn(self._points, seat, self.rules["rounds"])
        return [
            say("pad-turn", round=len(self._points[seat]), player=seat),
            say("pad-points", player=seat, points=scored),
        ]

    def outcome(self) -> Outcome:
        scores = totals(self._points)
        return highest_wins(scores, self.ending) if self._turn == NOBODY else Outcome(scores)

    def notes(self) -> Sequence[Text]:
        played = len(self._points[self._turn])
        return [say("note-round", round=played + 1, rounds=self.rules["rounds"])]

    def sheet(self) -> Sheet:
        return rounds_sheet(self._points, self.rules["rounds"], self._last)

    def blank(self) -> Sheet:
        return blank_sheet(seat_columns(self.players), round_labels(self.rules["rounds"]))
