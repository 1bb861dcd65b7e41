"""The tables that one node has in memory, and the way in to each."""

import asyncio
import time

from msgspec import Struct

from classicbox.engine import Refusal, Seat, refusal
from classicbox.match import find_game
from classicbox.tables import founding, metrics, seating
from classicbox.tables.audience import Reader
from classicbox.tables.background import spawn
from classicbox.tables.bots import Bots
from classicbox.tables.clock import next_due
from classicbox.tables.founding import SeatToken, TableWanted
from classicbox.tables.journal import Change, Origin
from classicbox.tables.limits import Allowances, Limits
from classicbox.tables.seating import Avatar
from classicbox.tables.sitting import Caller, Sitter, Sitting
from classicbox.tables.storage import Overtaken, Store, Write, rows
from classicbox.tables.storage.neighbours import Word
from classicbox.tables.storage.rows import Times
from classicbox.tables.story import Story
from classicbox.tables.table import Table
from classicbox.tables.tokens import key_of, new_code, new_token, read_code
from classicbox.tables.workers import Workers

STUDY_SECONDS = 40


class Created(Struct, frozen=True):
    code: str
    host_token: str
    seats: list[SeatToken]


class Joining(Struct, frozen=True):
    name: str
    avatar: Avatar | None = None
    seat: Seat | None = None


class Joined(Struct, frozen=True):
    seat: Seat
    token: str


class Box:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.bots = Bots()
        self.study = Workers(2)
        """Replays records, apart from the bots so as never to delay one."""
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._creations = Allowances(limits.tables_per_hour, 3600)
        self._guesses = Allowances(limits.guesses_per_minute, 60)

    async def create(self, wanted: TableWanted, address: str) -> Created:
        players = len(wanted.seats)
        if (wanted.game is None) == (wanted.record is None):
            raise refusal("game-or-record")
        if wanted.record is None:
            origin = founding.fresh_origin(wanted.game, players, wanted.rules)
        else:
            origin = await self.study.call(
                STUDY_SECONDS, founding.recorded_origin, wanted.record, wanted.at, players
            )
        game = find_game(origin.game)
        sitting, tokens = founding.first_sitting(wanted, game, self.limits.name_length)
        return Created(await self.found(origin, sitting, address), tokens.host, tokens.seats)

    async def found(self, origin: Origin, sitting: Sitting, address: str) -> str:
        if not self._creations.of(address).take():
            raise refusal("too-many-tables")
        first, now = Change(sitting=sitting), time.time()
        story = await asyncio.to_thread(Story, origin, [first])
        times = Times(now, next_due(story, first, now))
        while True:
            code = new_code()
            try:
                await self.store.commit(Write(code, 0, first, times, origin))
                break
            except Overtaken:
                continue
        if any(sitter.bot for sitter in sitting.seats) and not story.game.luck_only:
            self.bots.prepare(origin.game)
        self._keep(code, story, times, leading=True)
        return code

    async def admit(self, code: str, caller: Caller, address: str) -> Table:
        """The table, up to date, for a caller whose tokens are good.

        An address that has guessed too often learns nothing more of any code without a token.
        """
        guesses = self._guesses.of(address)
        if guesses.spent and not caller.keys:
            raise refusal("too-many-guesses")
        try:
            return await self.visit(code, caller)
        except Refusal as error:
            if error.code in ("unknown-table", "wrong-token") and not guesses.take():
                raise refusal("too-many-guesses") from None
            raise

    async def visit(self, code: str, caller: Caller) -> Table:
        table = await self.open(read_code(code))
        table.story.sitting.role_of(caller)
        table.visited = time.monotonic()
        if seating.finish_hand_over(table.story, caller):
            await table.change(lambda story: seating.finish_hand_over(story, caller))
        if table.clock.dozing:
            await table.read(lambda: table.clock.wind(leading=True))
        return table

    async def open(self, code: str) -> Table:
        if code not in self.tables:
            if code not in self._loading:
                self._loading[code] = spawn(self._load(code))
            await asyncio.shield(self._loading[code])
        table = self.tables[code]
        await table.refresh()
        return table

    async def join(self, table: Table, joining: Joining) -> Joined:
        token = new_token()
        name = seating.checked_name(joining.name, self.limits.name_length)
        person = Sitter(name, joining.avatar, key=key_of(token))
        await table.change(lambda story: seating.join(story, person, joining.seat))
        return Joined(table.story.sitting.role_of(Caller.showing(token)).seated(), token)

    def add_reader(self, table: Table, reader: Reader) -> None:
        # Counted apart, so that spectators can never shut a player out.
        readers = table.audience.readers
        alike = sum(bool(other.caller.keys) == bool(reader.caller.keys) for other in readers)
        if alike >= self.limits.sockets_per_table:
            raise refusal("too-many-sockets")
        reader.role = table.story.sitting.role_of(reader.caller)
        readers.append(reader)
        table.audience.count(apart_from=reader)
        table.send_update(reader, log=True)
        if reader.extras:
            reader.send(table.audience.presence)
        self.tell_neighbours(table.audience.attendance())

    def remove_reader(self, table: Table, reader: Reader) -> None:
        if reader in table.audience.readers:
            table.audience.readers.remove(reader)
        table.visited = time.monotonic()
        table.audience.count()
        self.tell_neighbours(table.audience.attendance())

    def tell_neighbours(self, *words: Word) -> None:
        if self.store.neighbours and words:
            spawn(self.store.run(self.store.neighbours.tell, *words))

    def put_away(self, table: Table) -> None:
        table.clock.stop()
        del self.tables[table.code]
        metrics.TABLES.dec()

    async def close(self) -> None:
        for table in self.tables.values():
            table.clock.stop()
        await self.bots.close()
        await self.study.close()
        await self.store.close()

    async def _load(self, code: str) -> Table:
        try:
            stored = await self.store.run(rows.load, code)
            story = await asyncio.to_thread(Story, stored.origin, stored.changes)
            return self._keep(code, story, stored.times, leading=self.store.neighbours is None)
        finally:
            del self._loading[code]

    def _keep(self, code: str, story: Story, times: Times, leading: bool) -> Table:
        if code not in self.tables:
            table = Table(code, story, times, self.store, self.bots, self.limits.changes_per_table)
            self.tables[code] = table
            metrics.TABLES.inc()
            table.clock.wind(leading)
        return self.tables[code]
