"""The match, the people round it, and the file that keeps it."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from classicbox.engine import Move, Seat
from classicbox.match import Match, Perspective, find_game
from classicbox.terminal.drawing import Easel
from classicbox.terminal.playing import saves, seating
from classicbox.terminal.playing.log import Log
from classicbox.terminal.voice import Voice


class Desk:
    def __init__(self, voice: Voice, match: Match, path: Path) -> None:
        self.match, self.path = match, path
        self.game = find_game(match.game)
        self.voice = voice.of_game(self.game.package, seating.names_of(voice, match))
        self.bots = seating.bots_of(match)
        self.people = [seat for seat in range(match.players) if seat not in self.bots]
        self.log = Log(self.voice, match, self.people)

    def play(self, seat: Seat, move: Move) -> None:
        # Played on a copy, so that Ctrl-C can never leave half a move to be saved.
        going = self.match.copy()
        going.play(seat, move)
        self.match = going
        self.log.tell(going)

    def save(self) -> None:
        saves.keep(self.match, self.path)

    def seen_by(self, seat: Seat | None) -> Perspective:
        """What a person may see, which leaves out what they were to catch as it passed."""
        seen = self.match.seen_by(seat)
        forget = self.game.live and self.game.live.forget
        return replace(seen, view=forget(seen.view)) if forget else seen

    def draw(
        self, seat: Seat | None, numbers: Mapping[str, int] | None = None, unfolded: bool = False
    ) -> None:
        easel = Easel(self.voice, seat, numbers, unfolded)
        self.voice.show(
            easel.table(self.seen_by(seat).scene(), self.match.scores, self.match.to_act)
        )
