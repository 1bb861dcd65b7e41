"""Opening a database and bringing its schema up to date."""

import sqlite3
from pathlib import Path

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from classicbox.engine import quoted, refusal

PATIENCE_SECONDS = 5
"""How long a database may keep a move waiting before the move is refused."""

_MIGRATION_LOCK = int.from_bytes(b"classbox")


def default_url() -> str:
    return f"sqlite:///{platformdirs.user_data_path('classicbox', appauthor=False) / 'tables.db'}"


def open_database(text: str) -> Engine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise refusal("bad-database-url") from None
    try:
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            engine = _sqlite(url)
        elif url.get_backend_name() in ("postgresql", "postgres"):
            engine = _postgresql(url)
        else:
            raise refusal("bad-database-url")
        with engine.begin() as connection:
            migrate(connection)
    except (SQLAlchemyError, OSError) as error:
        raise refusal("database-unusable", cause=cause_of(error)) from None
    return engine


def migrate(connection: Connection) -> None:
    # Nodes that start together take turns.
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise refusal("newer-database", found=quoted(found), known=known[0])
    command.upgrade(config, "head")


def cause_of(error: Exception) -> str:
    """The driver's own first line, which holds no query and no password."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def _sqlite(url: URL) -> Engine:
    path = Path(url.database or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It holds the seeds of unfinished games.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE_SECONDS})

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgresql(url: URL) -> Engine:
    milliseconds = PATIENCE_SECONDS * 1000
    settings = {
        "connect_timeout": PATIENCE_SECONDS,
        "tcp_user_timeout": milliseconds,
        "options": f"-c lock_timeout={milliseconds}"
        f" -c idle_in_transaction_session_timeout={2 * milliseconds}",
    }
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args={name: value for name, value in settings.items() if name not in url.query},
        )
    except ImportError:
        raise refusal("need-postgres-extra") from None
