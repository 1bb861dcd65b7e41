"""Nothing is hidden in morris: the view is the position, with its points named."""

import re
from collections.abc import Sequence

from msgspec import Struct

from classicbox.engine import NOBODY, Lot, Move, Rng, Seat, Text, say
from classicbox.games.morris.board import (
    EVERYWHERE,
    MIDDLES,
    POINTS,
    closing,
    named,
    names,
    neighbours,
)
from classicbox.games.morris.rules import MEN, Position, after

_SPELLING = re.compile(r"(?:([a-g][1-7])-)?([a-g][1-7])(?:x([a-g][1-7]))?")


class View(Struct, frozen=True):
    seat: Seat | None
    diagonals: bool
    flying: bool
    men: tuple[list[str], list[str]]
    """White's points, then black's."""
    to_place: tuple[int, int]
    side: Seat
    """Whose turn it is, or would be if the game went on."""
    over: bool
    last: Move
    slides: list[Move]
    """The moves since a man was last placed or taken, which decide a draw."""

    @property
    def turn(self) -> Seat:
        return NOBODY if self.over else self.side


def view(position: Position, seat: Seat | None) -> View:
    slides, past = [], position
    while past.before is not None:
        slides.append(past.last)
        past = past.before
    own, other = names(position.own), names(position.other)
    return View(
        seat,
        position.spokes == EVERYWHERE,
        position.flying,
        (other, own) if position.side else (own, other),
        (position.unplaced // 2, (position.unplaced + 1) // 2),
        position.side,
        position.over,
        position.last,
        slides[::-1],
    )


def position_of(view: View) -> Position:
    men, side = [named(points) for points in view.men], view.side
    for move in reversed(view.slides):
        side = 1 - side
        men[side] ^= named(move.split("-"))
    spokes = EVERYWHERE if view.diagonals else MIDDLES
    own, other, unplaced = men[side], men[1 - side], sum(view.to_place)
    position = Position(spokes, view.flying, own, other, side, unplaced, view.last, None)
    for move in view.slides:
        position = after(position, move)
    return position


def imagine(view: View, rng: Rng) -> Position:
    return position_of(view)


def audit(position: Position) -> Sequence[Lot]:
    lots = []
    for seat, colour in enumerate(("white", "black")):
        left = position.men_left(seat)
        lots += [Lot([colour] * left), Lot([colour] * (MEN - left))]
    return lots


def parts(move: str) -> tuple[str | None, str, str | None] | None:
    """Where a man starts, where it ends and whom it takes, if this is spelt like a move."""
    spelt = _SPELLING.fullmatch(move)
    return (spelt[1], spelt[2], spelt[3]) if spelt else None


def refuse(view: View, text: str) -> Text | None:
    spelt = parts(text)
    if spelt is None:
        return None
    for point in spelt:
        if point and point not in POINTS:
            return say("no-such-point", point=point)
    start, end, victim = spelt
    position = position_of(view)
    origin, target = named([start] if start else []), named([end])
    if bool(start) == bool(position.unplaced):
        return say("place-first" if start else "all-placed")
    if start and not origin & position.own:
        return say("no-man-there", point=start)
    if not target & position.free:
        return say("point-taken", point=end)
    if start and not position.flies and not target & neighbours(origin, position.spokes):
        return say("too-far")
    if not target & closing(position.own ^ origin, position.spokes):
        return say("no-mill")
    if victim is None:
        return say("must-take")
    return say("safe-in-mill" if victim in view.men[1 - view.side] else "take-theirs")
