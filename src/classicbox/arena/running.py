"""Spreads a contest's games over this machine's cores or a Dask cluster."""

import multiprocessing
import os
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager

from classicbox.arena.bouts import Result, play_bout
from classicbox.arena.contest import Contest
from classicbox.engine import quoted, refusal

_MOST_BATCHES = 500
_CONNECT_SECONDS = 10


def run(
    contest: Contest, workers: int | None = None, scheduler: str | None = None
) -> Iterator[Result]:
    """Each game's result, as it finishes. Where the games are played never changes them."""
    games = range(contest.games)
    if workers == 1 and scheduler is None:
        yield from (play_bout(contest, number) for number in games)
        return
    size = -(-len(games) // _MOST_BATCHES)
    with _cluster(scheduler) if scheduler else _cores(workers) as pool:
        batches = [pool.submit(_play_batch, contest, games[at : at + size]) for at in games[::size]]
        try:
            for batch in as_completed(batches):
                yield from batch.result()
        finally:
            for batch in batches:
                batch.cancel()


def _play_batch(contest: Contest, numbers: range) -> list[Result]:
    return [play_bout(contest, number) for number in numbers]


def _cores(workers: int | None) -> Executor:
    # Forking would copy the progress bar's thread in mid-step.
    return ProcessPoolExecutor(workers or os.cpu_count(), multiprocessing.get_context("spawn"))


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    """The scheduler gives a lost worker's games to the others by itself."""
    try:
        from distributed import Client
    except ImportError:
        raise refusal("missing-extra", extra="dask") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError):
        raise refusal("arena-no-scheduler", address=quoted(address)) from None
    with client:
        yield client.get_executor(pure=False)
