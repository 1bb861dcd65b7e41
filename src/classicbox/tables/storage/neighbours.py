"""Nodes that share a PostgreSQL database wake each other with LISTEN and NOTIFY."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from msgspec import Struct
from sqlalchemy import URL, Connection, text

from classicbox.engine import Seat
from classicbox.tables.storage.database import PATIENCE_SECONDS, cause_of

_CHANNEL = "classicbox"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")
_RETRY_SECONDS = 1

_log = logging.getLogger(__name__)


class Committed(Struct, frozen=True, tag=True):
    codes: list[str] | None
    """None when notifications may have been missed, so that any table may have changed."""


class Attendance(Struct, frozen=True, tag=True):
    """Who is at a table through one node."""

    code: str
    seats: list[Seat]
    watchers: int
    lag: float


class Reacted(Struct, frozen=True, tag=True):
    code: str
    seat: Seat
    reaction: str


Word = Committed | Attendance | Reacted

_decoder = msgspec.json.Decoder(tuple[str, Word])


class Neighbours:
    def __init__(self, url: URL) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._node = secrets.token_hex(6)

    def tell(self, connection: Connection, *words: Word) -> None:
        """The others hear it when the transaction commits."""
        payloads = [{"payload": msgspec.json.encode((self._node, w)).decode()} for w in words]
        connection.execute(_NOTIFY, payloads)

    async def listen(self) -> AsyncIterator[tuple[str, Word]]:
        """Each word from another node, with that node's name. It outlasts a lost connection."""
        import psycopg  # An extra, which SQLite does without.

        while True:
            try:
                async with await psycopg.AsyncConnection.connect(
                    self._address,
                    autocommit=True,
                    connect_timeout=PATIENCE_SECONDS,
                    keepalives_idle=PATIENCE_SECONDS,
                    keepalives_interval=1,
                ) as connection:
                    await connection.execute(f"LISTEN {_CHANNEL}")
                    yield self._node, Committed(None)
                    async for notification in connection.notifies():
                        # During an upgrade, a newer node may say what this one cannot read.
                        with suppress(msgspec.DecodeError):
                            node, word = _decoder.decode(notification.payload)
                            if node != self._node:
                                yield node, word
            except psycopg.Error as error:
                _log.error("Cannot hear the other nodes: %s", cause_of(error))
            await asyncio.sleep(_RETRY_SECONDS)
