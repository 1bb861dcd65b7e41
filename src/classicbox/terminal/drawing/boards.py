"""Boards and tracks, on a grid of characters that is worked out from their spots."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, product
from statistics import mode

from rich.text import Text

from classicbox.engine.scene import Board, Spot, Track
from classicbox.terminal.drawing import things
from classicbox.terminal.drawing.strokes import lies_on, strokes
from classicbox.terminal.voice import one_line

Place = tuple[int, int]
"""A row and a column."""

_COORDINATE = re.compile(r"([a-z])(\d+)")
_MARK_SIGNS = {"check": "!", "must": "!", "victim": "×", "line": "="}
_LIGHT, _DARK, _LAST = "on #f3e3c3", "on #d9b68a", "on #e8dc6a"
_FAINT = "#6b4f2e"
_MARGIN = 3
_NARROWEST = 3


def draw(board: Board, width: int, numbers: Mapping[str, int], package: str | None) -> Text:
    """`numbers` are those of the moves that a tap on a spot would make."""
    if not board.spots:
        return Text()
    places = _places(board)
    rows, columns = _extent(places.values())
    ranks, files = _axes(places)
    cells = _Cells(board, numbers, captions=not files)
    wanted = max(cells.of(spot, width).cell_len for spot in board.spots) + 1
    size = max(1, min(max(wanted, _NARROWEST + board.round_spots), (width - _MARGIN) // columns))
    grid = {places[spot.tap]: cells.of(spot, size) for spot in board.spots}
    lit = {places[tap] for tap, mark in board.marks.items() if mark == "last" and tap in places}
    if package and board.round_spots and not isinstance(board, Track):
        lines = _joined(grid, lit, _joins(board, places, package), size)
    else:
        dark = [place for place in grid if board.round_spots or sum(place) % 2]
        lines = _squares(grid, dict.fromkeys(dark, _DARK) | dict.fromkeys(lit, _LAST), size)
    stride = 1 if len(lines) == rows else 2
    margins = {stride * row: rank for row, rank in ranks.items()}
    lines = [Text(f"{margins.get(n, ''):>2} ") + line for n, line in enumerate(lines)]
    if files:
        letters = (_centred(Text(files.get(column, "")), size) for column in range(columns))
        lines.append(Text.assemble(" " * _MARGIN, *letters))
    return Text("\n", no_wrap=True).join(lines)


def landmarks(board: Board) -> list[Spot]:
    """A track's numbered squares that are called something other than most are."""
    numbered = [spot for spot in board.spots if spot.caption and isinstance(board, Track)]
    usual = _usual_label(board)
    linked = {link.start for link in board.links}
    return [spot for spot in numbered if spot.label.key != usual and spot.tap not in linked]


def _usual_label(board: Board) -> str:
    return mode([spot.label.key for spot in board.spots] or [""])


class _Cells:
    def __init__(self, board: Board, numbers: Mapping[str, int], captions: bool) -> None:
        self._board, self._captions, self._usual = board, captions, _usual_label(board)
        self._numbers = numbers if isinstance(board, Track) else {}
        self._pieces: defaultdict[str | None, list[Text]] = defaultdict(list)
        for piece in board.pieces:
            self._pieces[piece.at].append(things.piece(piece))
        self._notes = {spot.tap: "*" for spot in landmarks(board)}
        spots = {spot.tap: spot for spot in board.spots}
        for link in board.links:
            arrow = "↑" if link.shape == "ladder" else "↓"
            self._notes[link.start] = arrow + (spots[link.end].caption or "")
        self._digits = max(len(spot.caption or "") for spot in board.spots) if captions else 0

    def of(self, spot: Spot, room: int) -> Text:
        """The fullest way to show the spot that fits. Pieces are the last thing to go."""
        sign = _MARK_SIGNS.get(self._board.marks.get(spot.tap, ""), "")
        after = Text(f"{sign}{self._numbers.get(spot.tap, '')}", f"bold {things.BLACK_INK}")
        pieces = Text.assemble(*self._pieces[spot.tap], after)
        caption = one_line(spot.caption or "") if self._captions else ""
        if not caption:
            owner = "" if spot.label.key == self._usual else spot.label.args.get("colour", "")
            return pieces or things.place_of(str(owner)) or Text("·", _FAINT)
        number = Text(caption.rjust(self._digits), _FAINT)
        note = Text(self._notes.get(spot.tap, ""), things.BLACK_INK)
        ways = (Text.assemble(number, pieces or note or " "), pieces or number)
        return next((way for way in ways if way.cell_len <= room), ways[-1])


