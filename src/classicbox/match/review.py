"""The few moves of a finished game that mattered most, judged by what the player could see."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from classicbox.engine import Move, Seat, Text
from classicbox.match.frames import beginning
from classicbox.match.perspective import Perspective
from classicbox.match.starting import replay

MOST_MOMENTS = 3

_MOST_DECISIONS = 300
_SECOND_LOOKS = 6
_GLANCE = 0.1
_ROUNDING = 1e-6


class Moment(Struct, frozen=True):
    n: int
    """How many moves came before it."""
    seat: Seat
    move: Move
    better: Move
    reason: Text


class _Decision(Struct, frozen=True):
    n: int
    seen: Perspective
    move: Move


class _Verdict(Struct, frozen=True):
    decision: _Decision
    better: Move
    loss: float


def review(record: Mapping[str, Any], seat: Seat, seconds: float = 8) -> list[Moment]:
    """A glance at every decision picks suspects, and a longer look confirms or clears each."""
    decisions = list(_decisions(record, seat))[-_MOST_DECISIONS:]
    suspects = _worst(decisions, _SECOND_LOOKS, _GLANCE, seconds / 2)
    verdicts = _worst([verdict.decision for verdict in suspects], MOST_MOMENTS, 1, seconds / 2)
    moments = []
    for verdict in sorted(verdicts, key=lambda verdict: verdict.decision.n):
        n, seen = verdict.decision.n, verdict.decision.seen
        reason = seen.explain(seen.turn(seed=n, seconds=1), verdict.better)
        moments.append(Moment(n, seat, verdict.decision.move, verdict.better, reason))
    return moments


def _decisions(record: Mapping[str, Any], seat: Seat) -> Iterator[_Decision]:
    whole = replay(record)
    match = beginning(whole)
    match.legal_moves(seat)  # Refuses a seat that the game does not have.
    for n, (mover, move) in enumerate(whole.moves):
        if mover == seat and len(match.legal_moves(seat)) > 1:
            yield _Decision(n, match.seen_by(seat), move)
        match.play(mover, move)


def _worst(decisions: list[_Decision], most: int, effort: float, seconds: float) -> list[_Verdict]:
    verdicts = []
    for decision in decisions:
        seen = decision.seen
        worth = seen.weigh(seen.turn("hard", decision.n, effort, seconds / len(decisions)))
        if decision.move in worth:
            better = max(worth, key=worth.__getitem__)
            if (loss := worth[better] - worth[decision.move]) > _ROUNDING:
                verdicts.append(_Verdict(decision, better, loss))
    return sorted(verdicts, key=lambda verdict: -verdict.loss)[:most]
