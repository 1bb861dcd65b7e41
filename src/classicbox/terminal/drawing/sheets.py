"""Score sheets, cut into as many tables as it takes to fit the screen."""

from collections.abc import Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Group
from rich.table import Table
from rich.text import Text

from classicbox.engine.scene import Cell, Column, Sheet
from classicbox.terminal.voice import Voice, one_line
from classicbox.text import Text as Phrase

_GAP = 2
_WIDEST_LABEL = 28


def draw(sheet: Sheet, voice: Voice, width: int) -> Group:
    labels = [_words(voice, line.label) for line in sheet.lines]
    columns = [
        [
            _heading(voice, column),
            *(_cell(voice, line.cells[n : n + 1]) for line in sheet.lines),
        ]
        for n, column in enumerate(sheet.columns)
    ]
    room = width - min(max(map(cell_len, labels), default=0), _WIDEST_LABEL) - _GAP
    return Group(*(_table(sheet, voice, labels, part) for part in _parts(columns, room)))


def _parts(columns: list[list[Text]], room: int) -> list[list[list[Text]]]:
    parts: list[list[list[Text]]] = [[]]
    left = room
    for column in columns:
        width = _GAP + max(cell_len(line) for cell in column for line in cell.plain.split("\n"))
        if width > left and parts[-1]:
            parts.append([])
            left = room
        parts[-1].append(column)
        left -= width
    return parts


def _table(sheet: Sheet, voice: Voice, labels: list[str], columns: list[list[Text]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(voice.tell(sheet.label) if sheet.label else "", max_width=_WIDEST_LABEL)
    for heading, *_ in columns:
        table.add_column(heading, justify="right", overflow="fold")
    for n, (label, line) in enumerate(zip(labels, sheet.lines, strict=True), 1):
        table.add_row(label, *(column[n] for column in columns), style="bold" if line.total else "")
    return table


def _heading(voice: Voice, column: Column) -> Text:
    name = [] if column.seat is None else [voice.names[column.seat]]
    return Text("\n".join([*name, voice.tell(column.label)] if column.label else name))


def _cell(voice: Voice, cells: Sequence[Cell]) -> Text:
    cell = cells[0] if cells else Cell()
    if cell.value is not None:
        return Text(_words(voice, cell.value), "underline" if cell.fresh else "")
    return Text("·", "dim") if cell.offer is None else Text(f"({cell.offer})", "cyan")


def _words(voice: Voice, value: Phrase | str | int) -> str:
    return voice.tell(value) if isinstance(value, Phrase) else one_line(str(value))
