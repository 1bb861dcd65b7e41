"""One sitting at the keyboard, from the first prompt to the result or the good-bye."""

import os
import shlex
import subprocess
import time
from pathlib import Path

from msgspec.structs import replace

from classicbox.engine import Live, Move, Rng, Seat
from classicbox.match import Match, Perspective
from classicbox.terminal.drawing import result
from classicbox.terminal.parameters import Pace
from classicbox.terminal.playing import races
from classicbox.terminal.playing.desk import Desk
from classicbox.terminal.playing.turn import Answer, Turn
from classicbox.terminal.shelf import title
from classicbox.terminal.voice import Voice

_PAUSE_SECONDS = {"slow": 1.5, "normal": 0.7, "quick": 0.0}
_BOTS_SLOWNESS = {"slow": 2.0, "normal": 1.0, "quick": 0.85}


def play(voice: Voice, match: Match, path: Path, pace: Pace, seed: int | None) -> None:
    desk = Desk(voice, match, path)
    sitting = _Sitting(desk, pace, seed)
    sitting.welcome()
    try:
        while not desk.match.over:
            sitting.step()
    except EOFError:
        desk.voice.show()
    finally:
        sitting.close()


class _Sitting:
    def __init__(self, desk: Desk, pace: Pace, seed: int | None) -> None:
        self._desk, self._pace, self._seed = desk, pace, seed
        self._rng = Rng(seed)

    def welcome(self) -> None:
        desk, voice = self._desk, self._desk.voice
        names = [
            voice.words("keys-bot", name=name, level=desk.bots[seat])
            if seat in desk.bots and voice.has(f"level-{desk.bots[seat]}")
            else name
            for seat, name in enumerate(voice.names)
        ]
        voice.show(f"{title(voice, desk.game)}: {', '.join(names)}", "bold")
        if desk.people:
            voice.show(voice.words("keys-welcome"))
        if desk.people and desk.game.live:
            voice.show(voice.words("keys-race"))

    def step(self) -> None:
        desk = self._desk
        if desk.game.live:
            self._race(desk.game.live)
            return
        seat = min(desk.match.to_act, key=lambda s: (s not in desk.bots, s != desk.log.reader))
        if seat in desk.bots:
            self._think(seat, desk.match.seen_by(seat))
        elif (answer := Turn(desk, seat).ask()).move:
            desk.play(seat, answer.move)

    def close(self) -> None:
        desk, voice = self._desk, self._desk.voice
        try:
            desk.save()
        except OSError:
            # The screen is the only place left for the game.
            voice.json(desk.match.record())
            raise
        if desk.match.over:
            desk.draw(desk.log.reader, unfolded=True)
            voice.show(result(voice, desk.match))
        else:
            desk.log.draw_curtain()
        verb = "replay" if desk.match.over else "resume"
        words = ["classicbox", verb, str(desk.path.absolute())]
        voice.show(f"\n{voice.words(f'keys-{verb}')}")
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        voice.line(f"  {join(words)}", "cyan")

    def _think(self, seat: Seat, seen: Perspective) -> None:
        started = time.monotonic()
        seed = None if self._seed is None else self._rng.below(1 << 30)
        move = seen.choose(seen.turn(self._desk.bots[seat], seed))
        self._pause(started)
        self._desk.play(seat, move)

    def _pause(self, since: float) -> None:
        if self._desk.voice.out.is_terminal:
            time.sleep(max(0.0, since + _PAUSE_SECONDS[self._pace] - time.monotonic()))

    def _race(self, live: Live[object]) -> None:
        """People are asked first. If they all wait, the bots do what they had in mind."""
        desk = self._desk
        bots = [seat for seat in desk.match.to_act if seat in desk.bots]
        intents = sorted(filter(None, (self._intent(live, seat) for seat in bots)))
        people = self._people_to_ask()
        for seat in people:
            may_wait = bool(intents or self._thinkers(live)) or seat != people[-1]
            answer = Turn(desk, seat, may_wait).ask()
            if answer.move:
                self._against_the_bots(live, seat, answer.move, answer, intents)
            if answer.move or desk.match.over:
                return
        if intents:
            if not people:
                self._pause(time.monotonic())
            self._carry_out(live, intents)
        else:
            seat = self._rng.choice(self._thinkers(live) or bots)
            seen = desk.match.seen_by(seat)
            self._think(seat, replace(seen, moves=races.calm_moves(live, seen.moves) or seen.moves))

    def _people_to_ask(self) -> list[Seat]:
        """Whoever is to play comes last, as their move would end the others' chance."""
        desk = self._desk
        people = [seat for seat in desk.match.to_act if seat not in desk.bots]
        playing = desk.match.seen_by(None).scene().turn or ()
        return sorted(people, key=lambda seat: (seat in playing, seat != desk.log.reader))

    def _thinkers(self, live: Live[object]) -> list[Seat]:
        match = self._desk.match
        return [seat for seat in self._desk.bots if races.calm_moves(live, match.legal_moves(seat))]

    def _intent(self, live: Live[object], seat: Seat) -> races.Intent | None:
        seen, level = self._desk.match.seen_by(seat), self._desk.bots[seat]
        if not seen.moves:
            return None
        return races.bots_intent(live, seen, level, _BOTS_SLOWNESS[self._pace], self._rng)

    def _carry_out(self, live: Live[object], intents: list[races.Intent]) -> None:
        """After the quickest, each bot goes ahead only if it still wants to."""
        for intent in intents:
            now = intent if intent is intents[0] else self._intent(live, intent.seat)
            if now and now.move == intent.move:
                self._desk.play(intent.seat, intent.move)

    def _against_the_bots(
        self,
        live: Live[object],
        seat: Seat,
        move: Move,
        answer: Answer,
        intents: list[races.Intent],
    ) -> None:
        desk = self._desk
        then = desk.match.seen_by(seat).view
        seconds = races.answer_time(live, move, answer.typed, answer.seconds)
        self._carry_out(live, [intent for intent in intents if intent.seconds < seconds])
        now = desk.match.seen_by(seat)
        if missed := live.missed and live.missed(then, now.view, move):
            desk.voice.show(desk.voice.tell(missed), "red")
        elif move in now.moves:
            desk.play(seat, move)
        else:
            desk.voice.show(desk.voice.words("keys-too-slow"), "red")
