"""All that a table does by itself: bots' moves and answers, and the turn timer.

The node that made the last change leads. Any other node that has the table makes the same
plans a few seconds later, which come to nothing unless the leader has died. No election is
needed, because the database accepts each revision once.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from classicbox.engine import Move, Refusal, Seat, say
from classicbox.engine.notation import verb
from classicbox.match import Perspective
from classicbox.tables import offers, pacing, racing
from classicbox.tables.background import sleep_until, spawn
from classicbox.tables.bots import Bots
from classicbox.tables.journal import Change
from classicbox.tables.story import Story

if TYPE_CHECKING:
    from classicbox.tables.table import Table

STANDBY_SECONDS = 3

_RETRY_SECONDS = 1
_TIME_TO_CATCH = 1.5
"""What people get for a move that opens late, before a bot's move closes it again."""
_DESERTED_SECONDS = 60
_TIME_TO_RECONNECT = 10
"""The least that is left on the turn timer of a table that comes back from the database."""


class Plan(Struct, frozen=True):
    move: Move
    at: float


def next_due(story: Story, change: Change, now: float) -> float | None:
    """When, after this change, the table next owes one of its own."""
    sitting = change.sitting or story.sitting
    if not sitting.running or sitting.ending or story.match.over:
        return None
    if change.back_to is None and any(sitting.seats[seat].bot for seat in story.match.to_act):
        waits_for_people = story.game.live and not all(sitter.bot for sitter in sitting.seats)
        if not waits_for_people:
            return now
    return sitting.timer and now + sitting.timer


