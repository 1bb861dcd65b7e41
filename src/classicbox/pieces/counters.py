"""Counters, which are only a way to keep score."""

from collections.abc import Sequence

from classicbox.engine import Event, Lot, Seat, clockwise, event


def still_in(
    opener: Seat, playing: Sequence[Seat], held: Sequence[int], events: list[Event]
) -> tuple[Seat, ...]:
    """The next round's order, clockwise from `opener`, without those who hold nothing."""
    events.extend([event("dice-player-out", player=seat) for seat in playing if not held[seat]])
    return tuple([seat for seat in clockwise(opener, len(held)) if held[seat]])


def counter_lots(held: Sequence[int], pot: int) -> list[Lot]:
    return [Lot(["counter"] * count) for count in (*held, pot)]
