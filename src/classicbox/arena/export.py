"""Standings as a spreadsheet and as a picture."""

import csv
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from msgspec.structs import astuple

from classicbox.arena.standings import Standing
from classicbox.engine import quoted, refusal

_CHART_KINDS = (".svg", ".png", ".pdf")


def write_csv(table: Sequence[Standing], path: Path) -> None:
    """An entrant's name starts with a letter or `_`, so no cell can be taken for a formula."""
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([Standing.__struct_fields__, *map(astuple, table)])


def check_chart(path: Path) -> None:
    """Refuses before the games are played what `write_chart` would refuse after."""
    if path.suffix.lower() not in _CHART_KINDS:
        raise refusal("arena-chart-kind", file=quoted(path.name), allowed=", ".join(_CHART_KINDS))
    if find_spec("matplotlib") is None:
        raise refusal("missing-extra", extra="chart")


def write_chart(table: Sequence[Standing], path: Path, title: str, axis: str) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(7, 1.4 + 0.5 * len(table)), layout="constrained")
    axes = figure.subplots()
    axes.barh(
        [row.entrant for row in table],
        [row.win_rate for row in table],
        xerr=[
            [max(0.0, row.win_rate - row.low) for row in table],
            [max(0.0, row.high - row.win_rate) for row in table],
        ],
        color="#d9a05b",
        capsize=5,
    )
    axes.set(title=title, xlabel=axis, xlim=(0, 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)
