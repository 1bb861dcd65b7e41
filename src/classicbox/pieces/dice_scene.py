"""Dice to pick and throw, the throws of a round, and counters."""

from collections.abc import Container, Sequence

from classicbox.engine import Move, Seat, Text, say
from classicbox.engine.scene import (
    SEAT_COLOURS,
    Action,
    Button,
    Cell,
    Column,
    Counters,
    Die,
    Line,
    Plate,
    Sheet,
    Tray,
)
from classicbox.pieces.dice import ROLL, STAND, Cup, Throw, kept_by

_END_OF_TURN_SECONDS = 1.0
_END_OF_ROUND_SECONDS = 2.0


def linger(cup: Cup, settled: bool = False) -> float:
    """Time to see how a turn ended, and more when it `settled` a round."""
    if settled:
        return _END_OF_ROUND_SECONDS
    return _END_OF_TURN_SECONDS if cup.throws == 0 and all(cup.faces) else 0


def cup_tray(cup: Cup, moves: Sequence[Move], label: Text | None) -> Tray:
    """Before the first throw a tap on the dice throws them. After it, a tap keeps one."""
    picking = cup.throws > 0 and ROLL in moves
    tap = ROLL if ROLL in moves else None
    dice = [
        Die(
            face,
            _pick(face) if picking else tap,
            fresh=place in cup.fresh,
            aside="kept" if cup.throws > 1 and place not in cup.fresh else None,
        )
        for place, face in enumerate(cup.faces)
    ]
    return Tray(dice, id="dice", label=label)


def throw_action(move: Move) -> Action:
    """A `keep` is the Roll button with some dice picked. Any other move has its own button."""
    if move.startswith("keep"):
        return Action(move, [ROLL], [_pick(face) for face in kept_by(move)])
    return Action(move, [move])


def throw_buttons(cup: Cup, moves: Sequence[Move]) -> list[Button]:
    labels = {ROLL: "button-roll-again" if cup.throws else "button-roll", STAND: "button-stand"}
    return [Button(move, say(key)) for move, key in labels.items() if move in moves]


def throw_prompt(cup: Cup, moves: Sequence[Move]) -> Text | None:
    if not moves:
        return None
    if cup.throws == 0:
        return say("prompt-roll")
    return say("prompt-keep-or-stand" if STAND in moves else "prompt-keep")


def throw_count(seat: Seat, cup: Cup, allowed: int) -> Text:
    return say("dice-throw-count", player=seat, throw=cup.throws, throws=allowed)


def throw_trays(throws: Sequence[Throw], players: int) -> list[Tray]:
    """Each finished throw, in front of the player who made it."""
    shown = {throw.seat: sorted(throw.faces, reverse=True) for throw in throws}
    return [
        Tray([Die(face) for face in shown.get(seat, ())], id=f"throw-{seat}", seat=seat)
        for seat in range(players)
    ]


def counter_piles(held: Sequence[int], pot: int) -> list[Counters]:
    piles = [Counters(count, id=f"counters-{seat}", seat=seat) for seat, count in enumerate(held)]
    return [Counters(pot, id="pot", label=say("zone-pot")), *piles]


def rounds_sheet(scored: Sequence[Sequence[int]], rounds: int, last: Seat | None) -> Sheet:
    """Each seat's points round by round, with `last`'s newest marked."""
    begun = min(rounds, min(map(len, scored)) + 1)
    lines = [
        Line(
            say("sheet-round", round=row + 1),
            [
                Cell(points[row], fresh=seat == last and row == len(points) - 1)
                if row < len(points)
                else Cell()
                for seat, points in enumerate(scored)
            ],
        )
        for row in range(begun)
    ]
    total = Line(say("sheet-total"), [Cell(sum(points)) for points in scored], total=True)
    columns = [Column(seat) for seat in range(len(scored))]
    return Sheet(columns, [*lines, total], id="sheet", label=say("zone-scores"), place="side")


def plain_plates(players: int) -> list[Plate]:
    return [Plate(colour) for colour in SEAT_COLOURS[:players]]


def noted_plates(notes: Sequence[Text | None], still_in: Container[Seat]) -> list[Plate]:
    return [
        Plate(SEAT_COLOURS[seat], [note] if note else (), out=seat not in still_in)
        for seat, note in enumerate(notes)
    ]


def _pick(face: int) -> str:
    return f"die-{face}"
