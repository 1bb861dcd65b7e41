"""For learning agents: planes of men and kings, turned for Black so that each plays upwards."""

from classicbox.games.draughts.position import ON_THE_DIAGONAL
from classicbox.games.draughts.variants import VARIANTS
from classicbox.games.draughts.view import View, position_of
from classicbox.pieces.encoding import Around, Encoding, Feature, Features, squashed


def actions(view: View) -> list[str]:
    """A move is its square, then each landing."""
    return [str(number) for number in _numbers(view)]


def features(view: View) -> Features:
    around = Around(view.seat, 2)
    return {
        "pieces": [[_plane(view, a.men), _plane(view, a.kings)] for a in around.each(view.armies)],
        "king_slides": squashed(view.king_slides, int(VARIANTS[view.variant].king_moves)),
        "moves_left": 1 if view.moves_left is None else squashed(view.moves_left, 16),
        "diagonal_held": squashed(view.diagonal_held, ON_THE_DIAGONAL),
        "repeated": squashed(int(position_of(view).occurrences()) - 1, 1),
        "turn": around.who(view.turn),
    }


def _numbers(view: View) -> range:
    """The squares from the viewer's far left corner."""
    numbers = range(1, len(VARIANTS[view.variant].grid.places) + 1)
    return numbers[::-1] if view.seat == 1 else numbers


def _plane(view: View, pieces: list[int]) -> Feature:
    grid, numbers = VARIANTS[view.variant].grid, _numbers(view)
    plane = [[0] * grid.size for _ in range(grid.size)]
    for piece in pieces:
        row, column = grid.places[numbers.index(piece)]
        plane[row][column] = 1
    return plane


ENCODING = Encoding(actions, features, by_taps=True)
