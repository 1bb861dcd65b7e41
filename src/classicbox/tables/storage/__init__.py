"""Journals in SQLite or PostgreSQL."""

from classicbox.tables.storage.database import default_url
from classicbox.tables.storage.rows import Write
from classicbox.tables.storage.store import Overtaken, Store

__all__ = ["Overtaken", "Store", "Write", "default_url"]
