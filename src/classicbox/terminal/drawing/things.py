"""Cards, dice and pieces. Each can be told from the others without colour."""

from rich.text import Text

from classicbox.engine.scene import Colour, Die, Piece
from classicbox.terminal.voice import Voice

INK: dict[str, str] = {
    "red": "#c01c28",
    "blue": "#1a5fb4",
    "green": "#1b7a3d",
    "yellow": "#9a6a00",
    "purple": "#813d9c",
    "orange": "#c64600",
}
BLACK_INK = "#000000"
PAPER = "#fffaf0"
CARD_BACK = Text("▒▒", "blue")

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_PAWNS = {
    "red": "●", "blue": "■", "green": "▲", "yellow": "◆", "purple": "★", "orange": "▼",
    "white": "○", "black": "●",
}  # fmt: skip
_PLACES = {"red": "○", "blue": "□", "green": "△", "yellow": "◇", "purple": "☆", "orange": "▽"}
_WHITE_AND_BLACK = {
    "crowned": "♔♚", "chess-king": "♔♚", "chess-queen": "♕♛", "chess-rook": "♖♜",
    "chess-bishop": "♗♝", "chess-knight": "♘♞", "chess-pawn": "♙♟",
}  # fmt: skip


def card_name(voice: Voice, name: str) -> str:
    return voice.words(f"index-{name[0]}") + SUIT_SIGNS.get(name[1:], "")


def card(voice: Voice, name: str, playable: bool = True, fresh: bool = False) -> Text:
    ink = INK["red"] if name[1:] in ("D", "H") else BLACK_INK
    style = f"{ink} on {PAPER if playable else '#a8a29a'}{' underline' if fresh else ''}"
    return Text(card_name(voice, name), style)


def die(thrown: Die) -> Text:
    return Text(f"[{thrown.face or ' '}]", f"bold {BLACK_INK} on {PAPER}")


def token(colour: Colour) -> Text:
    return Text(_PAWNS[colour], INK.get(colour, BLACK_INK))


def place_of(colour: str) -> Text:
    """An empty spot that belongs to a colour: its pawn's outline."""
    return Text(_PLACES.get(colour, ""), INK.get(colour, ""))


def piece(man: Piece) -> Text:
    if man.shape not in _WHITE_AND_BLACK:
        return token(man.colour)
    return Text(_WHITE_AND_BLACK[man.shape][man.colour != "white"], INK.get(man.colour, BLACK_INK))


def on_paper(pieces: Text) -> Text:
    """On a dark screen, black ink would not show and a full piece would look white."""
    return Text.assemble(pieces, style=f"on {PAPER}")
