"""What a node does in the background, for as long as it runs."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from classicbox.engine import Refusal, refusal
from classicbox.tables.audience import ATTENDANCE_SECONDS, Reaction
from classicbox.tables.background import spawn
from classicbox.tables.box import Box
from classicbox.tables.clock import STANDBY_SECONDS
from classicbox.tables.storage import rows
from classicbox.tables.storage.neighbours import Attendance, Committed, Neighbours, Reacted

_DAY = 86_400


@asynccontextmanager
async def kept_up(box: Box) -> AsyncIterator[None]:
    tasks = [
        spawn(_every(STANDBY_SECONDS, box, adopt_overdue)),
        spawn(_every(min(30, box.limits.idle_seconds), box, put_away_idle)),
        spawn(_every(3600, box, expire_old)),
    ]
    if box.store.neighbours:
        tasks.append(spawn(_every(ATTENDANCE_SECONDS, box, _report_attendance)))
        tasks.append(spawn(_listen(box, box.store.neighbours)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await box.close()


async def adopt_overdue(box: Box) -> None:
    """Takes up tables whose bots or timer have fallen silent, although nobody asks for them."""
    now = time.time()
    grace = STANDBY_SECONDS if box.store.neighbours else 0
    for code in await box.store.run(rows.due_between, now - _DAY, now - grace):
        if code not in box.tables:
            with suppress(Refusal):
                await box.open(code)


async def put_away_idle(box: Box) -> None:
    long_ago = time.monotonic() - box.limits.idle_seconds
    for table in list(box.tables.values()):
        if not table.busy and max(table.visited, table.announced) < long_ago:
            box.put_away(table)


async def expire_old(box: Box) -> None:
    while codes := await box.store.run(rows.expire, time.time() - box.limits.expiry_days * _DAY):
        for table in [box.tables[code] for code in codes if code in box.tables]:
            box.put_away(table)
            for reader in table.audience.readers:
                reader.dismiss(refusal("unknown-table"))


async def _report_attendance(box: Box) -> None:
    audiences = [table.audience for table in box.tables.values()]
    for audience in audiences:
        audience.count()
    box.tell_neighbours(*(audience.attendance() for audience in audiences if audience.readers))


async def _listen(box: Box, neighbours: Neighbours) -> None:
    async for node, word in neighbours.listen():
        match word:
            case Committed(codes):
                for code in box.tables if codes is None else codes:
                    if code in box.tables:
                        spawn(box.tables[code].catch_up())
            case Attendance(code) if code in box.tables:
                audience = box.tables[code].audience
                if audience.hear(node, word) and audience.readers:
                    box.tell_neighbours(audience.attendance())
            case Reacted(code, seat, reaction) if code in box.tables:
                box.tables[code].audience.send_extra(Reaction(seat, reaction))


async def _every(seconds: float, box: Box, chore: Callable[[Box], Awaitable[None]]) -> None:
    while True:
        with suppress(Refusal):  # The store has logged it, and the next round tries again.
            await chore(box)
        await asyncio.sleep(seconds)
