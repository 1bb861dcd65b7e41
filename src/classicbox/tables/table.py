"""One table on one node: a queue of changes, each committed before anyone is told."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any, TypeVar

from msgspec.structs import replace

from classicbox.engine import Refusal, Seat
from classicbox.tables import metrics, updates
from classicbox.tables.audience import Audience, Reader
from classicbox.tables.background import spawn
from classicbox.tables.bots import Bots
from classicbox.tables.clock import Clock, next_due
from classicbox.tables.fairness import commitment
from classicbox.tables.journal import Change
from classicbox.tables.racing import Referee, Tap
from classicbox.tables.refusals import not_now
from classicbox.tables.sitting import Caller
from classicbox.tables.storage import Overtaken, Store, Write, rows
from classicbox.tables.storage.rows import Times
from classicbox.tables.story import Story

T = TypeVar("T")

_TIMES_KEPT_WITHIN = 60
"""Seconds by which the stored time of the last change may lag, which spares most moves a write."""


class Table:
    def __init__(
        self, code: str, story: Story, times: Times, store: Store, bots: Bots, most_changes: int
    ) -> None:
        self.code = code
        self.story = story
        self.commitment = commitment(story.origin.seed)
        self.times = times
        self.audience = Audience(code)
        self.referee = story.game.live and Referee(story.game.live, story, self.audience)
        self.clock = Clock(self, bots)
        self.visited = time.monotonic()
        self.announced = 0.0
        self.arranging_rematch = asyncio.Lock()
        self._store = store
        self._most_changes = most_changes
        self._queue = asyncio.Lock()
        self._pictures: dict[Seat | None, updates.Picture] = {}
        self._advice: dict[Hashable, asyncio.Task[Any]] = {}
        self._in_doubt = False
        """A commit failed, and may yet have reached the database."""
        if self.referee:
            self.referee.note_change()

    @property
    def busy(self) -> bool:
        return self._queue.locked() or bool(self.audience.readers)

    def picture(self, seat: Seat | None) -> updates.Picture:
        if seat not in self._pictures:
            self._pictures[seat] = updates.picture(self, seat)
        return self._pictures[seat]

    def advice(self, topic: Hashable, ask: Callable[[], Coroutine[Any, Any, T]]) -> Awaitable[T]:
        """Asks the coach once for each position, so that no player can keep every worker busy."""
        task = self._advice.get(topic)
        if task is None or (task.done() and task.exception()):
            task = self._advice[topic] = spawn(ask())
        return asyncio.shield(task)

    async def read(self, look: Callable[[], T]) -> T:
        """Takes its turn in the queue, and so never sees a move that is not yet committed."""
        async with self._queue:
            return look()

    async def change(self, decide: Callable[[Story], Change | None]) -> bool:
        """Commits what `decide` makes of the latest story, and says whether that was anything.

        If another node gets there first, `decide` is asked again.
        """
        async with self._queue:
            if self._in_doubt:
                await self._catch_up()
            while True:
                try:
                    change = decide(self.story)
                except Refusal:
                    # A player on this node may have heard the news before the node itself.
                    if self._store.neighbours and await self._catch_up():
                        continue
                    raise
                if change is None:
                    return False
                try:
                    await self._commit(change)
                except Overtaken:
                    if not await self._catch_up():
                        raise not_now("damaged-table") from None
                else:
                    self._announce()
                    self.clock.wind(leading=True)
                    return True

    async def play(self, caller: Caller, tap: Tap, lag: float = 0) -> bool:
        """A person's move. False if it had been made already."""
        seen = tap.n
        if self.referee:
            seen = self.referee.n if seen is None else seen
            await self.referee.hold(tap, lag)

        def decide(story: Story) -> Change | None:
            sitting = story.sitting
            seat = sitting.role_of(caller).seated()
            if story.has_used(seat, tap.id) or _is_double_tap(story, seat, tap):
                return None
            if not story.match.over:
                if not sitting.running:
                    raise not_now("paused" if sitting.started else "not-started")
                if sitting.seats[seat].bot:
                    raise not_now("bot-has-seat")
                if self.referee and seen is not None:
                    self.referee.check(seat, tap, seen)
            return story.try_move(seat, tap.move, tap.id)

        return await self.change(decide)

    async def catch_up(self) -> None:
        async with self._queue:
            await self._catch_up()

    async def refresh(self) -> None:
        """Catches up if the database may know more than this node."""
        if self._store.neighbours or self._in_doubt:
            await self.catch_up()

    def send_update(self, reader: Reader, log: bool = False) -> None:
        reader.send(updates.update(self, reader.role, reader.extras, log))

    def show_opening(self, seat: Seat) -> None:
        """A move that opens late has opened, although nothing has changed."""
        self._pictures.pop(seat, None)
        for reader in self.audience.readers:
            if reader.role.seat == seat:
                update = updates.update(self, reader.role)
                reader.send(replace(update, events=(), fleeting=(), last=None))

    async def _commit(self, change: Change) -> None:
        story, now = self.story, time.time()
        times = Times(now, next_due(story, change, now))
        fresh = times.due == self.times.due and now < self.times.changed + _TIMES_KEPT_WITHIN
        try:
            if story.revision >= self._most_changes and not _ends_game(change):
                raise not_now("table-too-long", most=self._most_changes)
            self._in_doubt = True
            await self._store.commit(
                Write(self.code, story.revision + 1, change, None if fresh else times)
            )
        except BaseException:
            story.abandon(change)
            raise
        self._in_doubt = False
        self.times = self.times if fresh else times
        story.keep(change)
        if change.played:
            metrics.MOVES.inc()

    async def _catch_up(self) -> bool:
        changes = await self._store.run(rows.changes_after, self.code, self.story.revision)
        self._in_doubt = False
        for change in changes:
            self.story.follow(change)
            self._announce()
        if changes:
            # The other node has stored times of its own, so the next change must replace them.
            self.times = Times(time.time(), due=0)
            self.clock.wind(leading=False)
        return bool(changes)

    def _announce(self) -> None:
        self._pictures.clear()
        self._advice.clear()
        self.announced = time.monotonic()
        self.clock.note_change()
        if self.referee:
            self.referee.note_change()
        if self.story.news.mover is None:
            self._find_seats()
        for reader in self.audience.readers:
            self.send_update(reader)

    def _find_seats(self) -> None:
        for reader in list(self.audience.readers):
            try:
                reader.role = self.story.sitting.role_of(reader.caller)
            except Refusal as reason:
                self.audience.readers.remove(reader)
                reader.dismiss(reason)
        self.audience.count()


def _is_double_tap(story: Story, seat: Seat, tap: Tap) -> bool:
    last = story.last_move_of.get(seat, -1)
    return tap.n is not None and 0 <= tap.n <= last and story.moves[last][1] == tap.move


def _ends_game(change: Change) -> bool:
    return change.sitting is not None and change.sitting.ending is not None
