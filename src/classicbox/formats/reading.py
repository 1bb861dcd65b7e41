"""The games of a file, whose kind is told by what it holds."""

import warnings
from collections.abc import Callable, Iterator
from functools import cache, partial
from os import PathLike
from pathlib import Path

from classicbox.engine import Refusal, refusal
from classicbox.formats import json_records
from classicbox.formats.decoding import decode
from classicbox.formats.problems import Problem, UnreadableGame
from classicbox.formats.replaying import Misplay
from classicbox.formats.transcripts import Transcript, transcripts
from classicbox.match import Match

MOST_BYTES = 64 << 20

Reader = Callable[[], Match | Problem]


def load(path: str | PathLike[str]) -> list[Match]:
    """The matches in a record, PGN or PDN file.

    A game that cannot be read is left out with a warning. If none can, a `Refusal` says why.
    """
    games = list(read(path))
    matches = [game for game in games if isinstance(game, Match)]
    problems = [game for game in games if isinstance(game, Problem)]
    if not matches:
        raise problems[0].refusal()
    for problem in problems:
        warnings.warn(UnreadableGame(problem), stacklevel=2)
    return matches


def read(path: str | PathLike[str]) -> Iterator[Match | Problem]:
    """Each game in turn, or what is wrong with it. A file with no game at all is refused."""
    with Path(path).open("rb") as file:
        return read_bytes(file.read(MOST_BYTES + 1))


def read_bytes(data: bytes) -> Iterator[Match | Problem]:
    return (reader() for reader in readers(data))


def readers(data: bytes) -> Iterator[Reader]:
    """For each game a function that reads it, as finding a game costs far less than playing it."""
    if len(data) > MOST_BYTES:
        raise refusal("file-too-large", megabytes=MOST_BYTES >> 20)
    number = 0
    for number, play in enumerate(_games(decode(data)), 1):
        yield partial(_attempt, number, play)
    if not number:
        raise refusal("file-no-games")


def _games(text: str) -> Iterator[Callable[[], Match]]:
    if json_records.holds_records(text):
        return (partial(json_records.read, source) for source in json_records.split(text))

    @cache
    def model() -> Transcript:
        """A game with no moves, such as a forfeit, is taken to be of this one's kind."""
        played = (found for found in transcripts(text) if found.moves and found.game())
        return next(played, Transcript())

    return (partial(_from_transcript, found, model) for found in transcripts(text))


def _from_transcript(transcript: Transcript, model: Callable[[], Transcript]) -> Match:
    # Each notation loads its game, so neither is imported before it is met.
    if (transcript.game() or model().game()) != "draughts":
        from classicbox.formats import pgn

        return pgn.read(transcript)
    from classicbox.formats import pdn

    return pdn.read(transcript, transcript if transcript.moves else model())


def _attempt(number: int, play: Callable[[], Match]) -> Match | Problem:
    try:
        return play()
    except Misplay as misplay:
        cause = misplay.cause
        return Problem(number, cause.reason, cause.package, misplay.number, misplay.written)
    except Refusal as cause:
        return Problem(number, cause.reason, cause.package)
