"""The goose spiral: squares 0 to 63 wind inwards on a grid of eight by eight."""

from classicbox.engine import Seat, Text, say
from classicbox.engine.scene import (
    SEAT_COLOURS,
    Action,
    Button,
    Die,
    Piece,
    Plate,
    Scene,
    Spot,
    Track,
    Tray,
)
from classicbox.games.goose.rules import GEESE, PLACES, Race, View

_SQUARE = 100
_SIDE = 8
_SECONDS_A_STEP = 0.18


def _spiral() -> list[Spot]:
    spots: list[Spot] = []
    x, y, dx, dy = -1, _SIDE - 1, 1, 0
    for length in (8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1):
        for _ in range(length):
            x, y, square = x + dx, y + dy, len(spots)
            place = "goose" if square in GEESE else PLACES.get(square, "plain")
            label = say("square", square=square, place=place)
            centre = ((x + 0.5) * _SQUARE, (y + 0.5) * _SQUARE)
            spots.append(Spot(str(square), *centre, label, str(square) if square else None))
        dx, dy = dy, -dx
    return spots


_SPOTS = _spiral()


def scene(view: View) -> Scene:
    race = view.race
    seats = range(len(race.squares))
    size = _SIDE * _SQUARE
    pawns = [_pawn(race, seat) for seat in seats]
    dice = [Die(face, "roll", fresh=face > 0) for face in race.dice or (0, 0)]
    mine = view.seat == race.turn
    return Scene(
        zones=[
            Track("board.svg", size, size, _SQUARE, _SPOTS, pawns, id="track"),
            Tray(dice, id="dice"),
        ],
        plates=[Plate(SEAT_COLOURS[seat], _notes(race, seat)) for seat in seats],
        actions=[Action("roll", ["roll"])] if mine else (),
        buttons=[Button("roll", say("button-roll"))] if mine else (),
        prompt=say("prompt-roll") if mine else None,
        linger=_SECONDS_A_STEP * sum(len(walk.squares) - 1 for walk in race.walks),
    )


def _pawn(race: Race, seat: Seat) -> Piece:
    at, waited = str(race.squares[seat]), 0
    for walk in race.walks:
        if walk.seat == seat:
            return Piece("pawn", SEAT_COLOURS[seat], at, list(map(str, walk.squares)), waited)
        waited += len(walk.squares) - 1
    return Piece("pawn", SEAT_COLOURS[seat], at)


def _notes(race: Race, seat: Seat) -> list[Text]:
    if seat in race.held:
        return [say("note-held")]
    turns = race.turns_to_miss[seat]
    return [say("note-waits", turns=turns)] if turns else []
