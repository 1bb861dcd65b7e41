"""Other spellings of a move, and why a move is refused."""

import re
from collections.abc import Sequence

from classicbox.engine import Move, Text, say
from classicbox.games.draughts.board import Grid, Route, ahead, around
from classicbox.games.draughts.fen import square_number
from classicbox.games.draughts.position import Position
from classicbox.games.draughts.routes import (
    capture_routes,
    captures,
    finished_routes,
    hunters,
    slides,
)
from classicbox.games.draughts.view import View, position_of
from classicbox.pieces.bits import count

_SQUARE = re.compile(r"[a-h][1-8]|[0-9]{1,2}")
_MOVE = re.compile(r"[0-9]{1,2}(?:[-x:×][0-9]{1,2})+|[a-h][1-8](?:[-x:×]?[a-h][1-8])+")
_JUMP_SIGN = re.compile("[x:×]")
_MOST_ROUTES_NAMED = 8


def read(view: View, moves: Sequence[Move], text: str) -> Move | None:
    meant = _meanings(position_of(view), text)
    return meant[0] if len(meant) == 1 else None


def refuse(view: View, text: str) -> Text | None:
    position = position_of(view)
    grid = position.variant.grid
    stops = _stops(grid, text)
    if not stops:
        return None
    if 0 in stops:
        return say("no-such-square", last=len(grid.places))
    if meant := _meanings(position, text):
        return say("which-route", routes=", ".join(meant[:_MOST_ROUTES_NAMED]))
    origin, target = grid.bits[stops[0] - 1], grid.bits[stops[-1] - 1]
    if not origin & position.own:
        return say("no-piece-there", square=stops[0])
    if hunters(position):
        if any(grid.stops(route)[: len(stops)] == stops for route in capture_routes(position)):
            return say("keep-jumping")
        return duty(position, origin)
    if _JUMP_SIGN.search(text.lower()):
        return say("nothing-to-capture")
    if not target & position.free():
        return say("square-taken", square=stops[-1])
    if origin & position.kings:
        return say("king-flies" if position.variant.kings_fly else "king-steps")
    backwards = target & around(origin) & ~ahead(origin, position.side)
    return say("men-go-forward" if backwards else "man-steps")


def duty(position: Position, piece: int) -> Text:
    """Why this piece may not do as it likes while there is something to capture."""
    most = count(captures(position)[0].taken)
    lesser = any(
        route.origin == piece and count(route.taken) < most for route in finished_routes(position)
    )
    if lesser and position.variant.must_take_most:
        return say("must-take-most", count=most)
    return say("must-capture")


def _stops(grid: Grid, text: str) -> list[int]:
    tidy = re.sub(r" ?([-x:×]) ?", r"\1", text.lower())
    names = _SQUARE.findall(tidy) if _MOVE.fullmatch(tidy) else []
    return [square_number(grid, name) for name in names]


def _meanings(position: Position, text: str) -> list[Move]:
    grid = position.variant.grid
    stops = _stops(grid, text)
    if not stops:
        return []
    # Old files write a capture with a dash, which is safe unless it also spells a slide.
    if not _JUMP_SIGN.search(text.lower()):
        for route in slides(position):
            if grid.stops(route) == stops:
                return [] if hunters(position) else [grid.spelling(route)]
    routes = capture_routes(position)
    meant: list[Route] = [route for route in routes if grid.stops(route) == stops]
    meant = meant or [route for route in routes if _abridges(stops, grid.stops(route))]
    return [grid.spelling(move) for move in captures(position) if any(map(move.same_move, meant))]


def _abridges(short: list[int], full: list[int]) -> bool:
    between = iter(full[1:-1])
    ends_match = (short[0], short[-1]) == (full[0], full[-1])
    return ends_match and all(stop in between for stop in short[1:-1])
