"""A seat's moves as a numbered list, and the many ways in which a person may type one."""

import re
from collections.abc import Collection, Iterator

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.text import Text

from classicbox.engine import IllegalMove, Move, refusal
from classicbox.engine.scene import Action, Scene, Sheet, Track
from classicbox.match import Perspective
from classicbox.terminal.complaints import guessing, nearest
from classicbox.terminal.drawing.easel import WIDEST
from classicbox.terminal.drawing.things import card_name
from classicbox.terminal.voice import Voice

_CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")
_TYPED_CARD = re.compile(r"\b(10|[2-9tjqka])([cdhs])\b")
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")
_MOST_SHOWN = 48


class Menu:
    def __init__(self, voice: Voice, seen: Perspective, scene: Scene) -> None:
        self._voice, self._seen = voice, seen
        self._moves = list(seen.moves)
        # Where a move is itself a number, a second number for it would only confuse.
        self._numbered = not any(move.isdecimal() for move in self._moves)
        taps = dict(_meanings(voice, scene))
        self._labels = {action.move: _label(action, taps) for action in scene.actions}
        self.numbers = {
            action.taps[0]: self._moves.index(action.move) + 1
            for action in scene.actions
            if self._numbered and len(action.taps) == 1 and action.move in self._moves
        }
        """The number of the move that each single tap makes."""

    def spelled(self, move: Move) -> str:
        """The move with its cards as they are printed in this language."""
        return _CARD.sub(lambda card: card_name(self._voice, card[0]), move)

    def described(self, move: Move) -> Text:
        spelled, label = self.spelled(move), self._labels.get(move, "")
        if not label or set(_folded(label).split()) <= set(_folded(spelled).split()):
            return Text(spelled)
        return Text.assemble(spelled, (f" – {label}", "dim"))

    def drawn(self, whole: bool = False) -> RenderableType:
        shown = self._moves if whole else self._moves[:_MOST_SHOWN]
        digits = len(str(len(shown)))
        entries = [
            Text.assemble((f"{n:>{digits}}) " if self._numbered else "", "cyan"), self.described(m))
            for n, m in enumerate(shown, 1)
        ]
        parts: list[RenderableType] = [Constrain(Columns(entries, padding=(0, 3)), WIDEST)]
        if hidden := len(self._moves) - len(shown):
            parts.append(self._voice.words("keys-more-moves", count=hidden))
        return Group(*parts)

    def read(self, typed: str, quick: Collection[Move] = ()) -> Move:
        """The move that is meant. One of the `quick` moves needs only its beginning."""
        if self._numbered and typed.isdecimal():
            if not 1 <= int(typed[:9]) <= len(self._moves):
                raise refusal("keys-no-number", last=len(self._moves))
            return self._moves[int(typed) - 1]
        folded = _folded(typed)
        fitting = [move for move in self._moves if folded in self._spellings(move)]
        fitting = fitting or [move for move in quick if move.startswith(folded)]
        try:
            return self._seen.meaning(typed)
        except IllegalMove:
            if len(fitting) == 1:
                return fitting[0]
        return self._with_cards_tidied(typed, folded)

    def _with_cards_tidied(self, typed: str, folded: str) -> Move:
        printed = {_folded(self.spelled(c)): c for c in _CARD.findall(" ".join(self._moves))}
        words = [printed.get(word, word) for word in folded.split()]
        tidy = _TYPED_CARD.sub(lambda card: card[0].replace("10", "t").upper(), " ".join(words))
        try:
            return self._seen.meaning(typed if tidy == typed.casefold() else tidy)
        except IllegalMove as error:
            raise guessing(error, nearest(tidy, self._moves, 0.7)) from None

    def _spellings(self, move: Move) -> set[str]:
        label = self._labels.get(move) or move
        return {_folded(move), _folded(self.spelled(move)), _folded(label)}


def _folded(text: str) -> str:
    return " ".join(text.casefold().translate(_SUIT_LETTERS).split())


def _meanings(voice: Voice, scene: Scene) -> Iterator[tuple[str, str]]:
    """What the browser would show on each thing that is tapped, where a move does not say it."""
    for zone in scene.zones:
        if isinstance(zone, Track):
            yield from ((spot.tap, voice.tell(spot.label)) for spot in zone.spots)
        for line in zone.lines if isinstance(zone, Sheet) else ():
            name = line.label if isinstance(line.label, str) else voice.tell(line.label)
            for cell in line.cells:
                if cell.tap:
                    yield cell.tap, name if cell.offer is None else f"{name} ({cell.offer})"
    for button in scene.buttons:
        words = [voice.tell(text) for text in (button.group, button.label) if text]
        yield button.tap, ": ".join(words)


def _label(action: Action, meanings: dict[str, str]) -> str:
    return meanings.get(action.taps[0], "") if len(action.taps) == 1 and not action.picks else ""
