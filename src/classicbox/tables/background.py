"""Tasks that nobody waits for."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

from classicbox.engine import Refusal

T = TypeVar("T")

_log = logging.getLogger(__name__)
_running: set[asyncio.Task[Any]] = set()


def spawn(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Keeps the task alive to its end, and logs any failure other than a refusal."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


async def sleep_until(moment: float) -> None:
    """`moment` is by `time.monotonic`."""
    if (seconds := moment - time.monotonic()) > 0:
        await asyncio.sleep(seconds)


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled() and not isinstance(error := task.exception(), Refusal | None):
        _log.error("A background task failed", exc_info=error)
