"""The score sheet of a card game: a line for each finished deal, then the totals."""

from collections.abc import Sequence

from classicbox.engine import Text, say
from classicbox.engine.scene import Cell, Column, Line, Sheet
from classicbox.pieces.deals import totals


def deal_sheet(
    players: int, points: Sequence[Sequence[int]], labels: Sequence[Text] | None = None
) -> Sheet:
    """`points` has a row for each deal. Without `labels` the deals are numbered."""
    if labels is None:
        labels = [say("sheet-deal", deal=number + 1) for number in range(len(points))]
    lines = [
        Line(label, [Cell(score) for score in row])
        for label, row in zip(labels, points, strict=True)
    ]
    sums = [Cell(total) for total in totals(points, players)]
    return Sheet(
        [Column(seat) for seat in range(players)],
        [*lines, Line(say("sheet-total"), sums, total=True)],
        id="scores",
        label=say("zone-scores"),
        place="side",
    )