class Clock:
    def __init__(self, table: Table, bots: Bots) -> None:
        self.dozing = False
        """Bots that could gesture for ever have stopped, because every person has left."""
        self._table = table
        self._story = table.story
        self._bots = bots
        self._tasks: list[asyncio.Task[None]] = []
        self._plans: dict[Seat, Plan] = {}
        self._turn: object = None
        self._since = 0.0
        self._standby = 0.0
        self._stopped = False
        self.note_change()
        if (timer := self._story.sitting.timer) and table.times.due:
            left = max(table.times.due - time.time(), _TIME_TO_RECONNECT)
            self._since -= max(0, timer - left)

    def note_change(self) -> None:
        story, sitting = self._story, self._story.sitting
        turn = story.n, sitting.running, sitting.timer, self._waits_for_an_answer()
        if turn != self._turn:
            self._turn, self._since = turn, time.monotonic()
            if story.news.mover is None:
                self._plans.clear()
            else:
                self._plans.pop(story.news.mover, None)

    def time_left(self) -> float | None:
        timer = self._story.sitting.timer
        if timer is None or not self._people_to_act():
            return None
        return round(max(0, self._since + self._linger() + timer - time.monotonic()), 2)

    def wind(self, leading: bool) -> None:
        """Drops every plan for the last position, and makes those for this one."""
        self._drop_tasks()
        story, referee = self._story, self._table.referee
        if self._stopped or not story.sitting.running or story.match.over:
            return
        self._standby = 0 if leading else STANDBY_SECONDS
        for when, seat in referee.openings() if referee else ():
            self._start(self._show_opening(seat, when))
        self.dozing = self._is_deserted()
        if self.dozing:
            return
        if (left := self.time_left()) is not None:
            self._start(self._run_out(time.monotonic() + left))
        offer, seats = story.sitting.offer, story.sitting.seats
        if asked := [seat for seat in (offer.waiting if offer else ()) if seats[seat].bot]:
            self._start(self._answer(asked[0]))
        elif not self._waits_for_an_answer():
            self._plan_bots()

    def stop(self) -> None:
        self._stopped = True
        self._drop_tasks()

    def _drop_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks.clear()

    def _plan_bots(self) -> None:
        story, live = self._story, self._story.game.live
        seats = story.sitting.seats
        bots = {seat: level for seat in story.match.to_act if (level := seats[seat].bot)}
        earlier, self._plans = self._plans, {}
        if not bots:
            return
        tempo = pacing.tempo(story)
        linger = self._linger() if tempo.pause else 0
        thinking = False
        for seat, level in bots.items():
            if live and (reaction := racing.reaction(story, live, seat, level)):
                at = self._since + reaction.seconds * tempo.reflexes
                if live.fleeting or verb(reaction.move) not in live.races:
                    at += linger
                plan = earlier.get(seat)
                if plan is None or plan.move != reaction.move:
                    plan = Plan(reaction.move, at)
                self._plans[seat] = plan
                self._start(self._react(seat, plan))
            elif not thinking and (seen := pacing.ordinary_turn(story, seat)):
                thinking = True
                self._start(self._think(seat, seen, level, self._since + tempo.pause + linger))

    async def _react(self, seat: Seat, plan: Plan) -> None:
        referee = self._table.referee
        assert referee
        # Like a person's tap, it waits for any earlier one that is still on its way.
        at = max(plan.at, referee.opens(seat, plan.move)) + referee.window()
        await sleep_until(at + self._standby)
        await self._commit(lambda story: story.try_move(seat, plan.move))

    async def _think(self, seat: Seat, seen: Perspective, level: str, earliest: float) -> None:
        story, referee = self._story, self._table.referee
        if referee and story.sitting.pace and (openings := referee.openings()):
            earliest = max(earliest, openings[-1][0] + _TIME_TO_CATCH)
        if self._standby:
            await sleep_until(earliest + self._standby)
        move = await self._bots.choose(seen, level)
        await sleep_until(earliest)
        await self._commit(lambda story: story.try_move(seat, move))

    async def _run_out(self, deadline: float) -> None:
        await sleep_until(deadline + self._standby)
        if slow := await self._move_for_a_slow_player():
            seat, move = slow
            notice = say("table-timed-out", player=seat)
            await self._commit(
                lambda story: Change(played=story.try_move(seat, move).played, notice=notice)
            )

    async def _move_for_a_slow_player(self) -> tuple[Seat, Move] | None:
        story, live = self._story, self._story.game.live
        people = await self._table.read(self._people_to_act)
        for seat in people:
            if seen := pacing.ordinary_turn(story, seat):
                return seat, await self._bots.choose(seen, "medium")
        for seat in people:
            if live and (reaction := racing.reaction(story, live, seat, "medium")):
                return seat, reaction.move
        return None

    async def _answer(self, seat: Seat) -> None:
        story = self._story
        await asyncio.sleep(self._standby + pacing.tempo(story).pause)
        mover = await self._table.read(lambda: story.match.seen_by(story.match.to_act[0]))
        offer = story.sitting.offer
        agree = offer is not None and (
            offer.kind == "take_back" or await self._bots.accepts_draw(mover, seat, story.n)
        )
        await self._commit(lambda story: offers.answer(story, seat, agree))

    async def _show_opening(self, seat: Seat, when: float) -> None:
        await sleep_until(when + 0.01)
        await self._table.read(lambda: self._table.show_opening(seat))

    async def _commit(self, decide: Callable[[Story], Change]) -> None:
        """Makes the change unless another comes first, and keeps trying while storage fails."""
        revision = self._story.revision

        def if_unchanged(story: Story) -> Change | None:
            return decide(story) if story.revision == revision else None

        while True:
            try:
                # The change winds the clock, which cancels this task; the commit must finish.
                await asyncio.shield(spawn(self._table.change(if_unchanged)))
            except Refusal as error:
                if error.code != "storage-failed":
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(spawn(work))

    def _people_to_act(self) -> list[Seat]:
        sitting = self._story.sitting
        to_act = self._story.match.to_act if sitting.running else ()
        return [seat for seat in to_act if sitting.seats[seat].bot is None]

    def _linger(self) -> float:
        seats = enumerate(self._story.sitting.seats)
        return self._table.picture(next((seat for seat, s in seats if s.key), None)).linger

    def _waits_for_an_answer(self) -> bool:
        offer = self._story.sitting.offer
        return offer is not None and offer.kind == "take_back"

    def _is_deserted(self) -> bool:
        table, live = self._table, self._story.game.live
        return (
            live is not None
            and bool(live.fleeting)
            and any(sitter.key for sitter in self._story.sitting.seats)
            and not table.audience.presence.present
            and time.monotonic() > table.visited + _DESERTED_SECONDS
        )