def _places(board: Board) -> dict[str, Place]:
    """One spot to a cell: the grid is made finer while any two would share one."""
    turn = -1 if board.flipped else 1
    top = min(turn * spot.y for spot in board.spots)
    left = min(turn * spot.x for spot in board.spots)
    for fineness in (1, 1.5, 2, 3):
        unit = board.spot_size / fineness
        places = {
            spot.tap: (round((turn * spot.y - top) / unit), round((turn * spot.x - left) / unit))
            for spot in board.spots
        }
        if len(set(places.values())) == len(places):
            break
    return places


def _axes(places: Mapping[str, Place]) -> tuple[dict[int, str], dict[int, str]]:
    """The names of rows and columns, where every spot is named by its own."""
    ranks: dict[int, str] = {}
    files: dict[int, str] = {}
    for tap, (row, column) in places.items():
        named = _COORDINATE.fullmatch(tap)
        if not named or tap != files.setdefault(column, named[1]) + ranks.setdefault(row, named[2]):
            return {}, {}
    return ranks, files


def _squares(grid: Mapping[Place, Text], shades: Mapping[Place, str], size: int) -> list[Text]:
    rows, columns = _extent(grid)
    lines = [Text() for _ in range(rows)]
    for place in product(range(rows), range(columns)):
        cell = grid.get(place, Text()).copy()
        if cell.cell_len < size and not cell.plain.lstrip()[:1].isdigit():
            cell.pad_left(1)
        cell.align("left", size)
        lines[place[0]].append(Text.assemble(cell, style=shades.get(place, _LIGHT)))
    return lines


def _joined(
    grid: Mapping[Place, Text], lit: set[Place], joins: Sequence[tuple[Place, Place]], size: int
) -> list[Text]:
    """Points on every other row, with the lines between them."""
    rows, columns = _extent(grid)
    middle = (size - 1) // 2
    canvas = [[" "] * (columns * size) for _ in range(2 * rows - 1)]
    for (row, column), (last_row, last_column) in joins:
        down, across = 2 * (last_row - row), size * (last_column - column)
        sign = "─" if not down else "│" if not across else "╲" if across > 0 else "╱"
        steps = down or across
        for step in range(1, steps):
            x = column * size + middle + across * step // steps
            canvas[2 * row + down * step // steps][x] = sign
    lines = [Text("".join(line), f"{_FAINT} {_LIGHT}") for line in canvas]
    for (row, column), cell in grid.items():
        line, start = lines[2 * row], column * size + middle
        shown = Text.assemble(cell, style=_LAST if (row, column) in lit else "")
        parts = (line[:start], shown, line[start + len(cell) :])
        lines[2 * row] = Text.assemble(*parts, style=line.style)
    return lines


def _joins(board: Board, places: Mapping[str, Place], package: str) -> list[tuple[Place, Place]]:
    joins: list[tuple[Place, Place]] = []
    for stroke in strokes(package, board.art):
        along = [places[spot.tap] for spot in board.spots if lies_on((spot.x, spot.y), stroke)]
        joins += pairwise(sorted(along))
    return joins


def _extent(places: Iterable[Place]) -> tuple[int, int]:
    rows, columns = zip(*places, strict=True)
    return max(rows) + 1, max(columns) + 1


def _centred(text: Text, size: int) -> Text:
    text.align("center", size)
    return text
